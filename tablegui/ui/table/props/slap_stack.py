"""Hands that come down one on another, the first at the bottom, each with its name and time."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tablegui.core.messages import Message, Who, msg
from tablegui.games.cards.heart_attack.slaps import Slap, SlapStack
from tablegui.ui.art.palette import GOLD, IVORY, PANEL, VERMILION, WOOD, faded
from tablegui.ui.art.writing import write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_SKINS = tuple(map(QColor, ("#f0c9a2", "#dfae82", "#f5d6b8", "#cf9a6c")))
_FEWEST_ROWS = 5
_HAND_SHARE = 0.32
# How far each finger reaches, from the index to the little one, in a hand 100 long.
_FINGERS = (92, 100, 95, 84)


def _hand() -> QPainterPath:
    """A hand lying flat, fingers to the right, about the origin."""
    hand = QPainterPath()
    hand.setFillRule(Qt.FillRule.WindingFill)
    hand.addRoundedRect(QRectF(0, -15, 24, 30), 4, 4)
    hand.addRoundedRect(QRectF(14, -24, 50, 48), 16, 16)
    hand.addRoundedRect(QRectF(24, -37, 38, 12), 6, 6)
    hand.addRoundedRect(QRectF(22, -35, 16, 24), 8, 8)
    for index, reach in enumerate(_FINGERS):
        hand.addRoundedRect(QRectF(45, -24 + index * 12.4, reach - 45, 10.8), 5.4, 5.4)
    return hand.simplified().translated(-50, 0)


def _line(slap: Slap) -> Message:
    if slap.milliseconds is None:
        return msg("{who}: no slap", who=Who(slap.seat))
    seconds = f"{slap.milliseconds / 1000:.2f}"
    return msg("{who}: {seconds} s", who=Who(slap.seat), seconds=seconds)


class SlapStackArt(PropArt[SlapStack]):
    duration = 500

    def paint(self, painter: QPainter, progress: float) -> None:
        slaps, rect = self.prop.slaps, self.rect
        if not slaps:
            self._paint_waiting_hand(painter)
            return
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PANEL)
        painter.drawRoundedRect(rect, rect.height() * 0.06, rect.height() * 0.06)
        inner = rect.adjusted(*(rect.height() * 0.06 * sign for sign in (1, 1, -1, -1)))
        pitch = inner.height() / max(_FEWEST_ROWS, len(slaps))
        bottom = inner.center().y() + pitch * len(slaps) / 2
        landed = len(slaps) * (1 if self.previous.slaps == slaps else progress)
        for order, slap in enumerate(slaps):
            painter.setOpacity(min(1.0, max(0.0, landed - order)))
            row = QRectF(inner.x(), bottom - (order + 1) * pitch, inner.width(), pitch)
            self._paint_row(painter, row, slap, order)
        painter.setOpacity(1)

    def _paint_waiting_hand(self, painter: QPainter) -> None:
        """Printed on the cloth, reaching for the pile."""
        scale = self.rect.width() * 0.6 / 100
        painter.save()
        painter.translate(self.rect.center())
        painter.scale(-scale, scale)
        painter.rotate(-18)
        painter.setPen(QPen(faded(IVORY, 0.3), 1.2))
        painter.setBrush(QColor(0, 0, 0, 38))
        painter.drawPath(_hand())
        painter.restore()

    def _paint_row(self, painter: QPainter, row: QRectF, slap: Slap, order: int) -> None:
        length = row.width() * _HAND_SHARE
        words = row.adjusted(length * 1.05, 0, 0, 0)
        took = slap.seat == self.prop.taker
        if took:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(VERMILION, 0.85))
            painter.drawRoundedRect(words, row.height() * 0.2, row.height() * 0.2)
        colour = GOLD if order == 0 and not took else IVORY
        pixels = min(row.height() * 0.75, words.width() * 0.125)
        text = translate(_line(slap), self.names)
        write(painter, words.adjusted(4, 0, -4, 0), text, pixels, colour, took)
        if slap.milliseconds is not None:
            painter.save()
            painter.translate(row.x() + length / 2, row.center().y())
            painter.rotate(10 if order % 2 else -10)
            painter.scale(length / 105, length / 105)
            painter.setPen(QPen(WOOD, 2))
            painter.setBrush(_SKINS[slap.seat % len(_SKINS)])
            painter.drawPath(_hand())
            painter.restore()

    def summary(self) -> Message:
        if not self.prop.slaps:
            return msg("No hands on the pile")
        return msg("Hands, first down first: {hands}", hands=tuple(map(_line, self.prop.slaps)))
