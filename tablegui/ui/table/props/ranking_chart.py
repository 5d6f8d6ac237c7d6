"""Rows of small tiles with their names, from high to low."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.tile_chart import Entry, RankingChart
from tablegui.ui.art.palette import GOLD, INK, IVORY, WOOD, font
from tablegui.ui.art.tiles import paint_tile
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import Pen, PropArt

_MARGIN = 8
_HEADING = 28
_CAPTION = 24
_TEXT = 18
_SMALLEST_TEXT = 9
_TILE_ASPECT = 0.6 / 1.4
# The least room between entries, in tile widths.
_GAP = 0.5


class RankingChartArt(PropArt[RankingChart]):
    def paint(self, painter: QPainter, progress: float) -> None:
        painter.setBrush(IVORY)
        painter.setPen(QPen(GOLD, 2))
        painter.drawRoundedRect(self.rect.adjusted(1, 1, -1, -1), 12, 12)
        inner = self.rect.adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
        painter.setPen(WOOD)
        heading = QRectF(inner.x(), inner.y(), inner.width(), _HEADING)
        _write(painter, self.pen, heading, self.prop.heading)
        height = (inner.height() - _HEADING) / len(self.prop.rows)
        widest = max(sum(len(entry.tiles) + _GAP for entry in row) for row in self.prop.rows)
        tile_width = min((height - _CAPTION) * _TILE_ASPECT, inner.width() / widest)
        for index, row in enumerate(self.prop.rows):
            top = inner.top() + _HEADING + index * height
            line = QRectF(inner.left(), top, inner.width(), height)
            _paint_row(painter, self.pen, line, row, tile_width)

    def summary(self) -> Message:
        names = tuple(entry.name for row in self.prop.rows for entry in row)
        return msg("{heading}: {names}", heading=self.prop.heading, names=names)


def _paint_row(
    painter: QPainter, pen: Pen, rect: QRectF, row: tuple[Entry, ...], tile_width: float
) -> None:
    spare = (rect.width() - tile_width * sum(len(entry.tiles) for entry in row)) / len(row)
    left, tile_height = rect.left(), tile_width / _TILE_ASPECT
    for entry in row:
        for index, tile in enumerate(entry.tiles):
            x = left + spare / 2 + index * tile_width
            paint_tile(painter, QRectF(x, rect.top(), tile_width, tile_height), tile)
        width = spare + tile_width * len(entry.tiles)
        painter.setPen(INK)
        _write(painter, pen, QRectF(left, rect.top() + tile_height, width, _CAPTION), entry.name)
        left += width


def _write(painter: QPainter, pen: Pen, rect: QRectF, message: Message) -> None:
    """Centred, as large as fits: on one line, or else small on two."""
    text, flags = translate(message), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    largest = int(pen.size(text, _TEXT, rect.width() * 0.85, rect.height() * 0.86))
    for size in range(largest, _SMALLEST_TEXT - 1, -1):
        painter.setFont(font(size, bold=True))
        if QFontMetricsF(painter.font()).horizontalAdvance(text) <= rect.width() - 3:
            break
    painter.drawText(rect, flags | Qt.TextFlag.TextDontClip, text)
