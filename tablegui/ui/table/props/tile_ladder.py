"""A suit of tiles on a card, from high to low, each over its rank."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.dominoes.tien_gow.ladders import Rung, TileLadder
from tablegui.games.mechanics.tiles import tile_name
from tablegui.ui.art.palette import GOLD, INK, VERMILION, WOOD, faded
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.tiles import TILE_ASPECT, paint_tile
from tablegui.ui.art.writing import band
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import Pen, PropArt

_MORE = cmsg("tien gow", "Click for names and sets")
_SHADOW = QColor(0, 0, 0, 50)
_TEXT, _LARGEST_TEXT = 22, 27
_TILE_WIDTH = 35
_SPENT_OPACITY = 0.35


class TileLadderArt(PropArt[TileLadder]):
    def paint(self, painter: QPainter, progress: float) -> None:
        card, art = self.rect.adjusted(2, 1, -2, -4), Sketch(painter)
        art.fill(rounded(card.translated(0, 3), 10, inset=-1), _SHADOW)
        art.fill(rounded(card, 10), downward(card.top(), card.bottom(), "#fffbea", "#f1e5c4"))
        top, foot = band(card, 0.01, 0.13), band(card, 0.89, 0.98)
        heading = translate(self.prop.heading)
        self.pen.write(painter, top, heading, _TEXT, WOOD, bold=True, most=_LARGEST_TEXT)
        self.pen.write(painter, foot, translate(_MORE), _TEXT * 0.8, VERMILION, most=_TEXT)
        area, columns = band(card, 0.13, 0.89, margin=0.025), ceil(len(self.prop.rungs) / 2)
        first = QRectF(area.left(), area.top(), area.width() / columns, area.height() / 2)
        for index, rung in enumerate(self.prop.rungs):
            row, column = divmod(index, columns)
            cell = first.translated(column * first.width(), row * first.height())
            _paint_rung(painter, self.pen, cell, rung)

    def summary(self) -> Message:
        names = tuple(dict.fromkeys(tile_name(rung.tile) for rung in self.prop.rungs))
        return msg("{heading}: {names}", heading=self.prop.heading, names=names)


def _paint_rung(painter: QPainter, pen: Pen, cell: QRectF, rung: Rung) -> None:
    if rung.on_top:
        Sketch(painter).edged(rounded(cell, 5), faded(GOLD, 0.8), VERMILION, 1.5)
    left = cell.center().x() - _TILE_WIDTH / 2
    face = QRectF(left, cell.top() + 3, _TILE_WIDTH, _TILE_WIDTH / TILE_ASPECT)
    painter.setOpacity(1 if rung.useful or rung.on_top else _SPENT_OPACITY)
    paint_kept(painter, face, ("rung", rung.tile), partial(paint_tile, tile=rung.tile))
    below = cell.adjusted(0, face.bottom() - cell.top(), 0, 0)
    pen.write(painter, below, str(rung.rank), _TEXT, INK, bold=True, most=_LARGEST_TEXT)
    painter.setOpacity(1)
