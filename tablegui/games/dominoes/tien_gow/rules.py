"""Tien Gow: tricks of one to four tiles, of which the last wins the hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make_set
from tablegui.core.options import hands_option, yes_no
from tablegui.core.pieces import Tile
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import NOBODY
from tablegui.games.dominoes.tien_gow import plays
from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    CAPTURE,
    CIVIL_SUPREME,
    LINE_NAMES,
    MILITARY_SUPREME,
    SUPREMES,
    Play,
    TileSet,
    answers_in,
    leads,
    leads_in,
    play_name,
    set_of,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.tricks import HAND, Stakes, Step, Tricks
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.wall import BANKERS_THROW, WallRound

_FIRST_MULTIPLIER = 2

OPTIONS = (
    yes_no(
        "civil_supreme",
        LINE_NAMES[plays.Line.CIVIL_SUPREME],
        msg("When led, the pair of 1-5 loses only to the pair of 1-6."),
        default=True,
    ),
    yes_no(
        "bonuses",
        cmsg("tien gow", "Bonuses"),
        msg(
            "A supreme pair that takes a trick collects 2 from each player, and four tiles "
            "collect 4. On the last trick they double or quadruple the hand."
        ),
    ),
    hands_option(8),
)

SUPREME_FINISH = Feat(
    "tien-gow-supreme",
    cmsg("tien gow", "Supreme Finish"),
    msg("Take the last trick of Tien Gow with a supreme pair"),
)
FOUR_TILES = Feat(
    "tien-gow-four", LINE_NAMES[plays.Line.FOUR], msg("Take a trick of Tien Gow with four tiles")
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
HIGHLIGHTS = (LAST_TRICK, SUPREME_WON, SUPREME_CAUGHT, TOOK_EVERY_STACK)


def move_for(step: Step) -> Move:
    return make_set("play" if step > 0 else "discard", tiles_of(abs(step)))


def step_for(move: Move) -> Step:
    return set_of(move.tiles) if move.verb == "play" else -set_of(move.tiles)


def stacks_text(count: int) -> Message:
    return nmsg("{n} stack", "{n} stacks", count)


class TienGow(WallRound):
    notation = ("throw", "play TILE+", "discard TILE+")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        # The hands that this banker has won in a row as banker.
        self.streak = start.carry if isinstance(start.carry, int) else 0
        stakes = Stakes(self.dealer, _FIRST_MULTIPLIER + self.streak, self.rules.flag("bonuses"))
        self.tricks = Tricks(stakes, self.rules.flag("civil_supreme"))
        self.trick: Pile[Tile] = Pile("trick")
        self.won: list[Pile[Tile]] = seat_piles("won", self.players, NOBODY)
        # Every turn so far; None is a discard.
        self.history: tuple[Play | None, ...] = ()

    def to_act(self) -> tuple[int, ...]:
        return (self.tricks.turn,)

    def held(self, seat: int) -> TileSet:
        return set_of(self.hands[seat])

    def past(self) -> Iterator[tuple[Tricks, Play | None]]:
        """Each earlier position, and the play made in it."""
        tricks = Tricks(self.tricks.stakes, self.tricks.civil_supreme)
        for play in self.history:
            yield tricks.copy(), play
            tricks.advance(play)

    def plays(self, seat: int) -> Sequence[Play]:
        return self.tricks.plays(self.held(seat))

    def play_of(self, seat: int, tiles: Sequence[Tile]) -> Play | None:
        return next((play for play in self.plays(seat) if play.tiles == set_of(tiles)), None)

    def nothing_at_stake(self, seat: int) -> bool:
        """The seat can beat nothing that may still be played, so it can only discard."""
        tricks, hand = self.tricks, self.held(seat)
        if not self.dealt or len(self.hands[seat]) < 2 or tricks.holder == seat:
            return False
        out = ALL_TILES - tricks.seen - hand
        tops = [*leads_in(out, tricks.civil_supreme), *filter(None, [tricks.top])]
        return not any(answers_in(hand, top) for top in tops)

    def candidates(self, seat: int) -> list[Move]:
        return [*map(move_for, self.tricks.steps(self.held(seat)))] if self.dealt else [THROW]

    def legal(self, seat: int) -> list[Move]:
        return self.candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if not self.dealt:
            return None if move == THROW else BANKERS_THROW
        if move == THROW:
            return msg("The tiles have already been taken")
        if reason := self.hands[seat].lacks(move.tiles):
            return reason
        top = self.tricks.top
        if top and len(move.tiles) != top.size:
            return nmsg(
                "This trick takes {n} tile each", "This trick takes {n} tiles each", top.size
            )
        if move.verb == "discard":
            return None if top else msg("You have the lead, so you can't discard")
        return None if self.play_of(seat, move.tiles) else self._why_no_play(move.tiles)

    def _why_no_play(self, tiles: Sequence[Tile]) -> Message:
        top, play = self.tricks.top, leads(False).get(set_of(tiles))
        if top is None or play is None:
            return msg("Those tiles make no combination")
        if self.tricks.must_discard:
            return msg("With no stack, you must discard on the last tile")
        if top in (MILITARY_SUPREME, CAPTURE):
            return msg("Nothing beats “{top}” here", top=play_name(top))
        if top == CIVIL_SUPREME:
            return msg("Only the pair of 1-6 beats the Civil Supreme")
        if leads(self.tricks.civil_supreme)[play.tiles] in SUPREMES:
            return msg("A pair is supreme only when it is led")
        if play.line != top.line:
            return msg("Answer with the same kind of play: {kind}", kind=LINE_NAMES[top.line])
        if play.strength == top.strength:
            return msg("Of equal plays, the earlier stands")
        return msg("That doesn't beat “{top}”", top=play_name(top))

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self.throw_and_take(HAND)
            return
        play = self.tricks.play_of(step_for(move))
        tiles = tiles_of(set_of(move.tiles))
        self.move(tiles, self.hands[seat], self.trick, shown=bool(play))
        self.history += (play,)
        self._announce(seat, play, len(tiles))
        best, closing = play or self.tricks.top, self.tricks.last_to_play
        leader = self.tricks.leader
        self.tricks.advance(play)
        if closing and best:
            self._gather(self.tricks.holder, best, leader)

    def _announce(self, seat: int, play: Play | None, count: int) -> None:
        who = Who(seat)
        if play:
            self.say(seat, play_name(play))
            self.note(cmsg("tien gow", "{who} played {play}", who=who, play=play_name(play)))
        else:
            self.note(nmsg("{who} discarded {n} tile", "{who} discarded {n} tiles", count, who=who))

    def _gather(self, taker: int, best: Play, leader: int) -> None:
        self.note(
            cmsg("tien gow", "{who} took {stacks}", who=Who(taker), stacks=stacks_text(best.size))
        )
        if feat := self._feat(taker, best):
            self.achieve(taker, feat)
        if feat == EVERY_STACK:
            self.report(TOOK_EVERY_STACK, taker, self.others(taker))
        elif best == CAPTURE:
            self.report(SUPREME_CAUGHT, taker, [leader])
        elif best in SUPREMES:
            self.report(SUPREME_WON, taker)
        elif not self.tricks.left:
            self.report(LAST_TRICK, taker)
        self.beat(Hold.READ)
        if self.tricks.left:
            self.move_all(self.trick, self.won[taker])
        else:
            self._settle(taker, best)

    def _feat(self, taker: int, best: Play) -> Feat | None:
        if self.tricks.stacks[taker] == HAND:
            return EVERY_STACK
        if best in SUPREMES and not self.tricks.left:
            return SUPREME_FINISH
        if best == CAPTURE:
            return CAPTURED
        return FOUR_TILES if best.line == plays.Line.FOUR else None

    def _settle(self, winner: int, last: Play) -> None:
        tricks = self.tricks
        lines = [self._settlement_line(seat, winner, last) for seat in self.others(winner)]
        text = msg("{stacks} and the last trick", stacks=stacks_text(tricks.stacks[winner]))
        lines.append(Line(winner, text, -sum(line.points or 0 for line in lines)))
        for seat in range(self.players) if tricks.bonuses else ():
            names = tuple(play_name(play) for _, play in tricks.bonuses)
            points = sum(tricks.bonus_of(seat, taker, play) for taker, play in tricks.bonuses)
            lines.append(Line(seat, msg("Bonus for {plays}", plays=names), points))
        headline = msg(
            "{who} took the last trick with {play}", who=Who(winner), play=play_name(last)
        )
        streak = self.streak + 1 if winner == self.dealer else 0
        result = itemised(self.players, headline, lines)
        self.result = replace(result, next_dealer=winner, carry=streak)

    def _settlement_line(self, seat: int, winner: int, last: Play) -> Line:
        tricks, stacks = self.tricks, self.tricks.stacks[seat]
        text = msg("{stacks} less 4", stacks=stacks_text(stacks))
        if not stacks:
            text = msg("No stack: −5")
        elif tricks.finish * tricks.stakes.between(seat, winner) > 1:
            text = msg("({stacks} less 4)", stacks=stacks_text(stacks))
        for factor, why in (
            (tricks.stakes.between(seat, winner), cmsg("tien gow", "the bank")),
            (tricks.finish, play_name(last)),
        ):
            if factor > 1:
                text = msg("{sum} × {factor} for {why}", sum=text, factor=factor, why=why)
        return Line(seat, text, tricks.settlement(seat))
