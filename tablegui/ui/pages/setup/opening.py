"""The ways to a new match that go by its presets or the set-up form."""

from dataclasses import replace
from functools import partial

from tablegui.core.game import Game
from tablegui.core.options import Preset
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.session import Session, Setup
from tablegui.ui.pages.setup.choosing import Choosing
from tablegui.ui.pages.setup.offer import OfferPage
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
    form.changed.connect(sessions.navigator.show_rules)
    sessions.navigator.go_to(form, game.name, game, form.in_force)


def offer_presets(sessions: Sessions, reader: HistoryReader, game: Game) -> None:
    page = OfferPage(game)
    page.chosen.connect(partial(play_preset, sessions, reader, game))
    page.set_up.connect(partial(set_up, sessions, reader, game))
    sessions.navigator.go_to(page, game.name, game)


def play_preset(sessions: Sessions, reader: HistoryReader, game: Game, preset: Preset) -> None:
    """In the usual company. It becomes the game's set-up, unless the game has one."""
    sessions.close()
    settings, saves = sessions.settings, sessions.saves
    choosing = Choosing(game, settings.setup(game))
    choosing.use_preset(preset)
    setup = replace(settings.setup(game), rules=choosing.chosen_rules)

    def go_on(unfinished: Session | None) -> None:
        if unfinished is None:
            if not settings.is_set_up(game):
                settings.set_setup(game, setup)
            start(sessions, game, setup)
        elif game.preset_of(unfinished.match.players, unfinished.match.rules) is preset:
            play(sessions, game)
        else:
            # A match by other rules isn't replaced unasked.
            set_up(sessions, reader, game, setup)

    if game in saves.unfinished():
        sessions.resume(game, go_on)
    else:
        go_on(None)


def new_match(sessions: Sessions, reader: HistoryReader) -> None:
    """Of the game at the table. An unfinished match that is out of sight isn't replaced unasked."""
    if sessions.mode is None:
        return
    game, rematch = sessions.mode.session.match.game, sessions.mode.rematch()
    if rematch:
        start(sessions, game, rematch)
    elif game in sessions.saves.unfinished():
        set_up(sessions, reader, game)
    elif sessions.should_offer_presets(game):
        offer_presets(sessions, reader, game)
    else:
        start(sessions, game, sessions.settings.setup(game))
