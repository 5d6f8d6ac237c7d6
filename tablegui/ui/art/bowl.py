"""A blue-and-white porcelain bowl from above. Lengths are in radii of the bowl's rim."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QConicalGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

# Shares of the rect's width: the circle in which dice may lie, and the bowl itself.
BOWL_FLOOR = 0.7
BOWL_RIM = 0.92

COBALT = QColor("#1f438f")
WASH = QColor(62, 104, 184, 120)
GLAZE = QColor("#f4f7f8")
ORIGIN = QPointF(0, 0)


def _paint_body(painter: QPainter) -> None:
    _paint_shadow(painter)
    _disc(painter, 1, GLAZE)
    _paint_border(painter)


def _paint_flowers(painter: QPainter) -> None:
    _around(painter, 6, _paint_lotus_scroll)
    _paint_medallion(painter)


def _paint_shine(painter: QPainter) -> None:
    _paint_light(painter)
    _paint_lip(painter)


def _paint_coat(coat: Callable[[QPainter], None], painter: QPainter, rect: QRectF) -> None:
    radius = min(rect.width(), rect.height()) * BOWL_RIM / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(QRectF(rect).center())
    painter.scale(radius, radius)
    coat(painter)
    painter.restore()


# One over another they make the bowl, centred in a square rect that also holds its shadow.
BOWL_COATS = tuple(
    partial(_paint_coat, coat) for coat in (_paint_body, _paint_flowers, _paint_shine)
)


def _disc(
    painter: QPainter, radius: float, fill: QColor | QBrush, centre: QPointF = ORIGIN
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(centre, radius, radius)


def _ring(painter: QPainter, radius: float, width: float, ink: QColor | QBrush = COBALT) -> None:
    painter.setPen(QPen(ink, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(ORIGIN, radius, radius)


def _line(ink: QColor | QBrush, width: float) -> QPen:
    return QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def _around(painter: QPainter, count: int, motif: Callable[[QPainter], None]) -> None:
    for index in range(count):
        painter.save()
        painter.rotate(360 * index / count)
        motif(painter)
        painter.restore()


def _polar(radius: float, degrees: float) -> QPointF:
    """A point measured clockwise from the top."""
    angle = math.radians(degrees)
    return QPointF(radius * math.sin(angle), -radius * math.cos(angle))


def _petal(painter: QPainter, foot: QPointF, degrees: float, length: float, width: float) -> None:
    """An outlined petal or leaf, with the wash pooling at its tip."""
    painter.save()
    painter.translate(foot)
    painter.rotate(degrees)
    petal = QPainterPath(ORIGIN)
    petal.cubicTo(-width, -0.35 * length, -0.6 * width, -0.75 * length, 0, -length)
    petal.cubicTo(0.6 * width, -0.75 * length, width, -0.35 * length, 0, 0)
    wash = QLinearGradient(0, 0, 0, -length)
    wash.setStops([(0, QColor("#e3ebf7")), (0.5, QColor("#86a4d8")), (1, QColor("#2c55a6"))])
    painter.setBrush(wash)
    painter.setPen(_line(COBALT, 0.005))
    painter.drawPath(petal)
    painter.restore()


def _paint_shadow(painter: QPainter) -> None:
    centre, radius = QPointF(0.015, 0.03), 1.055
    shadow = QRadialGradient(centre, radius)
    shadow.setStops(
        [(0.88, QColor(0, 0, 0, 170)), (0.96, QColor(0, 0, 0, 50)), (1, QColor(0, 0, 0, 0))]
    )
    _disc(painter, radius, QBrush(shadow), centre)


def _paint_border(painter: QPainter) -> None:
    """A key fret (回紋), white on blue, under the lip."""
    _ring(painter, 0.895, 0.105)
    _ring(painter, 0.825, 0.007)
    keys = 36
    pitch = 360 / keys
    # One key, as (along, outward) on a grid of 5 by 4.
    turns = ((0, 0), (0, 4), (4, 4), (4, 1.33), (2.6, 1.33), (2.6, 2.66), (1.3, 2.66), (1.3, 0))
    fret = QPainterPath(_polar(0.862, 0))
    for key in range(keys):
        for along, outward in turns:
            fret.lineTo(_polar(0.862 + 0.0165 * outward, pitch * (key + along / 5.3)))
    fret.closeSubpath()
    painter.strokePath(fret, _line(QColor("#e4ecf8"), 0.0095))


def _paint_lotus_scroll(painter: QPainter) -> None:
    """One sixth of a winding lotus (纏枝蓮): a flower, and the stem that leads to the next."""
    stem = QPainterPath(_polar(0.63, 0))
    stem.cubicTo(_polar(0.59, 14), _polar(0.66, 20), _polar(0.73, 27))
    stem.cubicTo(_polar(0.81, 35), _polar(0.81, 46), _polar(0.71, 46))
    stem.cubicTo(_polar(0.65, 45), _polar(0.66, 37), _polar(0.705, 38))
    stem.moveTo(_polar(0.675, 21))
    stem.cubicTo(_polar(0.7, 30), _polar(0.56, 40), _polar(0.63, 60))
    painter.strokePath(stem, _line(COBALT, 0.009))
    _disc(painter, 0.014, COBALT, _polar(0.71, 39))
    _petal(painter, _polar(0.66, 19), 12, 0.125, 0.042)
    _petal(painter, _polar(0.715, 25), 5, 0.085, 0.03)
    _petal(painter, _polar(0.655, 29), 215, 0.085, 0.032)
    _petal(painter, _polar(0.76, 44), 112, 0.085, 0.03)
    for lean, length in ((92, 0.115), (60, 0.135), (30, 0.15)):
        for side in (-1, 1):
            _petal(painter, _polar(0.635, 0), side * lean, length, 0.046)
    _petal(painter, _polar(0.635, 0), 0, 0.165, 0.058)
    _disc(painter, 0.016, COBALT, _polar(0.635, 0))


def _paint_medallion(painter: QPainter) -> None:
    """A chrysanthemum in a double ring, kept pale because the dice lie on it."""
    opacity = painter.opacity()
    painter.setOpacity(opacity * 0.7)
    _ring(painter, 0.535, 0.01)
    _ring(painter, 0.513, 0.005)
    painter.setOpacity(opacity * 0.3)
    _around(painter, 16, lambda brush: _petal(brush, _polar(0.15, 11.25), 11.25, 0.16, 0.046))
    _around(painter, 16, lambda brush: _petal(brush, _polar(0.05, 0), 0, 0.15, 0.03))
    _disc(painter, 0.04, WASH)
    _ring(painter, 0.04, 0.006)
    painter.setOpacity(opacity)


def _paint_light(painter: QPainter) -> None:
    """The hollow: shade under the wall nearest the lamp, and the lamp's glint opposite."""
    # A cool floor sets off ivory dice.
    hollow = QRadialGradient(QPointF(0.1, 0.16), 1.16)
    hollow.setStops(
        [
            (0, QColor(120, 165, 195, 50)),
            (0.36, QColor(105, 148, 182, 70)),
            (0.52, QColor(80, 115, 155, 58)),
            (0.68, QColor(50, 78, 120, 62)),
            (0.84, QColor(28, 46, 86, 118)),
            (1, QColor(10, 20, 48, 175)),
        ]
    )
    _disc(painter, 0.97, QBrush(hollow))
    # The soft edge of the shadow that the near wall casts on the floor.
    cast = QRadialGradient(QPointF(0.17, 0.25), 1.05)
    cast.setStops([(0.8, QColor(20, 38, 80, 0)), (1, QColor(20, 38, 80, 48))])
    _disc(painter, 0.97, QBrush(cast))
    glint = QConicalGradient(ORIGIN, -95)
    clear = QColor(255, 255, 255, 0)
    glint.setStops([(0, clear), (0.11, QColor(255, 255, 255, 26)), (0.22, clear), (1, clear)])
    for width in (0.3, 0.24, 0.18, 0.12, 0.06):
        _ring(painter, 0.74, width, QBrush(glint))
    for sweep in (34, 28, 22, 16, 10):
        painter.setPen(_line(QColor(255, 255, 255, 52), 0.008 + sweep / 1100))
        streak, circle = QPainterPath(), QRectF(-0.8, -0.8, 1.6, 1.6)
        streak.arcMoveTo(circle, -55 - sweep / 2)
        streak.arcTo(circle, -55 - sweep / 2, sweep)
        painter.drawPath(streak)


def _paint_lip(painter: QPainter) -> None:
    lip = QLinearGradient(-0.6, -0.8, 0.6, 0.8)
    lip.setStops([(0, QColor("#ffffff")), (1, QColor("#d3dce4"))])
    _ring(painter, 0.957, 0.012, QColor(20, 35, 70, 70))
    _ring(painter, 0.98, 0.04, QBrush(lip))
    _ring(painter, 0.996, 0.009, QColor("#b8964e"))
