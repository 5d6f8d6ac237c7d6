"""A window for a trial, and a tour of its pages."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent

from tablegui.games.catalogue import find_game
from tablegui.progress.daily.results import DailyDeals
from tablegui.progress.island.stops import STOPS
from tablegui.progress.puzzles.mistakes import Mistakes
from tablegui.ui.app import App
from tablegui.ui.launch import open_app
from tablegui.ui.pages.puzzles.page import OWN_SHELF
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.thinker import Thinker
from tests.ui.hand import settle

# What waits in the sample folder.
OWN_GAME, ISLAND_GAME, DAY_BEGUN = find_game("big-two"), "page-one", date(2026, 12, 29)


@contextmanager
def still_window(folder: Path, faults: list[str]) -> Iterator[App]:
    """Silent, and with nobody thinking. What the program fails to catch joins the faults."""

    def note(kind: type, error: BaseException, trace: object) -> None:
        faults.append("".join(traceback.format_exception(error, limit=-3)))

    with (
        patch.object(sys, "excepthook", note),
        patch.object(Thinker, "ask"),
        closing(open_app("en", folder)) as app,
    ):
        app.sounds.close()
        app.table.frozen = True
        app.window.resize(960, 600)
        yield app
    app.window.deleteLater()
    QCoreApplication.sendPostedEvents(app.window, QEvent.Type.DeferredDelete)


def tour(app: App) -> Iterator[str]:
    """Stops at each page that reads the data folder, once it is painted."""
    app.window.show()
    for place in _pages(app):
        _hear_from_the_history(app)
        paint(app)
        yield place


def paint(app: App) -> None:
    settle()
    if app.navigator.at_table:
        app.table.settle()
    app.window.grab()


def _pages(app: App) -> Iterator[str]:
    commands, page = app.window.commands, app.navigator.currentWidget
    app.navigator.show_lobby()
    yield "the lobby"
    app.window.drawer.open("settings")
    yield "the settings"
    app.window.drawer.shut()
    for name in ("history", "stamps", "standing", "night", "daily", "island", "puzzles"):
        getattr(commands, name).trigger()
        yield name
    page().turn_to(OWN_SHELF)
    yield "own puzzles"
    for mistake in Mistakes(app.settings).kept():
        app.puzzles.play(mistake)
        yield "an own puzzle"
    app.island.open(STOPS[0])
    yield "a stop"
    for day in DailyDeals(app.settings).played():
        app.daily.open(day)
        yield "a day"
        app.daily.show_result(day)
        yield "a day's result"
    app.set_up(OWN_GAME)
    yield "the set-up"
    app.island.play(ISLAND_GAME)
    yield "the journey's match"
    app.daily.play(DAY_BEGUN)
    yield "the daily deal"
    app.play(OWN_GAME)
    yield "the game's own match"
    app.tutor.teach()
    yield "a lesson"


def _hear_from_the_history(app: App) -> None:
    """It answers in order, so every page has then had its answer."""
    answered = []
    app.history_reader.ask(app.window, lambda history: None, answered.append)
    Driver(app.table).wait_until(lambda: bool(answered))
