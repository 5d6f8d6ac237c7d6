"""The ways to a new match that go by the set-up form."""

from functools import partial

from tablegui.core.game import Game
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.session import Setup
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.session.casual import play, start
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.sessions import Sessions


def set_up(
    sessions: Sessions, reader: HistoryReader, game: Game, setup: Setup | None = None
) -> None:
    """Opens the form, as the game was last set up unless told otherwise."""
    sessions.close()
    settings, unfinished = sessions.settings, game in sessions.saves.unfinished()
    form = SetupPage(game, setup or settings.setup(game), unfinished, HouseRules(settings, game))
    form.seating.show_records(reader, game)

    def begin(chosen: Setup) -> None:
        settings.set_setup(game, chosen)
        start(sessions, game, chosen)

    form.start.connect(begin)
    form.resume.connect(partial(play, sessions, game))
    sessions.navigator.go_to(form, game.name, game)


def new_match(sessions: Sessions, reader: HistoryReader) -> None:
    """Of the game at the table. An unfinished match that is out of sight isn't replaced unasked."""
    if sessions.mode is None:
        return
    game, rematch = sessions.mode.session.match.game, sessions.mode.rematch()
    if rematch is None and game in sessions.saves.unfinished():
        set_up(sessions, reader, game)
    else:
        start(sessions, game, rematch or sessions.settings.setup(game))
