"""A sheet of red paper that shows how throws rank, each pictured over its name."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, msg, verbatim
from tablegui.games.mechanics.signboard import Ranking, Sign
from tablegui.ui.art.boards import PAPER_INK, paint_red_paper
from tablegui.ui.art.dice_row import paint_dice_row
from tablegui.ui.art.palette import INK, IVORY, faded
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import band
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import Pen, PropArt

_TITLE = msg("From best to worst")
_MARGIN = 18
_HEADING = 34
_GAP = 5
_WORDS = 25
_LARGEST_DIE = 60


class DiceRankingArt(PropArt[Ranking]):
    def paint(self, painter: QPainter, progress: float) -> None:
        paint_red_paper(painter, self.rect.adjusted(4, 4, -4, -4))
        inside = self.rect.adjusted(_MARGIN, _MARGIN - 2, -_MARGIN, -_MARGIN)
        top = QRectF(inside.left(), inside.top(), inside.width(), _HEADING)
        self.pen.write(painter, top, translate(_TITLE), _WORDS - 2, PAPER_INK, bold=True, most=30)
        columns, signs = self.prop.columns, self.prop.signs
        width = inside.width() / columns
        height = (inside.height() - _HEADING) / ceil(len(signs) / columns)
        for index, sign in enumerate(signs):
            row, column = divmod(index, columns)
            cell = QRectF(top.left() + column * width, top.bottom() + row * height, width, height)
            _paint_rank(painter, self.pen, sign, cell.adjusted(_GAP, _GAP / 2, -_GAP, -_GAP / 2))

    def summary(self) -> Message:
        return verbatim((_TITLE, *(sign.in_words for sign in self.prop.signs)))


def _paint_rank(painter: QPainter, pen: Pen, sign: Sign, cell: QRectF) -> None:
    # A darker patch keeps each throw with its name, and apart from the next.
    Sketch(painter).fill(rounded(cell, 7), faded(INK, 0.24))
    paint_dice_row(painter, band(cell, 0.07, 0.6, margin=0.04), sign.faces, _LARGEST_DIE)
    if sign.detail:
        pen.write(painter, band(cell, 0.6, 0.95), translate(sign.detail), _WORDS, IVORY, bold=True)
