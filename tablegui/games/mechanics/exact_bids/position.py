"""A hand in which each seat is out to win exactly the tricks that it bid."""

from collections.abc import Callable

from tablegui.games.mechanics.tricks.position import Layout, TrickPosition


class BidPosition(TrickPosition):
    def __init__(self, layout: Layout, bids: list[int], points: Callable[[int, int], int]) -> None:
        """`points` is the score for a bid and the tricks won."""
        super().__init__(layout)
        self.bids, self.points = bids, points

    def returns(self) -> list[int]:
        return list(map(self.points, self.bids, self.tricks))
