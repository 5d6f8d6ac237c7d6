"""Paints the tiles' pictures one at a time, between frames, so that no frame waits for them all."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Easel(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: list[Callable[[], None]] = []
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._paint_next)

    def ask(self, paint: Callable[[], None]) -> None:
        if paint not in self._waiting:
            self._waiting.append(paint)
            self._timer.start()

    def finish(self) -> None:
        while self._waiting:
            self._paint_next()

    def _paint_next(self) -> None:
        paint = self._waiting.pop(0)
        if not self._waiting:
            self._timer.stop()
        paint()
