"""A slip of paper with a bid on it, and a ring to be filled in for each trick."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.exact_bids.table import TrickTally
from tablegui.ui.art.palette import INK, JADE, VERMILION, faded
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded, sketch
from tablegui.ui.art.writing import band
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_WIDTH, _HEIGHT = 160, 60
_PAPER = QRectF(-76, -26, 152, 52)
_SHADOW = QColor(0, 0, 0, 34)
_TURN = -2
_RING_STEP = 17
_RINGS_WIDTH = 140
_RINGS_LINE = 15


class TrickTallyArt(PropArt[TrickTally]):
    def paint(self, painter: QPainter, progress: float) -> None:
        tally = self.prop
        met = tally.count == tally.goal
        ink = VERMILION if tally.missed else JADE if met else INK
        with sketch(painter, self.rect, _WIDTH, _HEIGHT) as art, art.at(turn=_TURN):
            art.fill(rounded(_PAPER.translated(0, 1.5), 3, inset=-1), _SHADOW)
            paper = downward(_PAPER.top(), _PAPER.bottom(), "#fffbea", "#f1e5c4")
            art.fill(rounded(_PAPER, 2), paper)
            words = band(_PAPER, 0.02, 0.62 if tally.goal else 0.98)
            self.pen.write(painter, words, translate(tally.heading), 24, ink, bold=True, most=30)
            self._draw_rings(art, ink)

    def _draw_rings(self, art: Sketch, ink: QColor) -> None:
        goal = self.prop.goal
        step = min(_RING_STEP, _RINGS_WIDTH / max(1, goal))
        for index in range(goal):
            ring = oval((index - (goal - 1) / 2) * step, _RINGS_LINE, step * 0.37)
            art.edged(ring, faded(ink, float(index < self.prop.count)), faded(ink, 0.7), 1.3)

    def summary(self) -> Message:
        return msg("The count is {value} of {limit}", value=self.prop.count, limit=self.prop.goal)
