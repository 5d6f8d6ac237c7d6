"""Does slow work a little at a time, and only while nothing on the table moves."""

from collections.abc import Iterator

from PySide6.QtCore import QElapsedTimer, QObject, QTimer

from tablegui.ui.table.scene.motion import FRAME_MILLISECONDS, Motion

# A turn of the event loop starts no further step once it has lasted so many milliseconds.
_TURN = 3


class Preparation(QObject):
    def __init__(self, parent: QObject, motion: Motion) -> None:
        super().__init__(parent)
        self._motion = motion
        self._steps: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_turn)

    def begin(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._timer.start(FRAME_MILLISECONDS)

    def finish(self) -> None:
        for _ in self._steps:
            pass
        self.stop()

    def stop(self) -> None:
        self._timer.stop()
        self._steps = iter(())

    def _take_turn(self) -> None:
        if self._motion.moving:
            self._timer.start(FRAME_MILLISECONDS)
            return
        turn = QElapsedTimer()
        turn.start()
        for _ in self._steps:
            if turn.elapsed() >= _TURN:
                self._timer.start(1)
                return
