"""What a player's choices say of their strength. Unlike results, they owe nothing to the deal."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from tablegui.progress.standing.ladder import Ladder

# A hand's weight after each later one, so that about the latest fifty count.
_KEPT = 0.98
# In the ladder's steps, of one hand. However steady the edges, they are only the coach's opinion.
_LEAST_DOUBT = 2.0


class Estimate(NamedTuple):
    strength: float
    # Its standard deviation.
    doubt: float

    def together_with(self, other: "Estimate") -> "Estimate":
        own, theirs = self.doubt**-2, other.doubt**-2
        strength = (own * self.strength + theirs * other.strength) / (own + theirs)
        return Estimate(strength, (own + theirs) ** -0.5)


class Choices(NamedTuple):
    """The mean of the edges so far, and how many hands' weight it has."""

    edge: float = 0
    weight: float = 0

    def after(self, edges: Iterable[float], ladder: Ladder) -> "Choices":
        if not ladder.edges:
            return self
        mean, weight = self
        for edge in edges:
            weight = weight * _KEPT + 1
            mean += (edge - mean) / weight
        return Choices(mean, weight)

    def estimate(self, ladder: Ladder) -> Estimate | None:
        if not self.weight:
            return None
        noise = ladder.edge_spread / sqrt(self.weight)
        width = ladder.strength_of(self.edge + noise) - ladder.strength_of(self.edge - noise)
        least = _LEAST_DOUBT * ladder.step / sqrt(self.weight)
        return Estimate(ladder.strength_of(self.edge), max(width / 2, least))
