"""An ivory marker with the rank that is called for."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, msg, verbatim
from tablegui.games.mechanics.bluffing.claims import CalledRank, label
from tablegui.ui.art.palette import GOLD, INK, IVORY, VERMILION
from tablegui.ui.art.sketch import downward, oval, sketch
from tablegui.ui.art.writing import square, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt


class CalledRankArt(PropArt[CalledRank]):
    def paint(self, painter: QPainter, progress: float) -> None:
        rank = label(self.prop.number) if self.prop.number else "?"
        marker = self.rect.center()
        with sketch(
            painter, square(marker.x(), marker.y(), self.rect.width() * 0.9), 100, 100
        ) as art:
            art.fill(oval(1, 6, 50), "#50000000")
            art.fill(oval(0, 3, 49), "#b9ab88")
            art.fill(oval(0, 0, 49), downward(-49, 49, "#fffdf6", IVORY, "#e6dcc2"))
            art.line(oval(0, 0, 44), GOLD, 2)
            self.pen.write(painter, QRectF(-29, -37, 58, 20), translate(self._caption()), 15, INK)
            write(painter, QRectF(-36, -20, 72, 54), rank, 50, VERMILION, True)

    def _caption(self) -> Message:
        return msg("Claimed") if self.prop.tested else msg("To claim")

    def summary(self) -> Message:
        if self.prop.number is None:
            return msg("No claims yet")
        return verbatim((self._caption(), label(self.prop.number)))
