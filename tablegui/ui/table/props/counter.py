"""A running count in a ring that fills as it nears its limit."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.props import Counter
from tablegui.ui.art.palette import GOLD, IVORY, MUTED, PANEL, VERMILION, font
from tablegui.ui.table.props.art import PropArt

_DANGER = 0.9
_FULL_TURN = 360 * 16


class CounterArt(PropArt[Counter]):
    duration = 300

    def paint(self, painter: QPainter, progress: float) -> None:
        value = self.previous.value + (self.prop.value - self.previous.value) * progress
        share = max(0.0, value / self.prop.limit)
        size = self.rect.width()
        ring = self.rect.adjusted(size * 0.08, size * 0.08, -size * 0.08, -size * 0.08)
        painter.setBrush(PANEL)
        painter.setPen(QPen(QColor(0, 0, 0, 90), size * 0.06))
        painter.drawEllipse(ring)
        colour = VERMILION if share >= _DANGER else GOLD
        painter.setPen(QPen(colour, size * 0.05, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, _FULL_TURN // 4, -round(_FULL_TURN * share))
        painter.setPen(IVORY)
        painter.setFont(font(size * 0.38, bold=True))
        centred = Qt.AlignmentFlag.AlignCenter
        painter.drawText(ring.translated(0, -size * 0.05), centred, str(round(value)))
        painter.setPen(MUTED)
        painter.setFont(font(size * 0.12))
        painter.drawText(ring.translated(0, size * 0.23), centred, f"/ {self.prop.limit}")

    def summary(self) -> Message:
        return msg("The count is {value} of {limit}", value=self.prop.value, limit=self.prop.limit)
