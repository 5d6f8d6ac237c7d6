"""Stamps the book as the player plays. Lessons earn nothing."""

from typing import TYPE_CHECKING

from tablegui.core.events import Achieved, Event, Finished
from tablegui.storage.stamps import Stamps

if TYPE_CHECKING:
    from tablegui.ui.window import MainWindow


class Stamping:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._stamps = Stamps(window.settings)
        window.table.own_move.connect(self._tried)
        window.table.shown.connect(self._notice)

    def _tried(self) -> None:
        if self._window.sitting and not self._window.in_lesson:
            self._stamps.earn(self._window.sitting.match.game)

    def _notice(self, event: Event) -> None:
        sitting = self._window.sitting
        if sitting is None or self._window.in_lesson:
            return
        if isinstance(event, Achieved) and event.seat == sitting.seat:
            self._stamps.earn(sitting.match.game, event.feat)
        # Where every move plays itself, sitting through a hand is trying the game.
        if isinstance(event, Achieved | Finished):
            self._tried()
