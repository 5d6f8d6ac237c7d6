"""A domino with its name in gold at its foot, clear of the pips."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tablegui.core.pieces import Tile
from tablegui.ui.art.palette import font
from tablegui.ui.art.tiles import paint_tile

_LEAF = QColor("#ffdf8e")
# Shares of the tile's width: the usual lettering, and the longest line.
_LETTERING, _LONGEST = 0.34, 0.88
# Shares of the lettering: a line's height, the foot's beyond its lines, and a name on two lines.
_LEADING, _SLACK, _STACKED = 1.05, 0.3, 0.72
# The share of the tile's height that lies under the name.
_RIM = 0.035
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def paint_named_tile(
    painter: QPainter, rect: QRectF, tile: Tile, name: str, smallest: float
) -> None:
    """A word to a line. One too long at the `smallest` lettering is narrowed, never cut short."""
    words, room = name.split(), rect.width() * _LONGEST
    usual = max(rect.width() * _LETTERING, smallest)
    widest = max(_width(word, usual) for word in words)
    largest = usual * (_STACKED if len(words) > 1 else 1)
    size = max(smallest, min(largest, usual * room / widest))
    line = QSizeF(room, size * _LEADING)
    foot = max(usual * _LEADING, line.height() * len(words)) + size * _SLACK
    paint_tile(painter, rect, tile, foot / rect.height())
    middle = rect.bottom() - rect.height() * _RIM - foot / 2 - size * _SLACK / 2
    for number, word in enumerate(words):
        painter.save()
        painter.translate(rect.center().x(), middle + line.height() * (number - len(words) / 2))
        painter.scale(min(1, room / _width(word, size)), 1)
        painter.setFont(font(size, bold=True))
        painter.setPen(_LEAF)
        painter.drawText(QRectF(QPointF(-room / 2, 0), line), _CENTRED, word)
        painter.restore()


def _width(word: str, size: float) -> float:
    return QFontMetricsF(font(size, bold=True)).horizontalAdvance(word)
