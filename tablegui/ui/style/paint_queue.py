"""Spreads slow work over turns of the event loop, so that no frame or key waits for all of it."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal
from shiboken6 import Shiboken

Job = Callable[[], object]

# A turn starts no further job once it has lasted this long.
TURN_MS = 6


class PaintQueue(QObject):
    emptied = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # Each job and the widget or item that it works on, in the order asked.
        self._waiting: dict[Job, object] = {}
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._take_turn)

    def ask(self, owner: object, job: Job) -> None:
        """A job that is already waiting is done once, and one whose owner has gone is not done."""
        self._waiting[job] = owner
        if not self._timer.isActive():
            self._timer.start()

    def forget(self, job: Job) -> None:
        self._waiting.pop(job, None)

    def finish(self) -> None:
        while self._timer.isActive():
            self._take_turn()

    def _take_turn(self) -> None:
        turn = QElapsedTimer()
        turn.start()
        while self._waiting:
            job = next(iter(self._waiting))
            if Shiboken.isValid(self._waiting.pop(job)):
                job()
            if turn.elapsed() >= TURN_MS:
                # Started afresh, so that all that has come due goes first, even after the last job.
                self._timer.start()
                return
        self._timer.stop()
        self.emptied.emit()
