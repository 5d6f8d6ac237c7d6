"""A suit, large, over a few words."""

from PySide6.QtGui import QPainter, QPen, QTransform

from tablegui.core.messages import Message, msg
from tablegui.games.props import SuitSign
from tablegui.ui.art.marks import suit_colour, suit_path
from tablegui.ui.art.palette import GOLD, IVORY, PANEL, faded
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.props import PropArt
from tablegui.ui.text import say


class Art(PropArt[SuitSign]):
    duration = 250

    def paint(self, painter: QPainter, progress: float) -> None:
        rect, suit = self.rect, self.prop.suit
        if not suit:
            return
        size = rect.width()
        painter.setPen(QPen(faded(GOLD, 0.55), size * 0.01))
        painter.setBrush(PANEL)
        painter.drawRoundedRect(rect, size * 0.08, size * 0.08)
        middle = band(rect, 0.05, 0.73).center()
        painter.setPen(QPen(GOLD, size * 0.015))
        painter.setBrush(IVORY)
        painter.drawEllipse(square(middle.x(), middle.y(), size * 0.6))
        growth = 1 if suit == self.previous.suit else progress
        sign = square(middle.x(), middle.y(), size * 0.38 * growth)
        place = QTransform().translate(sign.x(), sign.y()).scale(sign.width(), sign.height())
        painter.fillPath(place.map(suit_path(suit)), suit_colour(suit))
        write(painter, band(rect, 0.73, 0.96), say(self.prop.caption), size * 0.14, IVORY, True)

    def summary(self) -> Message:
        return msg("{caption}: {suit}", caption=self.prop.caption, suit=self.prop.suit)
