"""The pieces that the other seats may still play."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import sqrt

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import msg
from tablegui.core.pieces import Card, Tile
from tablegui.games.mechanics.tiles import tile_name
from tablegui.progress.puzzles.problems.problem import Row
from tablegui.ui.art.palette import IVORY, JADE
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import write
from tablegui.ui.pages.puzzles.painting import aspect_of, paint_piece
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.words import piece_name
from tablegui.ui.widgets.fresh import keep_fresh

# In units that are pixels in the narrowest drawer.
_WIDTH, _MARGIN, _GAP, _BETWEEN_ROWS = 300, 7, 3, 9
_CARD_WIDTH, _TILE_WIDTH, _TILE_ROOM, _CAPTION, _WORDS = 38, 18, 38, 17, 12


class PiecesOut(QWidget):
    """On a mat of felt. Rows follow each other as words do, unless they have captions."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows: Sequence[Row] = ()
        keep_fresh(self, lambda: self.show_rows(self.rows))

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.rows = [row for row in rows if row.pieces]
        names = tuple(piece_name(piece) for row in self.rows for piece in row.pieces)
        self.setAccessibleName(translate(msg("Still out: {pieces}", pieces=names)))
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = "white" if self.hasFocus() else theme.colours().line
            Sketch(painter).edged(rounded(QRectF(self.rect()), 9, inset=1), JADE, edge, 1.5)
            painter.scale(self._scale, self._scale)
            for place, thing in self._places():
                if isinstance(thing, str):
                    write(painter, place, thing, _WORDS, IVORY, bold=True)
                else:
                    _paint_alike(painter, place, thing)

    @property
    def _scale(self) -> float:
        return self.width() / _WIDTH * sqrt(modest(theme.preferences().text_size / 100))

    def _fit(self) -> None:
        bottom = max((place.bottom() for place, _ in self._places()), default=0)
        self.setFixedHeight(round((bottom + _MARGIN) * self._scale))

    def _places(self) -> Iterator[tuple[QRectF, str | list[Card | Tile]]]:
        """Of each caption, and of each piece with its twin."""
        right = self.width() / self._scale - _MARGIN if self.width() else _WIDTH
        x, y, height = float(_MARGIN), float(_MARGIN), 0.0
        for row in self.rows:
            is_tile = isinstance(row.pieces[0], Tile)
            width = _TILE_ROOM if is_tile else _CARD_WIDTH
            things: list[str | list[Card | Tile]] = [list(each) for _, each in groupby(row.pieces)]
            if row.caption:
                things.insert(0, translate(row.caption))
            if height and (row.caption or x + len(things) * (width + _GAP) - _GAP > right):
                x, y = _MARGIN, y + height + _GAP
            piece_height = (_TILE_WIDTH if is_tile else _CARD_WIDTH) / aspect_of(row.pieces[0])
            height = piece_height + _CAPTION * is_tile
            for thing in things:
                if x + width > right:
                    x, y = _MARGIN, y + height + _GAP
                yield QRectF(x, y, width, height), thing
                x += width + _GAP
            x += _BETWEEN_ROWS


def _paint_alike(painter: QPainter, place: QRectF, pieces: list[Card | Tile]) -> None:
    piece = pieces[0]
    if isinstance(piece, Card):
        paint_piece(painter, place, piece, large=True)
        return
    left = place.center().x() - len(pieces) * _TILE_WIDTH / 2
    for index in range(len(pieces)):
        rect = QRectF(left + index * _TILE_WIDTH, place.top(), _TILE_WIDTH, place.height())
        paint_piece(painter, rect.adjusted(0, 0, 0, -_CAPTION), piece)
    name = place.adjusted(0, place.height() - _CAPTION, 0, 0)
    write(painter, name, translate(tile_name(piece)), _WORDS, IVORY)
