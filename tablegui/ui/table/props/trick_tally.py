"""A count of tricks, in a ring that has one arc for each trick of the goal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.exact_bids.table import TrickTally
from tablegui.ui.art.palette import GOLD, IVORY, MUTED, PANEL, VERMILION, faded
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.table.props.art import PropArt

_FULL_TURN = 360 * 16
_BREAK = 7 * 16


class TrickTallyArt(PropArt[TrickTally]):
    def paint(self, painter: QPainter, progress: float) -> None:
        tally, size, middle = self.prop, self.rect.width(), self.rect.center()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PANEL)
        painter.drawEllipse(square(middle.x(), middle.y(), size * 0.98))
        ring = square(middle.x(), middle.y(), size * 0.88)
        # A bid of none is met from the start, and shows as one whole ring.
        arcs = max(tally.goal, 1)
        sweep, gap = _FULL_TURN // arcs, _BREAK if arcs > 1 else 0
        for index in range(arcs):
            reached = index < tally.count or not tally.goal
            colour = VERMILION if tally.missed else GOLD if reached else faded(IVORY, 0.22)
            painter.setPen(QPen(colour, size * 0.06, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(ring, _FULL_TURN // 4 - index * sweep - gap // 2, gap - sweep)
        write(painter, band(ring, 0.1, 0.68), str(tally.count), size * 0.42, IVORY, bold=True)
        write(painter, band(ring, 0.62, 0.88), f"/ {tally.goal}", size * 0.18, MUTED, bold=True)

    def summary(self) -> Message:
        return msg("The count is {value} of {limit}", value=self.prop.count, limit=self.prop.goal)
