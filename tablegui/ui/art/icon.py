"""The application's icon: a card and a tile on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.pieces import ACE, HEARTS, Tile
from tablegui.ui.art.marks import draw_rank, draw_sign
from tablegui.ui.art.palette import GOLD, IVORY, JADE, VERMILION, WOOD
from tablegui.ui.art.sketch import downward, rounded, sketch
from tablegui.ui.art.tiles import TILE_ASPECT, paint_tile

_TABLE = QRectF(-47, -47, 94, 94)
_CARD = QRectF(-22, -31, 44, 62)
_TILE = QRectF(-30 * TILE_ASPECT, -30, 60 * TILE_ASPECT, 60)
_SHADOW = "#50000000"


def paint_icon(painter: QPainter, rect: QRectF) -> None:
    with sketch(painter, rect, 100, 100) as art:
        art.fill(rounded(_TABLE, 21), WOOD)
        felt = downward(-44, 44, JADE.lighter(145), JADE.darker(115))
        art.edged(rounded(_TABLE, 17.5, inset=3.5), felt, GOLD, 1.4)
        with art.at(-11, -1, turn=-11):
            art.fill(rounded(_CARD.translated(0.5, 2), 4), _SHADOW)
            art.fill(rounded(_CARD, 4), IVORY)
            draw_rank(art, ACE, -14.5, -26, 10, VERMILION)
            draw_sign(art, HEARTS, -1, 4, 27, VERMILION)
        with art.at(20, 3, turn=11):
            art.fill(rounded(_TILE.translated(0, 2), 4), _SHADOW)
            paint_tile(painter, _TILE, Tile(1, 5))
