"""A button's scene, which is painted in a later turn so that the window never waits for it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from tablegui.ui.art.cards import DeckStyle
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue


class LatePicture:
    def __init__(self, owner: QWidget, paint_queue: PaintQueue) -> None:
        self._owner = owner
        self._paint_queue = paint_queue
        self._pixmap = QPixmap()
        self._scene = ""
        self._size = QSize()
        self._painted_as: object = None

    def paint(self, painter: QPainter, box: QRectF, scene: str) -> None:
        """Meanwhile, the same scene at another size stands in for it."""
        if scene != self._scene:
            self._pixmap, self._painted_as = QPixmap(), None
        place = box.toRect()
        self._scene, self._size = scene, place.size()
        if self._painted_as == self._wanted():
            painter.drawPixmap(place.topLeft(), self._pixmap)
        else:
            painter.drawPixmap(place, self._pixmap)
            self._paint_queue.ask(self._owner, self._catch_up)

    def _wanted(self) -> tuple[QSize, float, DeckStyle, bool]:
        chosen = theme.preferences()
        return self._size, self._owner.devicePixelRatioF(), deck_style(chosen), chosen.high_contrast

    def _catch_up(self) -> None:
        from tablegui.ui.pages.lobby.scenes.painting import scene_pixmap

        self._painted_as = wanted = self._wanted()
        self._pixmap = scene_pixmap(self._scene, *wanted)
        self._owner.update()
