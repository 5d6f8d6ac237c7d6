"""The ink, the colours and the small motifs that the figures share."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QLinearGradient, QPainterPath, QPolygonF

from tablegui.ui.art.sketch import Paint, Shape, Sketch, downward, oval

GRID = 120
LINE = "#43201a"
RED = "#d9322a"
DEEP_RED = "#a31a1a"
YELLOW = "#f8cb4a"
AMBER = "#e0921f"
CREAM = "#fff8e6"
GREEN = "#3fa37c"
BLUSH = "#70f0605a"
SHINE = "#90ffffff"
WEIGHT = 2.2


def gilt(top: float, bottom: float) -> QLinearGradient:
    return downward(top, bottom, "#fff0a8", YELLOW, AMBER)


def lacquer(top: float, bottom: float) -> QLinearGradient:
    return downward(top, bottom, "#f0513a", RED, DEEP_RED)


def inked(art: Sketch, shape: Shape, paint: Paint, weight: float = WEIGHT) -> None:
    art.edged(shape, paint, LINE, weight)


def limb(art: Sketch, shape: Shape, paint: Paint, width: float) -> None:
    """A thick line with an outline."""
    art.line(shape, LINE, width + 2 * WEIGHT)
    art.line(shape, paint, width)


def cloud_of(art: Sketch, puffs: list[QPainterPath], paint: Paint, edge: Paint = LINE) -> None:
    """Overlapping shapes within one outline."""
    for puff in puffs:
        art.line(puff, edge, 2 * WEIGHT)
    for puff in puffs:
        art.fill(puff, paint)


def eye(art: Sketch, x: float, y: float, radius: float = 3.2) -> None:
    art.fill(oval(x, y, radius, radius * 1.2), LINE)
    art.fill(oval(x + radius * 0.3, y - radius * 0.45, radius * 0.38), "white")


def blossom(art: Sketch, x: float, y: float, radius: float, paint: Paint, heart: Paint) -> None:
    """A plum blossom."""
    with art.at(x, y, radius):
        for _ in art.around(5):
            art.fill(oval(0, -0.58, 0.42), paint)
        art.fill(oval(0, 0, 0.27), heart)


def star(points: int, outer: float, inner: float) -> QPainterPath:
    corners = []
    for corner in range(2 * points):
        radius, angle = inner if corner % 2 else outer, pi * corner / points
        corners.append(QPointF(radius * sin(angle), -radius * cos(angle)))
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path
