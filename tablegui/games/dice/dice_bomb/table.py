"""The Dice Bomb table: a track of numbers on a burning fuse, and the dealer's cup."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moves import PASS, Move
from tablegui.core.table import Action, Draft, Plate, Prop, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.games.dice.dice_bomb.odds import risk
from tablegui.games.dice.dice_bomb.rules import REVERSE, DiceBomb
from tablegui.games.mechanics.dice import SHAKE_PROMPT, lone_cup_zone, percent, shake_action

_DEALER = cmsg("dice bomb mark", "Dealer")


@dataclass(frozen=True)
class Track(Prop):
    """Every possible sum. Its boxes are numbered as the sums are."""

    kind = "bomb_track"
    numbers: range
    next: int
    lit: bool
    # The numbers that the viewer may count up to now, each with what that risks.
    offers: tuple[tuple[int, Message], ...]
    # 0 unless the viewer knows it.
    bomb: int
    exploded: bool


def table(view: View[DiceBomb], draft: Draft) -> Table:
    round, fuse = view.round, view.round.fuse
    counts = fuse.counts() if view.may_act and round.cup else ()
    track = Track(
        range(round.players, fuse.highest + 1),
        fuse.next,
        bool(round.cup),
        tuple((fuse.numbers(move)[-1], _danger(view, move)) for move in counts),
        round.bomb,
        round.loser is not None,
    )
    # More players make more numbers, which take more rows.
    lines = 4.4 if round.players <= 5 else 5.4
    zones = (_cup(view), Zone("track", Style.PROP, span=8, lines=lines, prop=track))
    return Table(
        zones,
        _prompt(view) if view.may_act else None,
        tuple(_actions(view)) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        direction=fuse.direction,
    )


def _cup(view: View[DiceBomb]) -> Zone:
    round = view.round
    label = cmsg("dice bomb", "Dealer: {who}", who=Who(round.dealer))
    if round.loser is not None:
        label = msg("The sum is {bomb}", bomb=round.bomb)
    elif round.bomb:
        label = msg("Only you see the {bomb}", bomb=round.bomb)
    return lone_cup_zone(view, round.cup, round.players, scale=1.2, label=label)


def _danger(view: View[DiceBomb], move: Move) -> Message:
    round = view.round
    if view.seat != round.dealer:
        return verbatim(percent(risk(round.fuse, move)))
    if round.bomb in round.fuse.numbers(move):
        return cmsg("dice bomb", "Bomb")
    return cmsg("dice bomb", "Safe")


def _prompt(view: View[DiceBomb]) -> Message:
    round = view.round
    if not round.cup:
        return SHAKE_PROMPT
    if view.seat == round.dealer:
        return msg("Only you know that the bomb is {bomb}. Count on", bomb=round.bomb)
    if view.seat in round.fuse.escapes:
        return msg("Say one to three numbers, reverse or pass")
    return msg("Say one, two or three numbers")


def _actions(view: View[DiceBomb]) -> Iterator[Action]:
    round, fuse = view.round, view.round.fuse
    if not round.cup:
        yield shake_action(round.cup)
        return
    for move in fuse.counts():
        numbers = tuple(fuse.numbers(move))
        yield Action(
            move,
            label=msg("Say {numbers}", numbers=numbers),
            target=Target("track", numbers[-1]),
            key=str(move.number),
            tip=_danger(view, move),
        )
    if view.seat != round.dealer:
        yield Action(REVERSE, label=cmsg("dice bomb", "Reverse"), key="R")
        yield Action(PASS, label=cmsg("dice bomb", "Pass"), key="P")


def _plate(round: DiceBomb, seat: int) -> Plate:
    if seat == round.loser:
        return Plate(msg("Set it off"), _DEALER if seat == round.dealer else None)
    if seat == round.dealer:
        return Plate(fact=msg("Knows the sum"), mark=_DEALER)
    if seat in round.fuse.escapes:
        return Plate(fact=msg("Reverse or pass"))
    return Plate(fact=msg("Must count"))
