"""Ties the history and the stamp book to the window."""

import threading
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from tablegui.core.messages import cmsg, msg
from tablegui.storage.history import History
from tablegui.storage.session import Session
from tablegui.storage.stamps import Stamps
from tablegui.storage.statistics import ALL, Scope
from tablegui.ui.pages.history.page import HistoryPage
from tablegui.ui.pages.history.stamp_book import StampBook

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow


class Archive(QObject):
    # The index has been checked against the records. Says whether it changed.
    caught_up = Signal(bool)

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._reader: threading.Thread | None = None
        window.closing.connect(self._close)

    @cached_property
    def history(self) -> History:
        return History(self._window.folder.path)

    def show_history(self) -> None:
        """Of the game in hand, if there is one."""
        game, session = self._window.game, self._window.session
        aided = bool(session and session.aided and session.match.over)
        self._show(Scope(game.id if game else ALL, ALL, aided))

    def show_stamps(self) -> None:
        book = StampBook(Stamps(self._window.settings))
        book.play.connect(self._window.play)
        self._window.go_to(book, msg("Stamp book"))

    def _show(self, scope: Scope, row: int = 0) -> HistoryPage:
        page = HistoryPage(self.history, scope, row)
        page.review.connect(partial(self._review, page))
        self.caught_up.connect(page.caught_up)
        self._window.go_to(page, cmsg("menu", "History"))
        QTimer.singleShot(0, page, self._start_reading)
        return page

    def _start_reading(self) -> None:
        self._reader = threading.Thread(target=self._read, args=(self._reader,), name="history")
        self._reader.start()

    def _read(self, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        self._window.folder.flush()
        self.caught_up.emit(self.history.catch_up())

    def _review(self, page: HistoryPage, name: str, hand: int | None) -> None:
        self._window.record_files.read(self.history.records / name, partial(self._open, page, hand))

    def _open(self, page: HistoryPage, hand: int | None, session: Session) -> None:
        logs = session.match.logs
        if hand is not None and hand + 1 < len(logs):
            session.match = session.match.branch(logs[hand + 1].moves_before)
        scope, row = page.scope, max(0, page.matches.currentRow())
        self._window.tutor.review(session, then=lambda: self._show(scope, row).matches.setFocus())

    def _close(self) -> None:
        if self._reader:
            self.history.interrupt()
            self._reader.join()
            self.history.close()
            self._reader = None
