"""Where a game's levels stand, and the titles that lie among them.

A strength is the log of the odds of coming out ahead of a `normal` seat, a tie counting a half.
A height is the same thing among the titles, on which the levels stand at about 0, 1 and 2.
"""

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

    @property
    def step(self) -> float:
        """From one level to the next, on average."""
        return (self.marks[-1] - self.marks[0]) / (len(self.marks) - 1)

    def height(self, strength: float) -> float:
        """Beyond the levels, it goes on by their average step."""
        for level, (low, high) in enumerate(pairwise(self._posts)):
            if low <= strength <= high:
                return level + (strength - low) / (high - low)
        nearest = 0 if strength < self._posts[0] else len(self._posts) - 1
        return nearest + (strength - self._posts[nearest]) / self.step

    @cached_property
    def _posts(self) -> tuple[float, ...]:
        """The strengths at the whole heights."""
        least = _LEAST_SPACING * self.step
        return _marks([max(least, high - low) for low, high in pairwise(self.marks)])


def rung_at(height: float) -> int:
    return max(0, min(len(TITLES) - 1, round(height / RUNG)))


def ladder_of(game: Game) -> Ladder:
    """Of a game of skill."""
    return _ladders()[game.id]


@cache
def _ladders() -> dict[str, Ladder]:
    return {
        game_id: Ladder(_marks(measured["gaps"]), measured["by_match"])
        for game_id, measured in fitted("ladders").items()
    }


def _marks(gaps: list[float]) -> tuple[float, ...]:
    return tuple(accumulate(gaps, initial=-gaps[0]))
