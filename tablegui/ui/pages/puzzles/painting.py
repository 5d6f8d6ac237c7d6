"""The small pictures of puzzles: pieces, stars and the marks of those that are solved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import cmsg
from tablegui.core.pieces import Card, Tile
from tablegui.progress.puzzles.marks import Mark
from tablegui.ui.art.palette import GOLD, INK, JADE
from tablegui.ui.art.pieces import deck_style, paint_flat
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.sketch import Sketch, oval, rounded, sketch
from tablegui.ui.art.tiles import TILE_ASPECT
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.pictures import CARD_ASPECT

_STAR = (
    "M0 -10 L2.9 -3.9 L9.5 -3.1 L4.7 1.5 L5.9 8.1 L0 4.9 L-5.9 8.1 L-4.7 1.5 L-9.5 -3.1 "
    "L-2.9 -3.9 Z"
)
_TICK = "M-9 0 L-3 7 L9 -7"
_SEAL_WORD = cmsg("puzzle seal", "Won")
# Of a card's width: what must stay in sight for its index to be read.
_INDEX_SHARE = 0.36


def aspect_of(piece: Card | Tile) -> float:
    return TILE_ASPECT if isinstance(piece, Tile) else CARD_ASPECT


def paint_piece(painter: QPainter, rect: QRectF, piece: Card | Tile, large: bool = False) -> None:
    style = replace(deck_style(theme.preferences()), large_index=large)
    paint_kept(painter, rect, (piece, style), partial(paint_flat, piece=piece, style=style))


def paint_hand(painter: QPainter, box: QRectF, pieces: Sequence[Card | Tile]) -> None:
    """Cards overlap, and as many of the last are shown as can be read. Tiles lie on a mat."""
    aspect, tiles = aspect_of(pieces[0]), isinstance(pieces[0], Tile)
    if tiles:
        Sketch(painter).fill(rounded(box, box.height() / 8), JADE)
        box = box.adjusted(3, 3, -3, -3)
    width = min(box.height() * aspect, box.width() / (len(pieces) * 1.06 if tiles else 2.3))
    step = width * (1.06 if tiles else _INDEX_SHARE)
    shown = pieces[-1 - int((box.width() - width) / step) :]
    rect = QRectF(0, 0, width, width / aspect)
    rect.moveCenter(box.center())
    for index, piece in enumerate(shown):
        paint_piece(painter, rect.translated((index - (len(shown) - 1) / 2) * step, 0), piece)


def paint_stars(painter: QPainter, box: QRectF, count: int) -> None:
    """From the box's right end, each as high as the box."""
    side = box.height()
    for index in range(count):
        place = QRectF(box.right() - (index + 1) * side, box.top(), side, side)
        with sketch(painter, place, 21, 21) as art:
            art.fill(_STAR, theme.colours().gold)


def paint_mark(painter: QPainter, box: QRectF, mark: Mark) -> None:
    """A red seal for one solved alone, and a plain tick for one solved with help."""
    if mark is Mark.ALONE:
        word = translate(_SEAL_WORD)
        paint_kept(painter, box, ("puzzle", word), partial(paint_seal, text=word))
        return
    with sketch(painter, box, 40, 40) as art:
        art.edged(oval(0, 0, 16), INK, GOLD, 2)
        art.line(_TICK, GOLD, 3.5)
