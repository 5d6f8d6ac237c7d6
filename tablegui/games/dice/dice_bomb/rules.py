"""Dice Bomb: count upward in turn, and don't say the sum that only the dealer knows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.options import rounds_option
from tablegui.core.pieces import FACES, Die
from tablegui.core.piles import Pile, faces_of
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import only
from tablegui.games.mechanics.dice import THROW

REVERSE = Move("reverse")
COUNTS = tuple(make("count", numbers) for numbers in (1, 2, 3))
ESCAPES = (PASS, REVERSE)

OPTIONS = (rounds_option(),)
NARROW_ESCAPE = Feat(
    "dice-bomb-escape",
    msg("Narrow Escape"),
    msg("Reverse or pass when the very next number is the bomb"),
)
BOOM = Highlight(Deed.BUST, msg("Boom!"), Size.SMALL)
# The very first number was the bomb, and there was no way out.
CORNERED = Highlight(Deed.STUCK, cmsg("dice bomb", "Cornered"), Size.SMALL)
# Several seats may dodge one bomb, and a seal for each would outlast the blast.
SLIPPED_AWAY = Highlight(Deed.ESCAPE, NARROW_ESCAPE.name, Size.SMALL)
HIGHLIGHTS = (BOOM, CORNERED, SLIPPED_AWAY)


class Fuse(NamedTuple):
    """How far the counting has come. Everyone knows all of this."""

    players: int
    # The number that must be said next.
    next: int
    turn: int
    direction: int
    # The seats that may still reverse or pass.
    escapes: frozenset[int]

    @property
    def highest(self) -> int:
        return self.players * max(FACES)

    def numbers(self, move: Move) -> range:
        """The numbers that the move would say."""
        return range(self.next, self.next + sum(move.numbers))

    def counts(self) -> tuple[Move, ...]:
        return COUNTS[: self.highest - self.next + 1]

    def moves(self) -> tuple[Move, ...]:
        return self.counts() + (ESCAPES if self.turn in self.escapes else ())

    def after(self, move: Move) -> "Fuse":
        direction = -self.direction if move == REVERSE else self.direction
        escapes = self.escapes - {self.turn} if move in ESCAPES else self.escapes
        turn = (self.turn + direction) % self.players
        return Fuse(self.players, self.numbers(move).stop, turn, direction, escapes)


class DiceBomb(Round):
    notation = ("throw", "count N", "reverse", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.cup: Pile[Die] = Pile("cup", only(self.dealer))
        escapes = frozenset(self.others(self.dealer))
        self.fuse = Fuse(self.players, self.players, self.dealer, 1, escapes)
        self.history: list[tuple[Fuse, Move]] = []
        self.loser: int | None = None

    @property
    def bomb(self) -> int:
        """The sum of the dice, or 0 in a view that doesn't know it."""
        return sum(faces_of(self.cup))

    def possible_bombs(self, seat: int) -> range:
        if seat == self.dealer:
            return range(self.bomb, self.bomb + 1)
        return range(self.fuse.next, self.fuse.highest + 1)

    def begin(self) -> None:
        self.note(msg("{who} took the dice as dealer", who=Who(self.dealer)))

    def to_act(self) -> tuple[int, ...]:
        return (self.fuse.turn,)

    def candidates(self, seat: int) -> Iterator[Move]:
        yield from (THROW, *COUNTS, *ESCAPES)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if not self.cup:
            return None if move == THROW else msg("Shake the dice before the counting starts")
        if move in self.fuse.moves():
            return None
        if move == THROW:
            return msg("The dice are shaken only once a round")
        if move in COUNTS:
            return msg("The dice can't make more than {highest}", highest=self.fuse.highest)
        if move not in ESCAPES:
            return msg("Say one, two or three numbers")
        if seat == self.dealer:
            return msg("The dealer may neither reverse nor pass")
        return msg("You have used your one reverse or pass")

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self.throw(self.cup, self.players)
            self.note(msg("{who} shook the dice and lit the fuse", who=Who(seat)))
            return
        self.history.append((self.fuse, move))
        if move in ESCAPES:
            self._escape(seat, move)
        else:
            self._count(seat, self.fuse.numbers(move))
        if self.loser is None:
            self.fuse = self.history[-1][0].after(move)

    def _escape(self, seat: int, move: Move) -> None:
        if move == REVERSE:
            self.say(seat, cmsg("dice bomb", "Reverse!"))
            self.note(msg("{who} reversed the direction", who=Who(seat)))
        else:
            self.say(seat, cmsg("dice bomb", "Pass!"))
            self.note(cmsg("dice bomb", "{who} passed", who=Who(seat)))

    def _count(self, seat: int, numbers: range) -> None:
        said = tuple(number for number in numbers if number <= self.bomb)
        self.note(msg("{who} said {numbers}", who=Who(seat), numbers=said))
        for number in said:
            self.fuse = self.fuse._replace(next=number + 1)
            self.say(seat, verbatim(number), sound="tick")
            self.beat(Hold.GLANCE)
        if self.bomb in said:
            self._explode(seat)

    def _explode(self, loser: int) -> None:
        self.loser = loser
        self.turn_up(self.cup)
        self.say(loser, BOOM.name, sound="bomb")
        self._report_blast(loser)
        headline = msg("{who} set off the bomb at {number}", who=Who(loser), number=self.bomb)
        self.note(headline)
        self.beat(Hold.STUDY)
        for fuse, move in self.history:
            if move in ESCAPES and fuse.next == self.bomb and fuse.turn != loser:
                self.achieve(fuse.turn, NARROW_ESCAPE)
                self.report(SLIPPED_AWAY, fuse.turn)
        text = msg("Said {number}, the sum of {dice}", number=self.bomb, dice=tuple(self.cup))
        result = itemised(self.players, headline, [Line(loser, text, -1)])
        self.result = replace(result, next_dealer=loser)

    def _report_blast(self, loser: int) -> None:
        *earlier, last = (fuse for fuse, _ in self.history)
        if last.next == self.bomb and loser not in last.escapes:
            self.report(CORNERED, loser, [fuse.turn for fuse in earlier[-1:]])
        else:
            self.report(BOOM, loser)
