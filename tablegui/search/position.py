"""A deal with every piece in sight: a game's legality, transitions and scores, stated once."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol, Self, TypeVar

# A move in the position's own compact terms.
Step = TypeVar("Step", bound=Hashable)

# Whose turn it is once the round has ended.
OVER = -1


class Position(Protocol[Step]):
    """The search plays on it. So does the game's `Round`, which adds piles, words and events."""

    @property
    def to_act(self) -> int: ...

    def legal(self) -> Sequence[Step]: ...

    def play(self, step: Step, /) -> None: ...

    def copy(self) -> Self: ...

    def returns(self) -> Sequence[float]:
        """The scores at the end, by seat, signed so that more is better."""

    def key(self) -> Hashable:
        """Equal for positions of one round from which all goes on alike."""


P = TypeVar("P", bound=Position[Any])


def after(position: P, step: Hashable) -> P:
    following = position.copy()
    following.play(step)
    return following
