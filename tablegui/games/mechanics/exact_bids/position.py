"""A hand in which each seat is out to win exactly the tricks that it bid."""

from collections.abc import Callable
from typing import Self

from tablegui.games.mechanics.tricks.position import Layout, TrickPosition


class BidPosition(TrickPosition):
    def __init__(self, layout: Layout, bids: list[int], points: Callable[[int, int], int]) -> None:
        """`points` is the score for a bid and the tricks won."""
        super().__init__(layout)
        self.bids, self.points = bids, points

    def copy(self) -> Self:
        twin = super().copy()
        twin.bids, twin.points = self.bids[:], self.points
        return twin

    def returns(self) -> list[int]:
        return list(map(self.points, self.bids, self.tricks))
