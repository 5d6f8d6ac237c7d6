"""What a moment's name and its doer are shown on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from tablegui.company.expressions import Expression
from tablegui.ui.art.figures.strokes import YELLOW, gilt, lacquer
from tablegui.ui.art.palette import INK, font
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.sketch import downward, lettering, oval, rounded, sketch
from tablegui.ui.art.writing import write

# On a grid where a ribbon is 100 high.
_HEIGHT = 100
_LETTERS = 50
_LONGEST_TEXT = 400
_TAIL = 44
_LEADS = {True: 112, False: 24}


def ribbon_width(text: str, height: float, faced: bool) -> float:
    """`faced` leaves room for a medal at its left end."""
    advance = QFontMetricsF(font(_LETTERS, bold=True)).horizontalAdvance(text)
    return (_LEADS[faced] + min(advance, _LONGEST_TEXT) + _TAIL) * height / _HEIGHT


def paint_ribbon(painter: QPainter, rect: QRectF, text: str, lucky: bool, faced: bool) -> None:
    """A swallow-tailed strip: red for good luck, and indigo for bad."""
    width = _HEIGHT * rect.width() / rect.height()
    left, right = -width / 2, width / 2
    start = left + faced * _HEIGHT / 2
    with sketch(painter, rect, width, _HEIGHT) as art:
        strip = f"M{start} -40 L{right} -40 {right - 20} 0 {right} 40 {start} 40 Z"
        art.fill(strip, lacquer(-40, 40) if lucky else downward(-40, 40, "#4c5a9c", "#262c52"))
        trim = f"M{start + 7} -33 L{right - 12} -33 {right - 28} 0 {right - 12} 33 {start + 7} 33 Z"
        art.line(trim, YELLOW if lucky else "#a9b8e6", 2.2)
        box = QRectF(left + _LEADS[faced], -24, width - _LEADS[faced] - _TAIL + 4, 48)
        letters = lettering(text)
        art.fit(letters, box.translated(0, 2.5), "#80200808")
        art.fit(letters, box, "#fff3c4" if lucky else "white")


def paint_medal(painter: QPainter, rect: QRectF, portrait: str, expression: Expression) -> None:
    """A face in a gold rim, in the top left corner and as large as fits."""
    side = min(rect.width(), rect.height())
    medal, rim = QRectF(rect.left(), rect.top(), side, side), side * 0.06
    with sketch(painter, medal, 100, 100) as art:
        art.fill(oval(0, 0, 50), gilt(-50, 50))
    paint_portrait(painter, medal.adjusted(rim, rim, -rim, -rim), portrait, expression)


def paint_name_tag(painter: QPainter, rect: QRectF, name: str) -> None:
    """Along the bottom edge."""
    height = 100 * rect.height() / rect.width()
    with sketch(painter, rect, 100, height) as art:
        tag = QRectF(-46, height / 2 - 27, 92, 26)
        art.edged(rounded(tag, 13), gilt(tag.top() - 7, tag.bottom() + 11), "#9a5a12", 1.4)
        write(painter, tag.adjusted(7, 0, -7, 0), name, 19, INK, bold=True)
