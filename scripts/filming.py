"""Films the real window on a virtual clock, so that nothing is waited for and no frame is late."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, QTimerEvent
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import Shiboken

from tablegui.ui.art.palette import INK, IVORY, font
from tablegui.ui.table.scene.motion import FRAME_MILLISECONDS, Motion

COLUMNS = 2
CELL_WIDTH = 960
GUTTER = 6
TITLE_HEIGHT = 34


class Clock:
    """While it is installed, timers fire only as it is wound on. No event loop may run."""

    def __init__(self) -> None:
        self.now = 0.0
        self._due: dict[QTimer, float] = {}

    @contextmanager
    def installed(self) -> Iterator[None]:
        really_start = QTimer.start

        def start(timer: QTimer, *milliseconds: int) -> None:
            really_start(timer, *milliseconds)
            self._due[timer] = self.now + timer.interval()

        with patch.object(QTimer, "start", start), patch.object(Motion, "now", lambda _: self.now):
            yield

    def wind(self, milliseconds: float, until: Callable[[], object] = lambda: False) -> None:
        end = self.now + milliseconds
        while self.now < end and not until():
            self.now = min(end, self.now + FRAME_MILLISECONDS)
            for timer in list(self._due):
                self._fire_if_due(timer)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            for kind in (QEvent.Type.MetaCall, QEvent.Type.LayoutRequest):
                QApplication.sendPostedEvents(None, kind)

    def _fire_if_due(self, timer: QTimer) -> None:
        if not (Shiboken.isValid(timer) and timer.isActive()):
            del self._due[timer]
        elif self._due[timer] <= self.now:
            self._due[timer] = self.now + timer.interval()
            QApplication.sendEvent(timer, QTimerEvent(timer.timerId()))


class Shot(NamedTuple):
    milliseconds: float
    image: QImage


def film(clock: Clock, window: QWidget, times: Sequence[float]) -> list[Shot]:
    """A picture at each of these times from now."""
    start, shots = clock.now, []
    for time in times:
        clock.wind(start + time - clock.now)
        QApplication.sendPostedEvents()
        shots.append(Shot(time, window.grab().toImage()))
    return shots


def strip_of(title: str, shots: Sequence[Shot]) -> QImage:
    smoothly = Qt.TransformationMode.SmoothTransformation
    cells = [shot.image.scaledToWidth(CELL_WIDTH, smoothly) for shot in shots]
    across, down = CELL_WIDTH + GUTTER, cells[0].height() + GUTTER
    height = TITLE_HEIGHT + down * ceil(len(cells) / COLUMNS) - GUTTER
    strip = QImage(across * COLUMNS - GUTTER, height, QImage.Format.Format_RGB32)
    strip.fill(IVORY)
    with QPainter(strip) as painter:
        painter.setFont(font(20, bold=True))
        painter.setPen(INK)
        painter.drawText(10, 24, title)
        painter.setFont(font(14))
        for index, (shot, cell) in enumerate(zip(shots, cells, strict=True)):
            x, y = index % COLUMNS * across, TITLE_HEIGHT + index // COLUMNS * down
            painter.drawImage(x, y, cell)
            label = QRect(x + CELL_WIDTH // 2 - 40, y, 80, 20)
            painter.fillRect(label, IVORY)
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, f"{shot.milliseconds:.0f} ms")
    return strip
