"""Chinese dominoes, upright, on a grid of 42 by 100 about the tile's centre."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.pieces import Tile
from tablegui.ui.art.palette import GOLD, faded
from tablegui.ui.art.sketch import Sketch, blend, downward, oval, rounded, sketch

_WIDTH, _HEIGHT, _THICKNESS = 42, 100, 6
TILE_ASPECT = _WIDTH / _HEIGHT
_BODY = QRectF(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT)
_FACE = _BODY.adjusted(0, 0, 0, -_THICKNESS)
_CORNER = 5.5

# Each end's pips as (across, distance from the middle of the tile). They crowd to the ends, and
# a two lies across the tile, unlike a Western domino's.
_FOUR = ((-9, 36), (9, 36), (-9, 21), (9, 21))
_ENDS = {
    1: ((0, 32),),
    2: ((-9, 36), (9, 36)),
    3: ((-10, 36), (0, 25), (10, 14)),
    4: _FOUR,
    5: ((-10, 36), (10, 36), (0, 25), (-10, 14), (10, 14)),
    6: ((-9, 36), (9, 36), (-9, 23), (9, 23), (-9, 10), (9, 10)),
}
_RADIUS, _RADIUS_OF_ONE = 5.6, 8.6
_HEAVEN = Tile(6, 6)
# 長三 has a pattern of its own: a pair at each end and two down the middle.
_LONG_THREE = Tile(3, 3)
_LONG_END = ((-9, 36), (9, 36), (0, 10))


class _Enamel(NamedTuple):
    shade: str
    body: str
    light: str


_RED = _Enamel("#8c1410", "#e8352a", "#ff6650")
_WHITE = _Enamel("#97948c", "#f1ede2", "#ffffff")


def paint_tile(painter: QPainter, rect: QRectF, tile: Tile, foot: float = 0) -> None:
    """The pips draw together to leave `foot`, a share of the height, bare."""
    field = _FACE.adjusted(0, 0, 0, -foot * _HEIGHT)
    with sketch(painter, rect, _WIDTH, _HEIGHT) as art:
        _draw_block(art)
        with art.at(0, field.center().y(), field.height() / _FACE.height()):
            if tile.hidden:
                _draw_back(art)
                return
            _draw_pips(art, tile)


def _draw_pips(art: Sketch, tile: Tile) -> None:
    for lower in art.around(2):
        count = tile.high if lower else tile.low
        for x, distance in _LONG_END if tile == _LONG_THREE else _ENDS[count]:
            # Turning the lower end over gives 6-6 its chequer of red and white.
            red = count in (1, 4) or (tile == _HEAVEN and x > 0)
            with art.at(x, -distance, turn=180 * lower):
                _draw_pip(art, _RADIUS_OF_ONE if count == 1 else _RADIUS, _RED if red else _WHITE)


def _draw_block(art: Sketch) -> None:
    side = downward(_FACE.bottom() - _CORNER, _BODY.bottom(), "#3c3d44", "#24252a", "#141417")
    art.edged(rounded(_BODY, _CORNER, inset=0.4), side, "#74767f", 0.7)
    lacquer = blend(_FACE.topLeft(), _FACE.bottomRight(), "#35363e", "#16161a", "#0b0b0d")
    bevel = blend(_FACE.topLeft(), _FACE.bottomRight(), "#d5d7de", "#74767f", "#5b5c63")
    art.edged(rounded(_FACE, _CORNER, inset=0.7), lacquer, bevel, 1)
    gloss = blend(_FACE.topLeft(), QPointF(5, 0), QColor(255, 255, 255, 48), "#06ffffff")
    art.fill("M-18.5 -44 Q-18.5 -47.5 -15 -47.5 L15 -47.5 Q18.5 -47.5 18.5 -44 L-18.5 8 Z", gloss)


def _draw_pip(art: Sketch, radius: float, enamel: _Enamel) -> None:
    art.fill(oval(0, 0, radius + 0.7), downward(-radius, radius, "#000000", "#0a0a0c", "#6a6b73"))
    hollow = downward(-radius, radius, enamel.shade, enamel.body, enamel.body, enamel.light)
    art.fill(oval(0, 0, radius), hollow)


def _draw_back(art: Sketch) -> None:
    inlay = faded(GOLD, 0.7)
    art.line(rounded(QRectF(-14, -40, 28, 80), 2.5), faded(GOLD, 0.4), 0.8)
    for _ in art.around(4):
        art.fill("M0 -2 Q-5 -5.5 0 -10 Q5 -5.5 0 -2 Z", inlay)
    for _ in art.around(2):
        art.line("M0 -15 L0 -31", inlay, 0.8)
