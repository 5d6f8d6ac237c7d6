"""A slip of paper with a count of tricks, and a ring to be filled in for each of the goal."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.exact_bids.table import TrickTally
from tablegui.ui.art.palette import INK, JADE, VERMILION, faded
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded, sketch
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.table.props.art import PropArt

_PAPER = QRectF(-44, -44, 88, 88)
_SHADOW = QColor(0, 0, 0, 34)
_TURN = 3
_RINGS_A_LINE = 7
_RING_STEP = 11


class TrickTallyArt(PropArt[TrickTally]):
    def paint(self, painter: QPainter, progress: float) -> None:
        tally = self.prop
        met = tally.count == tally.goal
        ink = VERMILION if tally.missed else JADE if met else INK
        middle = self.rect.center()
        slip = square(middle.x(), middle.y(), self.rect.height())
        with sketch(painter, slip, 100, 100) as art, art.at(turn=_TURN):
            for spread in (2, 1):
                art.fill(rounded(_PAPER.translated(0, 2), 3, inset=-spread), _SHADOW)
            art.fill(rounded(_PAPER, 1.5), downward(-44, 44, "#fffbea", "#f1e5c4"))
            art.fill(rounded(band(_PAPER, 0, 0.11, margin=0), 1.5), "#b3352b")
            count = f"{tally.count}/{tally.goal}"
            write(painter, band(_PAPER, 0.14, 0.66 if tally.goal else 0.96), count, 36, ink, True)
            self._draw_rings(art, ink)

    def _draw_rings(self, art: Sketch, ink: QColor) -> None:
        goal = self.prop.goal
        top = 27 if goal <= _RINGS_A_LINE else 22
        for index in range(goal):
            line, place = divmod(index, _RINGS_A_LINE)
            in_line = min(_RINGS_A_LINE, goal - line * _RINGS_A_LINE)
            ring = oval((place - (in_line - 1) / 2) * _RING_STEP, top + line * _RING_STEP, 4)
            art.edged(ring, faded(ink, float(index < self.prop.count)), faded(ink, 0.7), 1.2)

    def summary(self) -> Message:
        return msg("The count is {value} of {limit}", value=self.prop.count, limit=self.prop.goal)
