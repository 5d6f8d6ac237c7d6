"""Stamps the book as the player plays, in the modes that count."""

from PySide6.QtCore import QObject

from tablegui.core.events import Achieved, Event, Finished
from tablegui.storage.stamps import Stamps
from tablegui.ui.session.table_page import TablePage


class Stamping(QObject):
    def __init__(self, table: TablePage, stamps: Stamps) -> None:
        super().__init__(table)
        self._table = table
        self._stamps = stamps
        table.own_move.connect(self._tried)
        table.shown.connect(self._notice)

    def _tried(self) -> None:
        if (mode := self._table.mode) and mode.counts:
            self._stamps.earn(mode.session.match.game)

    def _notice(self, event: Event) -> None:
        mode, director = self._table.mode, self._table.director
        # What the computer does in the player's seat is no feat of theirs.
        if director and director.autoplay:
            return
        if mode and mode.counts and isinstance(event, Achieved) and event.seat == mode.session.seat:
            self._stamps.earn(mode.session.match.game, event.feat)
        # Where every move plays itself, sitting through a hand is trying the game.
        if isinstance(event, Achieved | Finished):
            self._tried()
