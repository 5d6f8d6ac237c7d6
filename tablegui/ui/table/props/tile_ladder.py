"""A suit of tiles on a card, from high to low, each over its rank."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.dominoes.tien_gow.ladders import Rung, TileLadder
from tablegui.games.mechanics.tiles import tile_name
from tablegui.ui.art.palette import GOLD, INK, VERMILION, WOOD, faded
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.tiles import TILE_ASPECT, paint_tile
from tablegui.ui.art.writing import band
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import Pen, PropArt

_SHADOW = QColor(0, 0, 0, 50)
_TEXT, _LARGEST_TEXT = 23, 35
_TILE_WIDTH = 37
# Faint enough to tell from the rest, and still to be read.
_SPENT_OPACITY = 0.5


class TileLadderArt(PropArt[TileLadder]):
    def paint(self, painter: QPainter, progress: float) -> None:
        card, art = self.rect.adjusted(2, 1, -2, -4), Sketch(painter)
        art.fill(rounded(card.translated(0, 3), 10, inset=-1), _SHADOW)
        art.fill(rounded(card, 10), downward(card.top(), card.bottom(), "#fffbea", "#f1e5c4"))
        top = band(card, 0.01, 0.14, margin=0.03)
        heading = translate(self.prop.heading)
        self.pen.write(painter, top, heading, _TEXT, WOOD, bold=True, most=_LARGEST_TEXT)
        rungs, half = self.prop.rungs, ceil(len(self.prop.rungs) / 2)
        line = band(card, 0.14, 0.565, margin=0.02)
        for row in (rungs[:half], rungs[half:]):
            cell = QRectF(line.left(), line.top(), line.width() / len(row), line.height())
            for rung in row:
                _paint_rung(painter, self.pen, cell, rung)
                cell.translate(cell.width(), 0)
            line.translate(0, line.height())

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
    painter.setOpacity(1)
    below = cell.adjusted(0, face.bottom() - cell.top(), 0, 0)
    pen.write(painter, below, str(rung.rank), _TEXT, INK, bold=True, most=_LARGEST_TEXT)
