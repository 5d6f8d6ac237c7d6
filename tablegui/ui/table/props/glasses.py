"""Small glasses of tea that fill, and tip as they are drunk."""

from math import pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from tablegui.core.messages import Message, msg, nmsg
from tablegui.games.mechanics.forfeits import Glasses, Serving
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.glass import FOOT_Y, draw_glass, tea_y
from tablegui.ui.art.palette import GOLD, INK, WOOD, faded
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded
from tablegui.ui.art.writing import band, square
from tablegui.ui.table.props.art import PropArt

_POUR_MILLISECONDS = 650
# Of a zone's width: how far the first and last glass stand in toward the bowl.
_CURVE = 0.13
_MOST_EMPTIES = 8


def _draw_coaster(art: Sketch) -> None:
    art.fill(oval(1, FOOT_Y + 5, 41, 12.5), faded(INK, 0.3))
    art.fill(oval(0, FOOT_Y + 2.5, 39, 11.5), WOOD)
    wood = downward(FOOT_Y - 12, FOOT_Y + 10, WOOD.lighter(150), WOOD.lighter(230))
    art.edged(oval(0, FOOT_Y - 1, 39, 11.5), wood, faded(GOLD, 0.7), 0.9)


def _draw_changing(art: Sketch, before: bool, now: bool, lit: bool, progress: float) -> None:
    """A glass on its coaster, part of the way from being full or empty to how it is now."""
    share = before + (now - before) * progress
    if lit:
        halo = QRadialGradient(0, 0, 52)
        halo.setStops([(0.35, faded(GOLD, 0.6)), (1, faded(GOLD, 0))])
        art.fill(oval(0, 0, 52), halo)
    _draw_coaster(art)
    tipped = sin(pi * progress) if before and not now else 0
    if now and not before and progress < 1:
        art.fill(rounded(QRectF(-2, -52, 4, tea_y(share) + 52), 2), "#e8a93f")
    with art.at(0, -5 * tipped, turn=-16 * tipped):
        draw_glass(art, share)


class GlassesArt(PropArt[Glasses]):
    """One above another, in a curve round the bowl, each with its die on the outer side."""

    duration = _POUR_MILLISECONDS

    def paint(self, painter: QPainter, progress: float) -> None:
        prop, art, count = self.prop, Sketch(painter), len(self.prop.faces)
        inward = 1 if prop.on_the_left else -1
        for index, face in enumerate(prop.faces):
            room = band(self.rect, index / count, (index + 1) / count, margin=0)
            curve = _CURVE if index in (0, count - 1) else 0
            x = room.center().x() + inward * room.width() * (0.11 + curve)
            before, now = face in self.previous.full, face in prop.full
            with art.at(x, room.center().y() - 4, room.height() / 114):
                _draw_changing(art, before, now, face == prop.lit, progress)
                die = square(-inward * 60, 24, 36)
                art.fill(rounded(die.translated(1, 2), 7, inset=-1), faded(INK, 0.35))
                if face == prop.lit:
                    art.fill(rounded(die, 10, inset=-4), GOLD)
                paint_die_face(painter, die, face)

    def summary(self) -> Message:
        full = tuple(face for face in self.prop.faces if face in self.prop.full)
        if full:
            return msg("Full: {glasses}", glasses=full)
        return msg("Empty: {glasses}", glasses=self.prop.faces)


class ServingArt(PropArt[Serving]):
    """A seat's glass, and beside it those that it has emptied."""

    duration = _POUR_MILLISECONDS

    def paint(self, painter: QPainter, progress: float) -> None:
        prop, art = self.prop, Sketch(painter)
        scale = self.rect.height() / 114
        half = self.rect.width() / scale / 2
        with art.at(self.rect.center().x(), self.rect.center().y() - 4 * scale, scale):
            empties = min(prop.emptied, _MOST_EMPTIES)
            if prop.full is None:
                self._paint_row(art, empties, half)
                return
            for index in reversed(range(empties)):
                further, side = divmod(index, 2)
                with art.at(
                    (-1) ** side * min(56 + further * 13, half - 20), 19 - further * 4, 0.58
                ):
                    draw_glass(art, 0.06)
            _draw_changing(art, bool(self.previous.full), prop.full, not prop.full, progress)

    def _paint_row(self, art: Sketch, count: int, half: float) -> None:
        step = min(72, (2 * half - 72) / max(1, count - 1))
        for index in range(count):
            with art.at(step * (index - (count - 1) / 2), 0):
                draw_glass(art, 0.06)

    def summary(self) -> Message:
        return nmsg("{n} cup drunk this round", "{n} cups drunk this round", self.prop.emptied)
