"""Betting chips, seen from above."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.ui.art.palette import GOLD, INK, IVORY
from tablegui.ui.art.sketch import downward, lettering, oval, sketch

_CLAYS = {10: QColor("#2563ad"), 50: QColor("#c02d25"), 100: QColor("#2b2a31")}
_OTHER_CLAY = QColor("#74408f")


def paint_chip(painter: QPainter, rect: QRectF, value: int) -> None:
    clay = _CLAYS.get(value, _OTHER_CLAY)
    with sketch(painter, rect, 100, 100) as art:
        art.fill(oval(0, 0, 50), clay.darker(170))
        art.fill(oval(0, 0, 48), downward(-48, 48, clay.lighter(125), clay.darker(110)))
        for _ in art.around(8):
            art.fill("M-8 -47.3 Q0 -48.7 8 -47.3 L6.5 -37 Q0 -38 -6.5 -37 Z", IVORY)
        art.fill(oval(0, 0, 34), GOLD)
        art.fill(oval(0, 0, 31.5), downward(-32, 32, "#e6dcc2", IVORY, "#fffdf6"))
        art.fit(lettering(str(value)), QRectF(-26, -14, 52, 28), INK)
