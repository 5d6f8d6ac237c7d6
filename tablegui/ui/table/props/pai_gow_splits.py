"""Wooden plaques to press, each with two hands of tiles over their names."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, verbatim
from tablegui.core.pieces import Tile
from tablegui.games.dominoes.pai_gow.splits import MOST_SPLITS, Split, Splits
from tablegui.ui.art.boards import paint_plaque
from tablegui.ui.art.palette import INK, IVORY
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.tiles import TILE_ASPECT, paint_tile
from tablegui.ui.art.writing import band
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt
from tablegui.ui.table.props.signboard import INVITING, LIT

_GAP = 6
_WORDS = 26
# Of a plaque's height, where the tiles end and their names begin.
_DIVIDE = 0.72


class SplitsArt(PropArt[Splits]):
    def paint(self, painter: QPainter, progress: float) -> None:
        for position, box in self.boxes().items():
            self._paint_split(painter, self.prop.splits[position], box)

    def _paint_split(self, painter: QPainter, split: Split, box: QRectF) -> None:
        paint_plaque(painter, box, LIT if split.chosen else INVITING)
        ink = IVORY if split.chosen else INK
        half = box.adjusted(8, 12, -box.width() / 2, -13)
        for hand, name in zip(split.setting, split.hand_names, strict=True):
            _paint_hand(painter, band(half, 0, _DIVIDE), hand)
            words = band(half, _DIVIDE, 1, margin=0.03)
            self.pen.write(painter, words, translate(name), _WORDS, ink, bold=True)
            half.translate(half.width(), 0)

    def boxes(self) -> dict[int, QRectF]:
        width, count = self.rect.width() / MOST_SPLITS, len(self.prop.splits)
        left = self.rect.center().x() - width * count / 2
        first = QRectF(left + _GAP, self.rect.top(), width - 2 * _GAP, self.rect.height())
        return {position: first.translated(position * width, 0) for position in range(count)}

    def box_tip(self, position: int) -> Message:
        return self.prop.splits[position].name

    def summary(self) -> Message:
        return verbatim(tuple(split.name for split in self.prop.splits))


def _paint_hand(painter: QPainter, area: QRectF, hand: tuple[Tile, Tile]) -> None:
    width = area.height() * TILE_ASPECT
    for index, tile in enumerate(hand):
        face = QRectF(area.center().x() + (index - 1) * width, area.top(), width, area.height())
        paint_kept(painter, face, (__name__, tile), partial(paint_tile, tile=tile))
