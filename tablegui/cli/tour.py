"""The selftest's way through every page and every mode of play."""

from calendar import TUESDAY
from collections.abc import Iterator
from datetime import timedelta

from PySide6.QtWidgets import QWidget

from tablegui.company.seats import usual_seats
from tablegui.core.match import Match
from tablegui.games.catalogue import find_game
from tablegui.progress.daily.days import today
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.mistakes import Mistakes
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS as PUZZLE_GAMES
from tablegui.storage.night import Night
from tablegui.storage.session import USUAL_LEVEL, Session, Setup
from tablegui.ui.app import App
from tablegui.ui.pages.history.page import HistoryPage
from tablegui.ui.pages.standing.page import StandingPage
from tablegui.ui.pages.welcome import welcome
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.practice import open_record

_CARDS, _DICE = find_game("sevens"), find_game("sibala-3")
_SEED = 1


class Tour:
    def __init__(self, app: App) -> None:
        self._app = app
        self._driver = Driver(app.table)
        self._opened: set[type] = set()

    def steps(self) -> Iterator[str]:
        """Takes each step, paints where it leads, and gives its name."""
        app = self._app
        app.table.frozen = True
        for name in self._way():
            paint(app)
            self._opened |= {type(app.navigator.currentWidget()), type(app.sessions.mode)}
            yield name
        app.table.frozen = False

    def missed(self) -> list[str]:
        """Of the pages and modes that have been imported, so that a new one must join the tour."""
        modes = [each for each in _descendants(Mode) if each.__module__.startswith("tablegui.")]
        pages = [
            each
            for each in _descendants(QWidget)
            if each.__module__.startswith("tablegui.ui.pages.") and each.__name__.endswith("Page")
        ]
        return sorted(
            kind.__name__
            for kind in {*modes, *pages}
            if not any(issubclass(opened, kind) for opened in self._opened)
        )

    def _way(self) -> Iterator[str]:
        yield from self._beginnings()
        yield from self._after_a_match()
        yield from self._night()
        yield from self._island()
        yield from self._daily()
        yield from self._puzzles()

    def _beginnings(self) -> Iterator[str]:
        app, game = self._app, find_game("hearts")
        welcome(app.navigator, app.appearance)
        yield "the welcome"
        app.navigator.show_lobby()
        yield "the lobby"
        app.offer_presets(game)
        yield "the presets"
        app.set_up(game)
        yield "the set-up form"
        app.tutor.teach()
        yield "a lesson"

    def _after_a_match(self) -> Iterator[str]:
        app = self._app
        session = Setup((USUAL_LEVEL,) * _CARDS.default_players, {"hands": 1}).deal(_CARDS, _SEED)
        _play_out(session.match)
        app.sit(session)
        app.sessions.autosave.now()
        yield "the ceremony"
        app.review()
        yield "the review"
        open_record(app.sessions, session)
        yield "practice"
        app.archive.show_history()
        self._wait_for_the_history()
        yield "the history"
        app.archive.show_stamps(app.island.open)
        yield "the stamp book"
        app.standing.open()
        self._wait_for_the_history()
        yield "the standing"
        yield from self._own_puzzle(session)

    def _own_puzzle(self, session: Session) -> Iterator[str]:
        app, mistakes = self._app, Mistakes(self._app.settings)
        own = (n for n, turn in enumerate(session.match.turns()) if turn.seat == session.seat)
        next(move_count for move_count in own if mistakes.keep(session, move_count))
        app.puzzles.play(mistakes.kept()[0])
        self._driver.wait_until(lambda: app.navigator.at_table)
        yield "a puzzle of the player's own"

    def _night(self) -> Iterator[str]:
        app = self._app
        app.night.open()
        yield "the plan of a night"
        night = Night((_DICE, _DICE), usual_seats((USUAL_LEVEL,) * 3, 0), short=True)
        app.night.start(night)
        yield "a night's game"
        app.night.show_standings(night)
        yield "a night's standings"
        while not night.over:
            _play_out((night.under_way or night.deal({})).match)
        app.night.show_finale(night)
        yield "a night's end"

    def _island(self) -> Iterator[str]:
        self._app.island.open()
        yield "the island"
        self._app.island.play(_CARDS.id)
        yield "a match on the island"

    def _daily(self) -> Iterator[str]:
        app = self._app
        # A Tuesday's deal is of Sevens, which is soon played out.
        day = today() - timedelta((today().weekday() - TUESDAY) % 7)
        app.daily.open()
        yield "the calendar"
        app.daily.play(day)
        yield "a daily deal"
        mode = app.sessions.mode
        assert mode
        app.sessions.close()
        _play_out(mode.session.match)
        mode.save()
        mode.come_back()
        yield "a daily deal's result"
        app.daily.play(day)
        yield "a daily deal's second try"

    def _puzzles(self) -> Iterator[str]:
        self._app.puzzles.open()
        yield "the puzzles"
        for game_id in PUZZLE_GAMES:
            self._app.puzzles.play(puzzles_of(game_id)[0])
            yield f"a puzzle of {game_id}"

    def _wait_for_the_history(self) -> None:
        page = self._app.navigator.currentWidget()
        assert isinstance(page, HistoryPage | StandingPage)
        self._driver.wait_until(lambda: not page.reading)


def paint(app: App) -> None:
    app.come_to_rest()
    app.window.grab()


def _play_out(match: Match) -> None:
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, match.legal(seat)[0])


def _descendants(kind: type) -> Iterator[type]:
    children: list[type] = kind.__subclasses__()
    for child in children:
        yield child
        yield from _descendants(child)
