"""Keeps the board beside a puzzle for as long as it is at the table, and tells it what happens."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from tablegui.progress.puzzles.collection import Puzzle
from tablegui.progress.puzzles.marks import Marks
from tablegui.progress.puzzles.mistakes import Mistake
from tablegui.ui.coach.tutor import Tutor
from tablegui.ui.pages.puzzles.board import Board
from tablegui.ui.pages.puzzles.sitting import Props, Sitting
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.table.choice import Choice


class Venue(QObject):
    def __init__(
        self,
        sessions: Sessions,
        tutor: Tutor,
        marks: Marks,
        show_list: Callable[[], object],
        onward: Callable[[Puzzle | Mistake], Choice | None],
    ) -> None:
        super().__init__(sessions.table)
        self._sessions, self._drawer = sessions, tutor.drawer
        self.board = Board(sessions.table)
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(self._on_timeout)
        self.props = Props(
            sessions, self.board, tutor.coach, marks, timer, show_list, tutor.teach, onward
        )
        self._sitting: Sitting | None = None
        sessions.opened.connect(self._on_opened)
        sessions.navigator.leaving.connect(self._on_leaving)
        sessions.navigator.turned.connect(self._place_board)
        sessions.table.own_move.connect(self._on_own_move)
        sessions.table.refreshed.connect(self._on_refresh)

    def _on_opened(self, mode: object) -> None:
        if isinstance(mode, Sitting):
            self._sitting = mode
            self._place_board()
            mode.begin()

    def _on_leaving(self) -> None:
        if self._sitting:
            self._sitting.stop()
            self.board.forget()
        self._sitting = None

    def _place_board(self) -> None:
        if self._sitting and self._sessions.navigator.at_table:
            self._drawer.pin(self.board, self._sitting.heading)
        else:
            self._drawer.unpin()

    def _on_own_move(self) -> None:
        if self._sitting:
            self._sitting.on_own_move()

    def _on_timeout(self) -> None:
        if self._sitting:
            self._sitting.on_timeout()

    def _on_refresh(self) -> None:
        if self._sitting and self._sitting is self._sessions.mode:
            self._sitting.on_refresh()
