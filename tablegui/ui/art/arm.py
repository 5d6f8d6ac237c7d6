"""An arm that reaches across the table, palm down."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.ui.art.palette import faded
from tablegui.ui.art.portraits import skin_colour, sleeve_colour
from tablegui.ui.art.sketch import Sketch, blend

# The palm is about the origin and the fingers point right. A card is 100 wide.
ARM_BOUNDS = QRectF(-250, -62, 336, 116)

_HAND = (
    "M-74 -21 L-40 -22 C-32 -26 -24 -33 -16 -42 L2 -56 C10 -61 19 -52 13 -45 L0 -30 "
    "L24 -30 L64 -35 C75 -36 77 -22 66 -20 L32 -15 L74 -14 C85 -13 85 1 74 1 L33 1 "
    "L68 7 C79 9 76 22 66 21 L28 16 L52 28 C61 33 55 44 46 40 L12 29 "
    "C-8 32 -26 28 -40 22 L-74 22 Z"
)
_KNUCKLES = "M12 -25 Q16 -22 13 -18 M17 -11 Q21 -7 17 -3 M15 4 Q19 8 15 11 M9 17 Q12 21 8 23"
_NAILS = "M63 -28 L68 -28.5 M72 -6.5 L77 -6.5 M65 13.5 L70 14.5 M47 33 L51 35 M4 -49 L7 -52"
_SLEEVE = "M-250 -38 L-72 -29 L-72 30 L-250 39 Z"
_CUFF = "M-78 -30 L-60 -28 Q-54 0 -60 29 L-78 31 Q-72 0 -78 -30 Z"
_SHADOW = QColor(0, 0, 0, 70)


def paint_arm(painter: QPainter, portrait: str) -> None:
    skin, sleeve = skin_colour(portrait), sleeve_colour(portrait)
    art = Sketch(painter)
    elbow, wrist = QPointF(ARM_BOUNDS.left(), 0), QPointF(-72, 0)
    with art.at(2, 5):
        art.fill(_HAND, _SHADOW)
    art.edged(_HAND, skin, skin.darker(160), 2)
    art.line(_KNUCKLES, skin.darker(125), 1.6)
    art.line(_NAILS, skin.lighter(118), 7)
    art.fill(_SLEEVE, blend(elbow, wrist, faded(sleeve, 0), sleeve, sleeve, sleeve))
    art.edged(_CUFF, sleeve.lighter(125), sleeve.darker(150), 1.5)
