"""Tables that are laid out and never painted, so that every game can be tried at many sizes."""

from functools import cache

from PySide6.QtCore import QSizeF

from tablegui.core.gestures import describe
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.table.layout.measures import zoom_for
from tablegui.ui.table.layout.ordering import Ordering
from tablegui.ui.table.layout.planner import Planner
from tablegui.ui.table.scene.look import Look
from tablegui.ui.table.scene.snapshot import Snapshot
from tests.support import play_on

# What the smallest window, one of 960 by 600 and a usual one leave under their bar.
SMALLEST, SQUARER, USUAL = QSizeF(960, 500), QSizeF(960, 560), QSizeF(1366, 728)


@cache
def mid_hand(game_id, players):
    """The player's view and table at their turn, when some cards have been played and won."""
    match = play_on(new_match(game_id, players, seed=3), "random", rounds=1, most=3 * players)
    own = [count for count, turn in enumerate(match.turns()) if turn.seat == 0]
    match.rewind(own[-1] if own else 0)
    view = match.view(0)
    return view, describe(view, Draft())


def laid_out(game, players, size, text_size=100):
    view, table = mid_hand(game.id, players)
    look = Look(zoom_for(size), preferences=Preferences(text_size=text_size))
    layout = Planner(table, players, 0, size / look.zoom, look.text).plan()
    return Snapshot(view, table, Draft(), layout, look, (), (), Ordering().of, False, False)
