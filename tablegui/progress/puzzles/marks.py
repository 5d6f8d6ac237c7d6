"""Which puzzles are solved.

Each fact is set once and has no date, so two machines' facts merge and no clock matters.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Protocol, TypeVar

from tablegui.storage.settings import Settings

_SECTION = "puzzles"
# A hint or the answer was seen before it was solved.
_PEEKED = "peeked"


class Mark(Enum):
    """The values are stored."""

    ALONE = "alone"
    HELPED = "helped"


class Named(Protocol):
    @property
    def id(self) -> str: ...


N = TypeVar("N", bound=Named)


class Marks:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def of(self, puzzle: Named) -> Mark | None:
        """The better, if it was solved both ways on two machines."""
        return next((mark for mark in Mark if self._is_set(puzzle, mark.value)), None)

    def peek(self, puzzle: Named) -> None:
        if not self.of(puzzle):
            self._put(puzzle, _PEEKED, True)

    def solve(self, puzzle: Named) -> None:
        if not self.of(puzzle):
            mark = Mark.HELPED if self._is_set(puzzle, _PEEKED) else Mark.ALONE
            self._put(puzzle, mark.value, True)

    def forget(self, puzzle: Named) -> None:
        for fact in (_PEEKED, *(mark.value for mark in Mark)):
            self._put(puzzle, fact, None)

    def count(self, puzzles: Iterable[Named]) -> int:
        """Those that are solved, with help or without."""
        return sum(self.of(puzzle) is not None for puzzle in puzzles)

    def next_among(self, puzzles: Sequence[N], after: Named | None = None) -> N | None:
        """The first unsolved one past `after`, going round to the start."""
        ids = [puzzle.id for puzzle in puzzles]
        place = ids.index(after.id) if after and after.id in ids else -1
        in_turn = [*puzzles[place + 1 :], *puzzles[: max(place, 0)]]
        return next((puzzle for puzzle in in_turn if not self.of(puzzle)), None)

    def _is_set(self, puzzle: Named, fact: str) -> bool:
        return self._settings.get(_SECTION, f"{puzzle.id}/{fact}") is True

    def _put(self, puzzle: Named, fact: str, value: bool | None) -> None:
        self._settings.put(_SECTION, f"{puzzle.id}/{fact}", value)
