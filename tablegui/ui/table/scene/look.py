"""The scale and style that the table is drawn in, and the painting that its parts share."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tablegui.storage.preferences import Preferences
from tablegui.ui.art.palette import font
from tablegui.ui.art.pixmaps import Paint, blank, smooth_painter
from tablegui.ui.style.repaint_freeze import repaint_freeze

CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROUNDING = 0.01


class Layer:
    CLOTH = -10
    FURNITURE = 0
    PIECES = 100
    CUPS = 900
    PLATES = 950
    HELD_UP = 960
    FLYING = 1000
    CARRIED = 2000
    MARKS = 3000
    SPEECH = 4000


@dataclass(frozen=True)
class Look:
    """All that a picture of the table depends on. It is frozen, so that it can key the caches."""

    # Window pixels to a table unit, and device pixels to a window pixel.
    zoom: float = 1.0
    ratio: float = 1.0
    language: str = "en"
    preferences: Preferences = field(default_factory=Preferences)

    @property
    def text(self) -> float:
        return self.preferences.text_size / 100

    @property
    def anticlockwise(self) -> bool:
        return self.preferences.anticlockwise

    def pixels(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * self.zoom, rect.size() * self.zoom)

    def units(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * (1 / self.zoom), rect.size() * (1 / self.zoom))

    def snapped(self, point: QPointF) -> QPointF:
        """On a device pixel, where a pixmap stays sharp."""
        return QPointF((point * self.ratio).toPoint()) * (1 / self.ratio)


def paint_arrowhead(painter: QPainter, tip: QPointF, colour: QColor) -> None:
    """Points down at `tip`."""
    painter.setPen(QPen(QColor("black"), 1.2))
    painter.setBrush(colour)
    painter.drawPolygon([tip, tip + QPointF(-9, -14), tip + QPointF(9, -14)])


class Picture(QGraphicsPixmapItem):
    """Something painted once for what it shows, so that no frame has to call into Python."""

    BLEED = 8

    def __init__(self, scene: QGraphicsScene, layer: int) -> None:
        super().__init__()
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._key: Hashable = None
        # Where it was last drawn, in table units.
        self.area = QRectF()
        self._steps: Iterator[bool] = iter(())
        scene.addItem(self)

    def draw(self, look: Look, rect: QRectF, key: Hashable, *coats: Paint) -> None:
        """Paints in table units, unless `key` and the size say that nothing has changed.

        What is slow to paint comes in several coats, which can then take a turn each.
        """
        self.area, bleed = rect, QPointF(self.BLEED, self.BLEED)
        self.setPos(look.snapped((rect.topLeft() - bleed) * look.zoom))
        key = (key, look, rect.width(), rect.height())
        if key == self._key:
            return
        self._key = key
        self._steps = self._paint(look, rect.size(), coats)
        self.setTransformOriginPoint((QRectF(QPointF(), rect.size()).center() + bleed) * look.zoom)
        repaint_freeze().defer(self, self._take_step)

    def _take_step(self) -> None:
        if next(self._steps, False):
            repaint_freeze().defer(self, self._take_step)

    def _paint(self, look: Look, size: QSizeF, coats: Sequence[Paint]) -> Iterator[bool]:
        pixmap = blank((size + QSizeF(2, 2) * self.BLEED) * look.zoom, look.ratio)
        for coat in coats:
            with smooth_painter(pixmap) as painter:
                painter.scale(look.zoom, look.zoom)
                painter.translate(self.BLEED, self.BLEED)
                coat(painter, QRectF(QPointF(), size))
            yield True
        self.setPixmap(pixmap)

    def remove(self) -> None:
        if scene := self.scene():
            scene.removeItem(self)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def fitted(text: str, size: float, width: float, bold: bool = False) -> float:
    """The size at which it fits, or the smallest that is worth reading."""
    smallest = size * 0.66
    while size - 1 >= smallest and text_width(text, size, bold) > width + _ROUNDING:
        size -= 1
    return size


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRED,
    bold: bool = False,
) -> None:
    """One line of plain text, made smaller to fit, and cut short only as a last resort."""
    draw_line(
        painter, rect, text, font(fitted(text, size, rect.width(), bold), bold), colour, align
    )


def draw_line(
    painter: QPainter,
    rect: QRectF,
    text: str,
    lettering: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag,
) -> None:
    painter.setFont(lettering)
    painter.setPen(colour)
    metrics = QFontMetricsF(painter.font())
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | None,
    edge: QColor | None = None,
    thickness: float = 1.0,
) -> None:
    painter.setPen(QPen(edge, thickness) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def centred_on(point: QPointF, size: QSizeF) -> QRectF:
    return QRectF(point - QPointF(size.width(), size.height()) * 0.5, size)
