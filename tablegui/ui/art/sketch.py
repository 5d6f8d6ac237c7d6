"""A small drawing vocabulary: shapes in SVG path notation, on a grid that fits any rectangle."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPainterPath, QPen

from tablegui.ui.art.palette import font

Paint = QColor | QGradient | str
Shape = QPainterPath | str

_LETTERING_PIXELS = 100


@cache
def _parse(notation: str) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", notation):
        numbers = [float(word) for word in text.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            path.moveTo(*points)
        elif command == "L":
            for point in points:
                path.lineTo(point)
        elif command == "Q":
            path.quadTo(*points)
        elif command == "C":
            path.cubicTo(*points)
        else:
            path.closeSubpath()
    return path


def outline(shape: Shape) -> QPainterPath:
    """A path from absolute M, L, Q, C and Z commands."""
    return QPainterPath(_parse(shape)) if isinstance(shape, str) else shape


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius_y or radius)
    return path


def rounded(rect: QRectF, radius: float, inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    return path


def lettering(text: str, serif: bool = False) -> QPainterPath:
    """The outline of bold text, at a nominal size, for `Sketch.fit`."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font(_LETTERING_PIXELS, bold=True, serif=serif), text)
    return path


def blend(start: QPointF, end: QPointF, *colours: QColor | str) -> QLinearGradient:
    """A gradient through evenly spaced colours."""
    gradient = QLinearGradient(start, end)
    for position, colour in enumerate(colours):
        gradient.setColorAt(position / (len(colours) - 1), QColor(colour))
    return gradient


def downward(top: float, bottom: float, *colours: QColor | str) -> QLinearGradient:
    return blend(QPointF(0, top), QPointF(0, bottom), *colours)


@cache
def _named_brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


def _brush(paint: Paint) -> QBrush:
    return _named_brush(paint) if isinstance(paint, str) else QBrush(paint)


class Sketch:
    """Draws in grid units, and leaves the painter's pen and brush alone."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def fill(self, shape: Shape, paint: Paint) -> None:
        self.painter.fillPath(outline(shape), _brush(paint))

    def line(self, shape: Shape, paint: Paint, width: float) -> None:
        pen = QPen(_brush(paint), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.painter.strokePath(outline(shape), pen)

    def edged(self, shape: Shape, paint: Paint, edge: Paint, width: float) -> None:
        self.fill(shape, paint)
        self.line(shape, edge, width)

    def clip(self, shape: Shape) -> None:
        self.painter.setClipPath(outline(shape), Qt.ClipOperation.IntersectClip)

    def fit(self, shape: QPainterPath, box: QRectF, paint: Paint) -> None:
        """Fill a shape, centred in `box` and as large as its proportions allow."""
        bounds = shape.boundingRect()
        if bounds.isEmpty():
            return
        scale = min(box.width() / bounds.width(), box.height() / bounds.height())
        with self.at(box.center().x(), box.center().y(), scale):
            self.fill(shape.translated(-bounds.center()), paint)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw about another origin. A clip that is set inside ends with the block."""
        self.painter.save()
        try:
            self.painter.translate(x, y)
            self.painter.rotate(turn)
            self.painter.scale(scale, scale)
            yield
        finally:
            self.painter.restore()

    def both_sides(self) -> Iterator[None]:
        """Run a loop's body twice, the second time mirrored about x = 0."""
        for _ in range(2):
            yield
            self.painter.scale(-1, 1)

    def around(self, times: int) -> Iterator[int]:
        """Run a loop's body at even turns about the origin."""
        for step in range(times):
            yield step
            self.painter.rotate(360 / times)


@contextmanager
def sketch(painter: QPainter, rect: QRectF, width: float, height: float) -> Iterator[Sketch]:
    """A grid of `width` by `height` units that fills `rect`, with its origin at the centre."""
    rect = QRectF(rect)
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        painter.scale(rect.width() / width, rect.height() / height)
        yield Sketch(painter)
    finally:
        painter.restore()
