"""A suit of tiles printed on the cloth, from high to low, each over its rank."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.dominoes.tien_gow.ladders import Rung, TileLadder
from tablegui.games.mechanics.tiles import tile_name
from tablegui.ui.art.palette import GOLD, INK, IVORY, faded
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.tiles import TILE_ASPECT, print_tile
from tablegui.ui.art.writing import band, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_TEXT = 20
_TILE_WIDTH = 29
_SPENT_OPACITY = 0.35


class TileLadderArt(PropArt[TileLadder]):
    def paint(self, painter: QPainter, progress: float) -> None:
        write(
            painter,
            band(self.rect, 0.02, 0.15),
            translate(self.prop.heading),
            _TEXT,
            GOLD,
            bold=True,
        )
        area, columns = band(self.rect, 0.16, 0.98, margin=0.03), ceil(len(self.prop.rungs) / 2)
        first = QRectF(area.left(), area.top(), area.width() / columns, area.height() / 2)
        for index, rung in enumerate(self.prop.rungs):
            row, column = divmod(index, columns)
            cell = first.translated(column * first.width(), row * first.height())
            _paint_rung(painter, cell, rung)

    def summary(self) -> Message:
        names = tuple(dict.fromkeys(tile_name(rung.tile) for rung in self.prop.rungs))
        return msg("{heading}: {names}", heading=self.prop.heading, names=names)


def _paint_rung(painter: QPainter, cell: QRectF, rung: Rung) -> None:
    if rung.on_top:
        Sketch(painter).edged(rounded(cell, 5), faded(INK, 0.45), GOLD, 1.5)
    left = cell.center().x() - _TILE_WIDTH / 2
    face = QRectF(left, cell.top() + 3, _TILE_WIDTH, _TILE_WIDTH / TILE_ASPECT)
    painter.setOpacity(1 if rung.useful or rung.on_top else _SPENT_OPACITY)
    paint_kept(painter, face, ("rung", rung.tile), partial(print_tile, tile=rung.tile))
    below = cell.adjusted(0, face.bottom() - cell.top(), 0, 0)
    write(painter, below, str(rung.rank), _TEXT, faded(IVORY, 0.85), bold=True)
    painter.setOpacity(1)
