"""A glass of tea from the front and a little above, on a grid 100 high about its middle."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from tablegui.ui.art.palette import GOLD, INK, faded
from tablegui.ui.art.sketch import Sketch, blend, oval

RIM_Y, FOOT_Y = -43, 42
RIM_RADIUS, FOOT_RADIUS = 33, 23
# The tea lies between the thick base and a line below the rim.
_EMPTY_Y, _FULL_Y = 33, -32
_FORESHORTENING = 0.2
_WALL = 2.2
_WHITE = QColor("white")
_TEA = ("#8a3d0c", "#e39a2b", "#c8701a", "#6e2c08")


def tea_y(share: float) -> float:
    """Where the surface lies when the glass is so full."""
    return _EMPTY_Y + (_FULL_Y - _EMPTY_Y) * share


def radius_at(y: float) -> float:
    return RIM_RADIUS + (FOOT_RADIUS - RIM_RADIUS) * (y - RIM_Y) / (FOOT_Y - RIM_Y)


def _ring(y: float, inset: float = 0) -> QPainterPath:
    radius = radius_at(y) - inset
    return oval(0, y, radius, radius * _FORESHORTENING)


def _body(top: float, bottom: float, inset: float = 0) -> QPainterPath:
    upper, lower = radius_at(top) - inset, radius_at(bottom) - inset
    path = QPainterPath(QPointF(upper, top))
    depth = upper * _FORESHORTENING
    path.arcTo(-upper, top - depth, 2 * upper, 2 * depth, 0, 180)
    depth = lower * _FORESHORTENING
    path.arcTo(-lower, bottom - depth, 2 * lower, 2 * depth, 180, 180)
    path.closeSubpath()
    return path


def draw_glass(art: Sketch, share: float) -> None:
    left, right = QPointF(-RIM_RADIUS, 0), QPointF(RIM_RADIUS, 0)
    for spread in (0, 2, 4):
        art.fill(oval(3, FOOT_Y + 2, FOOT_RADIUS + 2 + spread, 4.5 + spread / 3), faded(INK, 0.14))
    sheen = (faded(_WHITE, opacity) for opacity in (0.34, 0.1, 0.06, 0.12, 0.28))
    art.edged(_body(RIM_Y, FOOT_Y), blend(left, right, *sheen), faded(_WHITE, 0.55), 0.9)
    art.fill(_body(_EMPTY_Y, FOOT_Y), faded(_WHITE, 0.2))
    art.line(_ring(_EMPTY_Y, _WALL), faded(_WHITE, 0.35), 0.7)
    if share > 0:
        surface = tea_y(share)
        art.fill(_body(surface, _EMPTY_Y, _WALL), blend(left, right, *_TEA))
        art.edged(_ring(surface, _WALL), blend(left, right, "#d8922c", "#f3c262"), "#f8dc9a", 0.7)
    art.fill("M-26 -32 L-20.5 -31 L-15.5 28 L-18.5 27 Z", faded(_WHITE, 0.38))
    art.fill("M24 -31 L26 -31.5 L21.5 8 L20.5 8 Z", faded(_WHITE, 0.25))
    art.line(_ring(RIM_Y), GOLD, 1.6)
