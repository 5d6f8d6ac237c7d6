"""A bone marker with a suit cut into it, lying on the cloth over a few words."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import SUITS, Suit
from tablegui.games.mechanics.props import SuitSign
from tablegui.ui.art.discs import paint_disc
from tablegui.ui.art.marks import suit_colour, suit_path
from tablegui.ui.art.palette import IVORY
from tablegui.ui.art.writing import band, square
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_QUARTERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class SuitSignArt(PropArt[SuitSign]):
    duration = 250

    def paint(self, painter: QPainter, progress: float) -> None:
        rect, suit = self.rect, self.prop.suit
        if not (suit or self.prop.any_suit):
            return
        size = min(rect.width(), rect.height())
        middle = band(rect, 0, 0.72).center()
        paint_disc(painter, square(middle.x(), middle.y(), size * 0.72))
        growth = 1 if suit == self.previous.suit else progress
        if suit:
            self._paint_suit(painter, square(middle.x(), middle.y(), size * 0.38 * growth), suit)
        else:
            reach = size * 0.1
            for each, (across, down) in zip(SUITS, _QUARTERS, strict=True):
                x, y = middle.x() + across * reach, middle.y() + down * reach
                self._paint_suit(painter, square(x, y, size * 0.17 * growth), each)
        caption = translate(self.prop.caption)
        below = band(rect, 0.79, 1, margin=0)
        self.pen.write(painter, below, caption, size * 0.17, IVORY, bold=True)

    def summary(self) -> Message:
        if self.prop.any_suit and not self.prop.suit:
            return self.prop.caption
        return msg("{caption}: {suit}", caption=self.prop.caption, suit=self.prop.suit)

    def _paint_suit(self, painter: QPainter, rect: QRectF, suit: Suit) -> None:
        place = QTransform().translate(rect.x(), rect.y()).scale(rect.width(), rect.height())
        colour = suit_colour(suit, self.preferences.four_colour)
        painter.fillPath(place.map(suit_path(suit)), colour)
