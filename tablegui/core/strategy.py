"""What a game tells the opponents about playing it well."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Generic, Protocol

from tablegui.core.moves import Move
from tablegui.core.round import R


class Unit(Enum):
    """What a game's ratings measure, which decides how hints and the review word them."""

    # Of the game's score, counted against the other seats'.
    POINTS = auto()
    # To drink, where that is the score and "points" would mean those of the dice.
    CUPS = auto()
    # Of coming out well, from 0 to 1.
    CHANCE = auto()
    # Nothing that a player could check: only the order is told.
    ORDER = auto()


@dataclass(frozen=True)
class Rated:
    """A move and its worth to the mover, in the strategy's unit: more is always better."""

    move: Move
    value: float
    # The standard error of its distance from the best move; 0 where the value is exact.
    error: float = 0.0
    # The made-up move that earned the rating, if it was played out with another aim than usual.
    plan: Move | None = None


def by_value(rated: Iterable[Rated]) -> list[Rated]:
    """The best first. Equals keep their order."""
    return sorted(rated, key=lambda each: -each.value)


@dataclass(frozen=True)
class Effort:
    """Effort is counted in playouts, so that a seed repeats. At the table a clock caps it too."""

    rng: Random
    deadline: float | None = None
    # The share of the usual playouts to spend.
    share: float = 1.0

    def spend(self, count: int) -> Iterator[int]:
        """Counts to `count`, or until time is up, but at least once."""
        for done in range(max(1, round(count * self.share))):
            if done and self.deadline is not None and time.monotonic() > self.deadline:
                return
            yield done


class Searcher(Protocol):
    """What `search.Knowledge` or `search.Reckoner` makes of one seat's view."""

    def contenders(self) -> Sequence[Move]:
        """The moves worth weighing."""

    def rate(self, effort: Effort) -> list[Rated]:
        """The moves worth weighing, the one to play first."""

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        """Any legal moves, in the order given, each on the same full sample."""

    def sound_moves(self) -> Sequence[Move] | None:
        """The moves that are no provable blunder, or None where nothing can be proved."""


# Each of these gets the round as the seat sees it.
Policy = Callable[[R, int, Random], Move]


@dataclass(frozen=True)
class Strategy(Generic[R]):
    # The game's rules of thumb.
    normal: Policy[R]
    # A casual person, never absurd. Without it, `normal` with a lapse now and then.
    easy: Policy[R] | None = None
    # A function of the round, where the rules or the phase decide it.
    unit: Unit | Callable[[R], Unit] = Unit.POINTS
    # Where there are bluffs or stakes: the move of `easy` or `normal`, as someone of that
    # boldness would make it instead. Boldness runs from -1, careful, to 1, and is never 0.
    tempered: Callable[[R, int, Move, float, Random], Move] | None = None
    # What rates a seat's moves for `hard`, hints and the review, and finds the sound ones. A game
    # of pure luck has none, and it may give None where there is nothing to choose.
    search: Callable[[R, int], Searcher | None] | None = None

    def unit_in(self, round: R) -> Unit:
        return self.unit if isinstance(self.unit, Unit) else self.unit(round)


def first_legal(round: R, seat: int, rng: Random) -> Move:
    """The policy of a game with nothing to decide."""
    return round.legal(seat)[0]


def lead(scores: Sequence[float], seat: int, lowest_wins: bool = False) -> float:
    """How far a seat's score is ahead of the others' mean."""
    others = (sum(scores) - scores[seat]) / max(1, len(scores) - 1)
    return others - scores[seat] if lowest_wins else scores[seat] - others
