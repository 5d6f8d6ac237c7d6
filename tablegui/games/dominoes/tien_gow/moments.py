"""The feats and great moments of Tien Gow, and which of them a trick has just brought."""

from tablegui.core.messages import cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.results import Feat
from tablegui.games.dominoes.tien_gow.payments import HAND, Prize
from tablegui.games.dominoes.tien_gow.plays import CAPTURE, LINE_NAMES, SUPREMES, Line, Play
from tablegui.games.dominoes.tien_gow.tricks import Tricks

SUPREME_FINISH = Feat(
    "tien-gow-supreme",
    cmsg("tien gow", "Supreme Finish"),
    msg("Take the last trick of Tien Gow with a supreme pair"),
)
FOUR_TILES = Feat(
    "tien-gow-four", LINE_NAMES[Line.FOUR], msg("Take a trick of Tien Gow with four tiles")
)
CAPTURED = Feat(
    "tien-gow-capture",
    cmsg("tien gow", "Supreme Captured"),
    msg("Beat the Civil Supreme with the pair of 1-6"),
)
EVERY_STACK = Feat(
    "tien-gow-eight", cmsg("tien gow", "Eight Stacks"), msg("Take every trick of a Tien Gow hand")
)
FEATS = (SUPREME_FINISH, FOUR_TILES, CAPTURED, EVERY_STACK)

LAST_TRICK = Highlight(Deed.HAUL, cmsg("tien gow", "The finish!"), Size.SMALL)
SUPREME_WON = Highlight(Deed.BOMB, cmsg("tien gow", "Supreme!"))
SUPREME_CAUGHT = Highlight(Deed.STRIKE, CAPTURED.name, Size.GREAT)
TOOK_EVERY_STACK = Highlight(Deed.SWEEP, EVERY_STACK.name, Size.GREAT)
PRIZES = {
    Prize.LOW_FINISH: Highlight(Deed.BULLSEYE, cmsg("tien gow", "Low Finish")),
    Prize.LOW_CAUGHT: Highlight(Deed.STRIKE, cmsg("tien gow", "Low Captured"), Size.GREAT),
    Prize.SEVEN: Highlight(Deed.SWEEP, cmsg("tien gow", "Sweep"), Size.GREAT),
    Prize.EIGHT: Highlight(Deed.SWEEP, cmsg("tien gow", "Grand Sweep"), Size.GREAT),
    Prize.ONE_RED: Highlight(Deed.JACKPOT, cmsg("tien gow", "One Red"), Size.GREAT),
    Prize.ALL_WHITE: Highlight(Deed.JACKPOT, cmsg("tien gow", "All White"), Size.GREAT),
    Prize.SEVEN_MILITARY: Highlight(Deed.JACKPOT, cmsg("tien gow", "Seven Military"), Size.GREAT),
    Prize.EIGHT_MILITARY: Highlight(Deed.JACKPOT, cmsg("tien gow", "Eight Military"), Size.GREAT),
}
HIGHLIGHTS = (LAST_TRICK, SUPREME_WON, SUPREME_CAUGHT, TOOK_EVERY_STACK, *PRIZES.values())


def feat_for(tricks: Tricks, best: Play) -> Feat | None:
    if tricks.stacks[tricks.holder] == HAND:
        return EVERY_STACK
    if best in SUPREMES and not tricks.left:
        return SUPREME_FINISH
    if best == CAPTURE:
        return CAPTURED
    return FOUR_TILES if best.line == Line.FOUR else None


def highlights_for(tricks: Tricks, best: Play) -> list[Highlight]:
    prizes = [PRIZES[prize] for prize in tricks.finish.prizes] if tricks.finish else []
    if tricks.stacks[tricks.holder] == HAND and not tricks.stakes.all_stacks:
        return [*prizes, TOOK_EVERY_STACK]
    if prizes:
        return prizes
    if best == CAPTURE:
        return [SUPREME_CAUGHT]
    if best in SUPREMES:
        return [SUPREME_WON]
    return [] if tricks.left else [LAST_TRICK]
