"""Proves an installation whole: every language, resource, game, page and mode."""

import os
import sys
from argparse import Namespace
from importlib import import_module
from pkgutil import walk_packages
from types import TracebackType

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QImage

import tablegui
from tablegui.cli.display import display_problem, use_no_display
from tablegui.cli.tour import Tour, paint
from tablegui.company.lines import repertoire
from tablegui.company.regulars import REGULARS
from tablegui.core.files import bundled
from tablegui.core.game import Game
from tablegui.core.language import LANGUAGES, render
from tablegui.core.rulebook import rules_text
from tablegui.games.catalogue import GAMES
from tablegui.storage.causes import explain
from tablegui.storage.files import read_json
from tablegui.storage.saves import HISTORY, UNFINISHED
from tablegui.storage.session import Setup, from_data
from tablegui.ui.app import App
from tablegui.ui.audio import sounds
from tablegui.ui.audio.engines import ENGINES
from tablegui.ui.audio.synthesiser import installed_engines
from tablegui.ui.launch import scratch_app
from tablegui.ui.panels.typesetting import PICTURE
from tablegui.ui.session.driver import Driver
from tablegui.ui.widgets.pictures import read_picture

_MOVES = 2
_SEED = 1
_WORKER_SECONDS = 30
_PANELS = ("rules", "scores", "log", "memory", "settings", "keys", "about")


class SelftestFailed(ValueError):
    pass


def run_selftest(options: Namespace) -> None:
    if display_problem():
        use_no_display()
    _import_everything()
    _check_resources()
    _check_speech()
    problems: list[str] = []

    # Qt prints what a slot raises and carries on, which here must count as a failure.
    def note(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        problems.append(f"{kind.__name__}: {error}")

    usual_hook, sys.excepthook = sys.excepthook, note
    try:
        with scratch_app() as app:
            app.sessions.thinker.failed.connect(problems.append)
            app.appearance.change(pace="instant")
            app.window.show()
            _check_worker(app, problems)
            for game in GAMES:
                try:
                    _play(app, game)
                except Exception as error:
                    problems.append(f"{type(error).__name__}: {explain(error)}")
                _stop_at(problems, game.id)
            _take_the_tour(app, problems)
            _show_languages(app)
            _stop_at(problems, "languages")
    finally:
        sys.excepthook = usual_hook
    print(f"All is well: {len(GAMES)} games in {len(LANGUAGES)} languages.")


def _stop_at(problems: list[str], step: str) -> None:
    if problems:
        raise SelftestFailed(f"selftest failed at {step}: {problems[0].strip().splitlines()[-1]}")


def _import_everything() -> None:
    """Much is imported only on first use, when a library left out of a build would be missed."""
    for module in walk_packages(tablegui.__path__, "tablegui."):
        import_module(module.name)


def _check_resources() -> None:
    if QImage(str(bundled("resources", "icons", "tablegui.png"))).isNull():
        raise SelftestFailed("the icon is missing")
    for name in sounds.NAMES:
        if not sounds.samples(name):
            raise SelftestFailed(f"the sound {name} is empty")
    for regular in REGULARS:
        repertoire(regular)
    for language in LANGUAGES:
        for game in GAMES:
            if language != "en" and render(game.name, language) == render(game.name):
                raise SelftestFailed(f"the {language} translations are missing")
            for notation in PICTURE.findall(rules_text(game, language)):
                read_picture(notation)


def _check_speech() -> None:
    """A release carries the module and an engine. No engine is started, so no voice is needed."""
    if not getattr(sys, "frozen", False):
        return
    try:
        engines = installed_engines()
    except ModuleNotFoundError:
        engines = []
    except ImportError:
        return  # The system lacks a library that speech needs, and calls are only shown.
    if not set(engines) & set(ENGINES):
        raise SelftestFailed("speech is missing")


def _check_worker(app: App, problems: list[str]) -> None:
    loop, answers = QEventLoop(), []

    def done(answer: object) -> None:
        answers.append(answer)
        loop.quit()

    app.sessions.thinker.ask(os.getpid, (), done, os.getpid, _WORKER_SECONDS)
    loop.exec()
    if answers == [os.getpid()]:
        problems.append("the worker process gave no answer")
    _stop_at(problems, "the worker")


def _play(app: App, game: Game) -> None:
    session = Setup.usual(game).deal(game, _SEED)
    app.sit(session, dealing=True)
    Driver(app.table).play_on(_MOVES)
    app.navigator.show_lobby()
    app.folder.flush()
    if not session.match.move_count:
        raise SelftestFailed("no move was made")
    kept = app.folder.path / (HISTORY if session.match.over else UNFINISHED)
    (save,) = kept.glob(f"{game.id}.*.json")
    if from_data(read_json(save)).match.turns() != session.match.turns():
        raise SelftestFailed("the save differs from the match")


def _take_the_tour(app: App, problems: list[str]) -> None:
    tour, last = Tour(app), "the games"
    try:
        for last in tour.steps():
            _stop_at(problems, last)
    except SelftestFailed:
        raise
    except Exception as error:
        problems.append(f"{type(error).__name__}: {explain(error)}")
        _stop_at(problems, f"the step after {last}")
    if missed := tour.missed():
        raise SelftestFailed(f"selftest never opened {', '.join(missed)}")


def _show_languages(app: App) -> None:
    for language in LANGUAGES:
        app.appearance.change(language=language)
        app.offer_presets(next(game for game in GAMES if game.definition.presets))
        paint(app)
        app.set_up(GAMES[0])
        paint(app)
        app.play(GAMES[0])
        for panel in _PANELS:
            app.window.drawer.open(panel)
            paint(app)
