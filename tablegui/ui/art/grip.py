"""The hand that holds a fan of cards, as it looks from across the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.ui.art.portraits import skin_colour, sleeve_colour
from tablegui.ui.art.sketch import oval, sketch

_CUFF = "M-27 24 Q0 14 27 24 L29 44 Q0 54 -29 44 Z"
_HAND = (
    "M-30 -8 C-34 -26 -18 -30 0 -28 C22 -32 35 -24 31 -4 C30 14 22 27 0 28 C-22 27 -28 12 -30 -8 Z"
)
_FINGERS = "M-14 -27 Q-17 -16 -14 -6 M1 -28 Q-1 -16 1 -5 M16 -28 Q16 -16 15 -6"


def paint_grip(painter: QPainter, rect: QRectF, portrait: str) -> None:
    skin, sleeve = QColor(skin_colour(portrait)), QColor(sleeve_colour(portrait))
    with sketch(painter, rect, 100, 100) as art:
        art.fill(oval(0, 6, 35, 36), "#30000000")
        art.edged(_HAND, skin, skin.darker(150), 2.5)
        art.line(_FINGERS, skin.darker(140), 2.5)
        art.edged(_CUFF, sleeve, sleeve.darker(150), 2.5)
