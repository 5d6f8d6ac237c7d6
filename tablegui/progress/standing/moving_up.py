"""Which level to suggest to a player who has outgrown their table."""

from tablegui.company.invitations import ANY_LEVEL
from tablegui.progress.standing.rank import Rank
from tablegui.storage.session import Setup


def level_to_suggest(rank: Rank, setup: Setup) -> str | None:
    """None if anyone at that table plays at it already, or may by chance."""
    game, ready = rank.game, rank.now.ready
    opponents = setup.levels_in(game)[1:]
    if not opponents or ANY_LEVEL in opponents or ready <= max(map(game.levels.index, opponents)):
        return None
    return game.levels[ready]
