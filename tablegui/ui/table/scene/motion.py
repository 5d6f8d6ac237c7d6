"""One clock for everything that moves. It stops when nothing does."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

FRAME_MILLISECONDS = 16


def eased(progress: float) -> float:
    rest = 1 - progress
    return 1 - rest * rest * rest


@dataclass(slots=True)
class _Tween:
    start: float
    end: float
    step: Callable[[float], None]


class Motion(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # How long things take beside the usual; at 0 they happen at once.
        self.pace = 1.0
        self._tweens: dict[Hashable, _Tween] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return bool(self._tweens)

    def is_moving(self, key: Hashable) -> bool:
        return key in self._tweens

    def now(self) -> float:
        return self._clock.nsecsElapsed() / 1e6

    def run(
        self, key: Hashable, duration: float, step: Callable[[float], None], delay: float = 0
    ) -> None:
        """Calls `step` from 0 to exactly 1, in place of any motion with the same key."""
        self._tweens.pop(key, None)
        if self.pace == 0 or duration + delay == 0:
            step(1.0)
            return
        start = self.now() + delay * self.pace
        self._tweens[key] = _Tween(start, start + duration * self.pace, step)
        if not self._timer.isActive():
            self._timer.start()

    def later(self, delay: float, act: Callable[[], None]) -> None:
        self.run(object(), 0, lambda progress: act(), delay)

    def stop(self, key: Hashable) -> None:
        self._tweens.pop(key, None)

    def remaining(self) -> float:
        ends = (tween.end for tween in self._tweens.values())
        return max(0.0, max(ends, default=0.0) - self.now())

    def finish(self) -> None:
        while self._tweens:
            self.advance_to(float("inf"))

    def advance_to(self, time: float) -> None:
        for key, tween in [each for each in self._tweens.items() if each[1].start <= time]:
            if self._tweens.get(key) is not tween:
                continue
            if time >= tween.end:
                del self._tweens[key]
                tween.step(1.0)
            else:
                tween.step((time - tween.start) / (tween.end - tween.start))
        if not self._tweens:
            self._timer.stop()

    def _tick(self) -> None:
        self.advance_to(self.now())
