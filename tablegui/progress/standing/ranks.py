"""Works ranks out from the history. Slow, and for the history's thread."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegui.core.game import Game
from tablegui.games.catalogue import GAMES, WELL_KNOWN
from tablegui.progress.standing.ladder import ladder_of
from tablegui.progress.standing.rank import Rank
from tablegui.storage.contests import Contest
from tablegui.storage.history import History


class Change(NamedTuple):
    """A rank without one match, and with it."""

    before: Rank
    after: Rank

    @property
    def retitled(self) -> bool:
        return not self.before.points or self.before.now.rung != self.after.now.rung

    @property
    def settled(self) -> bool:
        return self.before.now.provisional and not self.after.now.provisional

    @property
    def suggests(self) -> bool:
        """True of one match only, for each level."""
        return self.after.now.suggested > self.before.now.suggested


class Ranks:
    """It remembers what it has worked out, so that a new match costs only itself."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Sequence[Contest], Rank]] = {}

    def of(self, game: Game, history: History) -> Rank:
        return self._rank(game, history.contests(game.id))

    def of_all(self, history: History) -> list[Rank]:
        """Of every game of skill: the latest played first, and those with no rank last."""
        familiar_first = dict.fromkeys([*WELL_KNOWN, *GAMES])
        ranks = [self.of(game, history) for game in familiar_first if game.skill]
        return sorted(ranks, key=lambda rank: (not rank.points, -rank.now.saved))

    def change(self, game: Game, identity: str, history: History) -> Change | None:
        """None if that match doesn't count. By a wrong clock, it needn't be the latest."""
        contests = history.contests(game.id)
        others = [each for each in contests if each.identity != identity]
        if len(others) == len(contests):
            return None
        return Change(self._rank(game, others), self._rank(game, contests))

    def _rank(self, game: Game, contests: Sequence[Contest]) -> Rank:
        known, rank = self._known.get(game.id) or ((), Rank(game, ladder_of(game)))
        same = 0
        while same < min(len(known), len(contests)) and known[same] == contests[same]:
            same += 1
        rank = Rank(game, rank.ladder, rank.points[:same]).extended(contests[same:])
        self._known[game.id] = contests, rank
        return rank
