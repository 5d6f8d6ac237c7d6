"""A rank in one game: how it stood after each match, and how a match moves it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from tablegui.core.game import Game
from tablegui.core.messages import Message
from tablegui.progress.standing.choices import Choices, Estimate
from tablegui.progress.standing.ladder import RUNG, TITLES, Ladder, rung_at
from tablegui.storage.contests import Contest

# In the ladder's average steps: the doubt before any match, and how far skill may move in one.
# Time plays no part, so nothing fades while the player is away.
_FIRST_DOUBT, _DRIFT = 1.0, 0.03
# In heights: a rank settles once its doubt is below the first, and stays so up to the second.
_SETTLES, _UNSETTLES = 0.6, 0.8
# A title is kept for this far past its edge, so that it doesn't flicker there.
_HOLD = 0.1
# No rank settles, and no level is suggested, on fewer.
FEWEST_MATCHES = 5


class Point(NamedTuple):
    """A rank as it stood after a match."""

    saved: int
    matches: int
    strength: float
    # Its standard deviation.
    doubt: float
    rung: int
    provisional: bool
    # Indices in the game's levels: the highest that the player is ready for, and the highest
    # that the end of a match has come to suggest.
    ready: int
    suggested: int
    # What the strength is made of.
    results: Estimate
    choices: Choices

    @property
    def title(self) -> Message:
        return TITLES[self.rung]


class Span(NamedTuple):
    """A point's height, and its heights a standard deviation to either side."""

    low: float
    middle: float
    high: float


@dataclass(frozen=True)
class Rank:
    game: Game
    ladder: Ladder
    # Oldest first. There are none until a match has counted.
    points: Sequence[Point] = ()

    @property
    def now(self) -> Point:
        return self.points[-1] if self.points else _newcomer(self.ladder)

    def span(self, strength: float, doubt: float) -> Span:
        return Span(*(self.ladder.height(strength + side * doubt) for side in (-1, 0, 1)))

    def extended(self, contests: Sequence[Contest]) -> "Rank":
        points, point = list(self.points), self.now
        for contest in contests:
            point = self._after(point, contest)
            points.append(point)
        return Rank(self.game, self.ladder, points)

    def _after(self, before: Point, contest: Contest) -> Point:
        # Only now, so that the window can know of ranks without loading the library.
        from tablegui.progress.standing.rating import rated

        game, ladder = self.game, self.ladder
        levels = [game.levels.index(game.nearest_level(each)) for each in contest.levels.split()]
        results = rated(
            before.results.strength,
            hypot(before.results.doubt, _DRIFT * ladder.step),
            [ladder.marks[level] for level in levels],
            [contest.whole] if ladder.by_match else contest.hands.split(),
        )
        choices = before.choices.after(map(float, contest.edges.split()), ladder)
        judged = choices.estimate(ladder)
        strength, doubt = results.together_with(judged) if judged else results
        span, matches = self.span(strength, doubt), before.matches + 1
        enough = matches >= FEWEST_MATCHES
        sure = (span.high - span.low) / 2 < (_SETTLES if before.provisional else _UNSETTLES)
        held = before.matches and abs(span.middle - before.rung * RUNG) < RUNG / 2 + _HOLD
        ready = _ready(strength, doubt, ladder) if enough else 0
        suggests = ready > max(levels) and not contest.released
        return Point(
            saved=contest.saved,
            matches=matches,
            strength=strength,
            doubt=doubt,
            rung=before.rung if held else rung_at(span.middle),
            provisional=not (enough and sure),
            ready=ready,
            suggested=max(before.suggested, ready) if suggests else before.suggested,
            results=results,
            choices=choices,
        )


def _newcomer(ladder: Ladder) -> Point:
    """Somewhere between `easy` and `normal`."""
    guess = Estimate((ladder.marks[0] + ladder.marks[1]) / 2, _FIRST_DOUBT * ladder.step)
    return Point(
        saved=0,
        matches=0,
        strength=guess.strength,
        doubt=guess.doubt,
        rung=0,
        provisional=True,
        ready=0,
        suggested=0,
        results=guess,
        choices=Choices(),
    )


def _ready(strength: float, doubt: float, ladder: Ladder) -> int:
    """A level is outgrown by whoever is clear of it, doubt and all, and nearer to the next."""
    return sum(
        strength - doubt > mark and strength > (mark + above) / 2
        for mark, above in pairwise(ladder.marks)
    )
