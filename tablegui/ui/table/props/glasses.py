"""Small glasses of tea that fill, and tip as they are drunk."""

from math import pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.forfeits import Glasses
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.glass import draw_glass, tea_y
from tablegui.ui.art.palette import GOLD, WOOD, faded
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded
from tablegui.ui.art.writing import band, square
from tablegui.ui.table.props.art import PropArt

# With numbers, the glasses stand on a tea tray whose front edge carries the dice.
_TRAY_TOP, _TRAY_EDGE = 0.5, 0.72
_ABREAST = 3


class GlassesArt(PropArt[Glasses]):
    duration = 650

    def paint(self, painter: QPainter, progress: float) -> None:
        indexes = range(len(self.prop.full))
        lines = [indexes[first : first + _ABREAST] for first in indexes[::_ABREAST]]
        for number, line in enumerate(lines):
            room = band(self.rect, number / len(lines), (number + 1) / len(lines), margin=0)
            self._paint_line(Sketch(painter), room, line, progress)

    def _paint_line(self, art: Sketch, room: QRectF, indexes: range, progress: float) -> None:
        rect = room
        if self.prop.numbered:
            self._paint_tray(art, room)
            rect = band(room, 0.04, 0.68, margin=0.02)
        pitch = rect.width() / len(indexes)
        size = min(rect.height() * 0.92, pitch * 1.25)
        for place, index in enumerate(indexes):
            x = rect.left() + pitch * (place + 0.5)
            with art.at(x, rect.bottom() - size * 0.52, size / 100):
                self._paint_glass(art, index, progress)
            if self.prop.numbered:
                front = band(room, _TRAY_EDGE, 0.99)
                face = square(x, front.center().y(), front.height() * 0.76)
                if index == self.prop.lit:
                    art.line(rounded(face, 10, inset=-3), GOLD, 4)
                paint_die_face(art.painter, face, index + 1)

    def _paint_tray(self, art: Sketch, room: QRectF) -> None:
        whole = band(room, _TRAY_TOP, 0.99, margin=0.003)
        top = band(room, _TRAY_TOP, _TRAY_EDGE, margin=0.003)
        art.fill(rounded(whole, 12), downward(top.bottom(), whole.bottom(), WOOD, WOOD.darker(160)))
        grain = downward(top.top(), top.bottom(), WOOD.lighter(125), WOOD.lighter(200))
        art.edged(rounded(top, 12), grain, faded(GOLD, 0.5), 1.5)

    def _paint_glass(self, art: Sketch, index: int, progress: float) -> None:
        before, now = self.previous.full[index], self.prop.full[index]
        share = before + (now - before) * progress
        if index == self.prop.lit:
            halo = QRadialGradient(0, 0, 52)
            halo.setStops([(0.35, faded(GOLD, 0.6)), (1, faded(GOLD, 0))])
            art.fill(oval(0, 0, 52), halo)
        tipped = sin(pi * progress) if before and not now else 0
        if now and not before and progress < 1:
            stream = QRectF(-2, -52, 4, tea_y(share) + 52)
            art.fill(rounded(stream, 2), "#e8a93f")
        with art.at(0, -5 * tipped, turn=-16 * tipped):
            draw_glass(art, share)

    def summary(self) -> Message:
        if not self.prop.numbered:
            return msg("A glass of tea")
        full = tuple(index + 1 for index, full in enumerate(self.prop.full) if full)
        return msg("Full: {glasses}", glasses=full) if full else msg("Every glass is empty")
