"""Tells a click or a key that is meant from a flurry that is left over from playing.

A flurry outlasts any double click, so the window's own guard lets some of it through.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF
from PySide6.QtGui import QCursor, QMouseEvent

from tablegui.ui.widgets.clicks import has_strayed

# Milliseconds: nothing is meant so soon, and after such a lull anything is.
_TOO_SOON, _LULL = 600, 2000
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Guard(QObject):
    """Swallows presses for as long as they keep coming at the same spot.

    It outlasts the ceremony's widgets, which are made anew at every change of size.
    """

    def __init__(self, parent: QObject, now: Callable[[], float]) -> None:
        super().__init__(parent)
        self._now = now
        self.arm()

    def arm(self) -> None:
        self._armed_at = self._last_at = self._now()
        self._cursor = QCursor.pos()
        self._spot: QPoint | None = None

    def meant(self, spot: QPoint | None = None) -> bool:
        """Notes a press at a spot on the screen, or of a key, and judges it."""
        now = self._now()
        lull = now - self._last_at > _LULL
        moved = spot is not None and (
            _apart(QCursor.pos(), self._cursor) or _apart(spot, self._spot)
        )
        self._last_at, self._cursor, self._spot = now, QCursor.pos(), spot
        return now - self._armed_at > _TOO_SOON and (lull or moved)

    def may_skip(self, spot: QPoint | None = None) -> bool:
        """A first press skips the show; one of a flurry that began before it doesn't."""
        first = self._last_at == self._armed_at
        return self.meant(spot) or (first and self._now() - self._armed_at > _TOO_SOON)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES and isinstance(event, QMouseEvent):
            return not self.meant(event.globalPosition().toPoint())
        return False


def _apart(one: QPoint, other: QPoint | None) -> bool:
    return other is not None and has_strayed(QPointF(one), QPointF(other))
