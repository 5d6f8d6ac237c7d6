"""Stamps the book as the player plays. Lessons earn nothing."""

from typing import TYPE_CHECKING

from tablegui.core.events import Achieved, Event, Finished
from tablegui.storage.stamps import Stamps

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow


class Stamping:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._stamps = Stamps(window.settings)
        window.table.own_move.connect(self._tried)
        window.table.shown.connect(self._notice)

    def _tried(self) -> None:
        if self._window.session and not self._window.in_lesson:
            self._stamps.earn(self._window.session.match.game)

    def _notice(self, event: Event) -> None:
        session = self._window.session
        if session is None or self._window.in_lesson:
            return
        if isinstance(event, Achieved) and event.seat == session.seat:
            self._stamps.earn(session.match.game, event.feat)
        # Where every move plays itself, sitting through a hand is trying the game.
        if isinstance(event, Achieved | Finished):
            self._tried()
