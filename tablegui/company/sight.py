"""What the whole table has seen. Faces and talk are given nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablegui.core.events import Event, Finished, Moment, Moved, Said, Shown, Thrown
from tablegui.core.results import best_seats
from tablegui.core.view import View


@dataclass(frozen=True)
class Standing:
    """How the match stands. A seat is named only if it has the distinction to itself."""

    results: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    lowest_wins: bool
    winners: tuple[int, ...] = ()

    @classmethod
    def of(cls, view: View[Any]) -> "Standing":
        return cls(view.results, view.scores, view.game.definition.lowest_wins, view.winners)

    @property
    def leader(self) -> int | None:
        return _sole(self.scores, lowest=self.lowest_wins)

    @property
    def last(self) -> int | None:
        return _sole(self.scores, lowest=not self.lowest_wins)

    @property
    def former_leader(self) -> int | None:
        """Before the latest hand."""
        pairs = zip(self.scores, self.results[-1], strict=True)
        return _sole([total - gain for total, gain in pairs], lowest=self.lowest_wins)

    @property
    def hand_winner(self) -> int | None:
        return self._winner_of(self.results[-1])

    @property
    def hand_loser(self) -> int | None:
        return _sole(self.results[-1], lowest=not self.lowest_wins)

    @property
    def wins_running(self) -> int:
        """Those of the latest hand's winner."""
        count = 0
        for result in reversed(self.results):
            if self.hand_winner is None or self._winner_of(result) != self.hand_winner:
                break
            count += 1
        return count

    def _winner_of(self, result: Sequence[int]) -> int | None:
        # Losing the least is no win.
        gained = self.lowest_wins or max(result) > 0
        return _sole(result, lowest=self.lowest_wins) if gained else None


@dataclass(frozen=True)
class Sight:
    """One frame, without its pieces."""

    standing: Standing
    moments: tuple[Moment, ...] = ()
    # Something was played, thrown, turned up or called.
    stirred: bool = False
    finished: bool = False
    # More is to come before anyone moves, as while dice are counted.
    mid_move: bool = False

    @classmethod
    def of(cls, view: View[Any], events: Sequence[Event]) -> "Sight":
        return cls(
            Standing.of(view),
            moments=tuple(event for event in events if isinstance(event, Moment)),
            stirred=any(isinstance(event, Moved | Thrown | Shown | Said) for event in events),
            finished=any(isinstance(event, Finished) for event in events),
            mid_move=not view.to_act,
        )


def _sole(values: Sequence[int], lowest: bool) -> int | None:
    first, *level = best_seats(values, lowest)
    return None if level else first
