"""A thick disc of bone in a wooden rim, on which markers and counters are made."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.ui.art.palette import GOLD
from tablegui.ui.art.sketch import downward, oval, sketch

_SHADOW = QColor(0, 0, 0, 30)
_THICKNESS = 4


def paint_disc(painter: QPainter, rect: QRectF) -> None:
    """Its face fills the middle four fifths of `rect`; its edge and shadow hang a little below."""
    with sketch(painter, rect, 100, 100) as art:
        for spread in (3, 2, 1):
            art.fill(oval(0, _THICKNESS + 1, 47 + spread), _SHADOW)
        art.fill(oval(0, _THICKNESS, 47), "#34170e")
        art.fill(oval(0, 0, 47), downward(-47, 47, "#a3582f", "#74351c", "#5c2815"))
        art.edged(oval(0, 0, 41), downward(-41, 41, "#e9dcbb", "#fbf5e4", "#fffdf6"), GOLD, 1.2)
