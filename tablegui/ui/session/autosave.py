"""Saves the match at the table as it is played."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

# Moves that come quickly are saved together.
_DELAY_MS = 250


class Autosave(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._write: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.now)

    def follow(self, write: Callable[[], None] | None) -> None:
        """Saves what is owed, and from then on saves by `write`. None saves nothing."""
        self.flush()
        self._write = write

    def soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def now(self) -> None:
        self._timer.stop()
        if self._write:
            self._write()

    def flush(self) -> None:
        if self._timer.isActive():
            self.now()
