"""Slaps: the moves, and the hands that they pile up."""

from dataclasses import dataclass
from typing import NamedTuple

from tablegui.core.moves import Move, make
from tablegui.core.table import Prop
from tablegui.games.mechanics.lazy_moves import LazyMoves

# In milliseconds. Every later slap is written as `LATE`.
TIME_TO_SLAP = 3000
LATE = TIME_TO_SLAP + 1
TIMES = range(LATE + 1)


class Slap(NamedTuple):
    seat: int
    # None for a hand that never came down in time.
    milliseconds: int | None


@dataclass(frozen=True)
class SlapStack(Prop):
    """The hands on the pile, the first down first, and who took the cards for it."""

    kind = "slap_stack"
    slaps: tuple[Slap, ...]
    taker: int | None


@dataclass(frozen=True)
class Slapping(SlapStack):
    """The same, while the hands are coming down on the zone `pile`."""

    pile: str
    # The slaps were right, so the first hand then swats at the others.
    swatting: bool


class Reactions(LazyMoves):
    """The ways of not slapping, then a slap at every time."""

    def __init__(self, still: list[Move]) -> None:
        self._still = still

    def __len__(self) -> int:
        return len(self._still) + len(TIMES)

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move) and move.verb == "slap":
            return len(move.args) == len(move.numbers) == 1 and move.number in TIMES
        return move in self._still

    def nth(self, index: int) -> Move:
        still = len(self._still)
        return self._still[index] if index < still else make("slap", TIMES[index - still])
