"""A few words on the cloth beside a row of Chinese Poker: what it is, and what it won."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.cards.chinese_poker.tags import RowTag
from tablegui.ui.art.palette import GOLD, IVORY
from tablegui.ui.art.writing import band
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_LOSS = QColor("#ff9d8a")
_WIDEST = 220


class RowTagArt(PropArt[RowTag]):
    def paint(self, painter: QPainter, progress: float) -> None:
        tag, height = self.prop, self.rect.height()
        if tag.heading is None:
            return
        colour = _LOSS if tag.bad else GOLD
        words = QRectF(self.rect)
        words.setWidth(min(words.width(), _WIDEST))
        upper, lower = band(words, 0.14, 0.5, 0), band(words, 0.5, 0.86, 0)
        self.pen.write(painter, upper, translate(tag.heading), height * 0.26, IVORY, bold=True)
        self.pen.write(painter, lower, translate(tag.detail), height * 0.28, colour, bold=True)

    def summary(self) -> Message:
        tag = self.prop
        return msg("{row}: {name}", row=tag.heading, name=tag.detail) if tag.heading else tag.detail
