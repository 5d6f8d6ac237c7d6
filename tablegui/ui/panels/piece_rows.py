"""A row of pieces on a rules page, painted to fit its room."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from tablegui.core.pieces import Card, Die, Tile
from tablegui.ui.art.cards import DeckStyle
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.tiles import TILE_ASPECT
from tablegui.ui.widgets.pictures import CARD_ASPECT, paint_shadowed, read_picture

_SIZES = {Card: (CARD_ASPECT * 62, 62), Tile: (TILE_ASPECT * 62, 62), Die: (32, 32)}
_SHADOW_ROOM = 4
# Of a piece's width: the least that shows of an overlapped card, and the usual step.
_TIGHTEST_CARD, _STEP = 0.34, 1.08
# A row that has to shrink further than this is hard to read.
_LEGIBLE_SHARE = 0.8


class PieceRow:
    """Cards overlap to fit the room, and anything that still doesn't fit shrinks."""

    def __init__(self, notation: str) -> None:
        self.pieces = read_picture(notation)
        self.sizes = [_SIZES[type(piece)] for piece in self.pieces]
        self._but_last, self._last = sum(width for width, _ in self.sizes[:-1]), self.sizes[-1][0]
        cards = all(isinstance(piece, Card) for piece in self.pieces)
        self._tightest = _TIGHTEST_CARD if cards else _STEP

    def width(self, zoom: float, step: float = _STEP) -> int:
        return round((self._but_last * step + self._last) * zoom) + _SHADOW_ROOM

    def least_width(self, zoom: float) -> int:
        return self.width(zoom * _LEGIBLE_SHARE, self._tightest)

    def fitted(self, zoom: float, room: int) -> tuple[float, float]:
        """The zoom and the step."""
        room, step = max(1, room - _SHADOW_ROOM), _STEP
        if self._but_last:
            step = max(self._tightest, min(_STEP, (room / zoom - self._last) / self._but_last))
        return min(zoom, room / (self._but_last * step + self._last)), step


# The set-up form has the page written again at each click.
@lru_cache(maxsize=60)
def row_picture(notation: str, zoom: float, room: int, ratio: float, style: DeckStyle) -> QPixmap:
    row = PieceRow(notation)
    zoom, step = row.fitted(zoom, room)
    tallest = max(height for _, height in row.sizes) * zoom

    def paint(painter: QPainter, rect: QRectF) -> None:
        left = _SHADOW_ROOM / 2
        for piece, (width, height) in zip(row.pieces, row.sizes, strict=True):
            box = QRectF(left, (rect.height() - height * zoom) / 2, width * zoom, height * zoom)
            paint_shadowed(painter, box, piece, style)
            left += box.width() * step

    return painted(QSize(row.width(zoom, step), round(tallest + _SHADOW_ROOM)), ratio, paint)
