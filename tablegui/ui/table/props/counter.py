"""A running count on a bone dial, round which a line creeps toward its limit."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.props import Counter
from tablegui.ui.art.discs import paint_disc
from tablegui.ui.art.palette import INK, JADE, VERMILION, WOOD, faded
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.table.props.art import PropArt

_DANGER = 0.9
_FULL_TURN = 360 * 16


class CounterArt(PropArt[Counter]):
    duration = 300

    def paint(self, painter: QPainter, progress: float) -> None:
        value = self.previous.value + (self.prop.value - self.previous.value) * progress
        share = max(0.0, value / self.prop.limit)
        size, middle = self.rect.width() * 0.9, self.rect.center()
        paint_disc(painter, square(middle.x(), middle.y(), size))
        ring = square(middle.x(), middle.y(), size * 0.72)
        near = share >= _DANGER
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(faded(WOOD, 0.14), size * 0.035))
        painter.drawEllipse(ring)
        painter.setPen(QPen(VERMILION if near else JADE, size * 0.035, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, _FULL_TURN // 4, -round(_FULL_TURN * share))
        ink = VERMILION if near else INK
        write(painter, band(ring, 0.15, 0.7), str(round(value)), size * 0.38, ink, bold=True)
        limit = f"/ {self.prop.limit}"
        below = band(ring, 0.68, 0.9, margin=0.24)
        self.pen.write(painter, below, limit, size * 0.12, faded(WOOD, 0.8), bold=True)

    def summary(self) -> Message:
        return msg("The count is {value} of {limit}", value=self.prop.value, limit=self.prop.limit)
