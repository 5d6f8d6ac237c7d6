"""What a moment's name and its doer are shown on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from tablegui.company.expressions import Expression
from tablegui.ui.art.figures.strokes import YELLOW, gilt, lacquer
from tablegui.ui.art.palette import INK, font
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.sketch import Sketch, downward, lettering, oval, rounded, sketch
from tablegui.ui.art.writing import square, write

# As shares of a ribbon's height.
_LETTERS = 0.5
_LEAD = 1.12
_TAIL = 0.5
_LONGEST_TEXT = 4.6
_NOMINAL = 100


def ribbon_width(text: str, height: float) -> float:
    advance = QFontMetricsF(font(_NOMINAL, bold=True)).horizontalAdvance(text) / _NOMINAL
    return height * (_LEAD + min(advance * _LETTERS, _LONGEST_TEXT) + _TAIL)


def paint_ribbon(
    painter: QPainter, rect: QRectF, text: str, portrait: str, expression: Expression, lucky: bool
) -> None:
    """A swallow-tailed strip behind a face: red for good luck, and indigo for bad."""
    width = _NOMINAL * rect.width() / rect.height()
    left, right = -width / 2, width / 2
    with sketch(painter, rect, width, _NOMINAL) as art:
        strip = f"M{left + 50} -40 L{right} -40 {right - 20} 0 {right} 40 {left + 50} 40 Z"
        art.fill(strip, lacquer(-40, 40) if lucky else downward(-40, 40, "#4c5a9c", "#262c52"))
        trim = f"M{left + 50} -33 L{right - 12} -33 {right - 28} 0 {right - 12} 33 {left + 50} 33"
        art.line(trim, YELLOW if lucky else "#a9b8e6", 2.2)
        box = QRectF(left + _LEAD * _NOMINAL, -25, width - (_LEAD + _TAIL) * _NOMINAL + 8, 50)
        letters = lettering(text)
        art.fit(letters, box.translated(0, 2.5), "#80200808")
        art.fit(letters, box, "#fff3c4" if lucky else "white")
        _draw_medal(art, square(left + 50, 0, _NOMINAL), portrait, expression)


def paint_signature(
    painter: QPainter, rect: QRectF, name: str, portrait: str, expression: Expression
) -> None:
    """A face above its name, for a seal. It is 100 wide to 112 high."""
    with sketch(painter, rect, 100, 112) as art:
        _draw_medal(art, square(0, -9, 94), portrait, expression)
        tag = QRectF(-46, 29, 92, 26)
        art.edged(rounded(tag, 13), gilt(22, 66), "#9a5a12", 1.4)
        write(art.painter, tag.adjusted(7, 0, -7, 0), name, 19, INK, bold=True)


def _draw_medal(art: Sketch, rect: QRectF, portrait: str, expression: Expression) -> None:
    centre, rim = rect.center(), rect.width() * 0.06
    art.fill(oval(centre.x(), centre.y(), rect.width() / 2), gilt(rect.top(), rect.bottom()))
    paint_portrait(art.painter, rect.adjusted(rim, rim, -rim, -rim), portrait, expression)
