"""Where a game's levels stand, and the titles that lie among them.

A strength is the log of the odds of coming out ahead of a `normal` seat, a tie counting a half.
A height is the same thing among the titles, on which the levels stand at about 0, 1 and 2.
An edge is what a hand's choices gained over `normal`'s: see `ai.edges`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, pairwise

from tablegui.core.files import fitted
from tablegui.core.game import Game
from tablegui.core.messages import cmsg

# By rung. The first, third and fifth are for playing as `easy`, `normal` and `hard` do.
TITLES = (
    cmsg("title", "Beginner"),
    cmsg("title", "Amateur"),
    cmsg("title", "Steady Hand"),
    cmsg("title", "Old Hand"),
    cmsg("title", "Expert"),
    cmsg("title", "Master"),
    cmsg("title", "Legend"),
)
# The height from one rung to the next.
RUNG = 0.5
# Of the average step. Between levels that are closer, titles would be won and lost by luck.
_LEAST_SPACING = 0.5


@dataclass(frozen=True)
class Ladder:
    # The strength of each level that the game offers, the weakest first.
    marks: tuple[float, ...]
    # Its hands say nothing by themselves, so only the result of the match counts.
    by_match: bool = False
    # Each level's mean edge, or none where those aren't in order; and how much one hand's varies.
    edges: tuple[float, ...] = ()
    edge_spread: float = 0

    @property
    def step(self) -> float:
        """From one level to the next, on average."""
        return _step(self.marks)

    def height(self, strength: float) -> float:
        return _carried_over(strength, self._posts, range(len(self.marks)))

    def strength_of(self, edge: float) -> float:
        return _carried_over(edge, self.edges, self.marks)

    @cached_property
    def _posts(self) -> tuple[float, ...]:
        """The strengths at the whole heights."""
        least = _LEAST_SPACING * self.step
        return _marks([max(least, high - low) for low, high in pairwise(self.marks)])


def _step(posts: Sequence[float]) -> float:
    return (posts[-1] - posts[0]) / (len(posts) - 1)


def _carried_over(value: float, source: Sequence[float], target: Sequence[float]) -> float:
    """From among the levels on one scale to the same place on another. Beyond the levels, it goes
    on by their average step.
    """
    for level, (low, high) in enumerate(pairwise(source)):
        if low <= value <= high:
            share = (value - low) / (high - low)
            return target[level] + share * (target[level + 1] - target[level])
    nearest = 0 if value < source[0] else -1
    return target[nearest] + (value - source[nearest]) * _step(target) / _step(source)


def rung_at(height: float) -> int:
    return max(0, min(len(TITLES) - 1, round(height / RUNG)))


def ladder_of(game: Game) -> Ladder:
    """Of a game of skill."""
    return _ladders()[game.id]


@cache
def _ladders() -> dict[str, Ladder]:
    ladders, edges = {}, fitted("edges")
    for game_id, measured in fitted("ladders").items():
        means, spread = edges[game_id]["means"], edges[game_id]["spread"]
        in_order = all(low < high for low, high in pairwise(means))
        marks = _marks(measured["gaps"])
        ladders[game_id] = Ladder(
            marks, measured["by_match"], tuple(means) if in_order else (), spread
        )
    return ladders


def _marks(gaps: list[float]) -> tuple[float, ...]:
    return tuple(accumulate(gaps, initial=-gaps[0]))
