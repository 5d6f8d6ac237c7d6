"""The boards that a ceremony is played on: a grid of its own, and the pictures put on it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tablegui.ui.art.pixmaps import Paint, painted
from tablegui.ui.table.scene.look import Layer, Look
from tablegui.ui.table.scene.motion import Motion

HEIGHT, NARROWEST, _WIDEST = 424, 560, 860
# Over the plates, since everyone is on the podium, and under their talk.
BACKDROP, SKY, DECOR, FALLING, PODIUM, WORDS = range(Layer.FLYING - 6, Layer.FLYING)
_BLEED = 6

Item = QGraphicsPixmapItem


class Boards:
    """Stage units run down from the top of `area` and across from its middle."""

    def __init__(self, scene: QGraphicsScene, motion: Motion, look: Look, area: QRectF) -> None:
        self._scene, self._motion, self.look = scene, motion, look
        self.scale = min(area.height() / HEIGHT, area.width() / NARROWEST)
        self.width = min(_WIDEST, area.width() / self.scale)
        self._origin = QPointF(area.center().x(), area.bottom() - HEIGHT * self.scale)
        self._items: list[Item] = []
        self._cues: list[object] = []

    def point(self, at: QPointF) -> QPointF:
        return self._origin + at * self.scale

    def pixels(self, rect: QRectF) -> QRectF:
        return QRectF(self.point(rect.topLeft()), rect.size() * self.scale)

    def units(self, rect: QRectF) -> QRectF:
        share = 1 / self.scale
        return QRectF((rect.topLeft() - self._origin) * share, rect.size() * share)

    def picture(self, size: QSizeF, paint: Paint) -> QPixmap:
        def scaled(painter: QPainter, _pixels: QRectF) -> None:
            painter.scale(self.scale, self.scale)
            paint(painter, QRectF(QPointF(_BLEED, _BLEED), size))

        return painted((size + QSizeF(2, 2) * _BLEED) * self.scale, self.look.ratio, scaled)

    def item(self, layer: int) -> Item:
        item = self._scene.addPixmap(QPixmap())
        item.setZValue(layer)
        item.setShapeMode(Item.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._items.append(item)
        return item

    def dress(self, item: Item, picture: QPixmap) -> None:
        """It then moves, turns and grows about its middle."""
        half = picture.deviceIndependentSize() * 0.5
        item.setPixmap(picture)
        item.setOffset(self.look.snapped(-QPointF(half.width(), half.height())))

    def move(self, item: Item, at: QPointF) -> None:
        item.setPos(self.look.snapped(self.point(at)))

    def cue(self, delay: float, duration: float, step: Callable[[float], None]) -> None:
        self._cues.append(object())
        self._motion.run(self._cues[-1], duration, step, delay)

    def enter(
        self,
        rect: QRectF,
        layer: int,
        paint: Paint,
        delay: float,
        duration: float,
        entrance: Callable[[Item, float], None],
    ) -> Item:
        """Painted only as it comes on, so that no one frame has everything to paint."""
        item = self.item(layer)

        def step(progress: float) -> None:
            if item.pixmap().isNull():
                self.dress(item, self.picture(rect.size(), paint))
            self.move(item, rect.center())
            entrance(item, progress)

        self.cue(delay, duration, step)
        return item

    def clear(self) -> None:
        while self._cues:
            self._motion.stop(self._cues.pop())
        while self._items:
            self._scene.removeItem(self._items.pop())
