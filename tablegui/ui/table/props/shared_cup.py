"""The tall glass that everyone shares, marked in measures."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.dice.seven_eight_nine.table import SharedCup
from tablegui.ui.art.glass import draw_glass, radius_at, tea_y
from tablegui.ui.art.palette import GOLD, INK, IVORY, PANEL, VERMILION, faded
from tablegui.ui.art.sketch import Sketch, lettering, oval, rounded
from tablegui.ui.table.props.art import PropArt

_GRID = 100
# How far the front of a mark dips below its ends, as a share of the glass's radius.
_DIP = 0.18
# The height of a mark's figure, and the most that leaves the marks apart.
_FIGURE, _LARGEST_FIGURE = 4.4, 5.2


class SharedCupArt(PropArt[SharedCup]):
    duration = 700

    def paint(self, painter: QPainter, progress: float) -> None:
        prop, art = self.prop, Sketch(painter)
        level = self.previous.level + (prop.level - self.previous.level) * progress
        share = level / prop.capacity
        centre = self.rect.center()
        with art.at(centre.x(), centre.y(), self.rect.height() / _GRID):
            draw_glass(art, share)
            if prop.level > self.previous.level and progress < 1:
                art.fill(rounded(QRectF(-1.5, -50, 3, tea_y(share) + 50), 1.5), "#e8a93f")
            for mark in range(prop.capacity + 1):
                self._paint_mark(art, mark)
            badge = VERMILION if level >= 0.8 * prop.capacity else PANEL
            art.edged(oval(29, 35, 12), badge, GOLD, 1)
            art.fit(lettering(str(round(level))), QRectF(21, 29.5, 16, 11), IVORY)

    def _paint_mark(self, art: Sketch, mark: int) -> None:
        y = tea_y(mark / self.prop.capacity)
        radius = radius_at(y) - 2
        front = y + radius * _DIP
        offered = mark in self.prop.offers
        height = self.pen.grown(_FIGURE, _LARGEST_FIGURE)
        figure = QRectF(-height - 0.1, front - height / 2, 2 * height + 0.2, height)
        pill = rounded(figure.adjusted(-0.5, -0.7, 0.5, 0.7), height / 2 + 0.7)
        if offered:
            art.line(f"M{-radius} {y} Q0 {2 * front - y} {radius} {y}", faded(GOLD, 0.9), 0.7)
            art.fill(pill, GOLD)
        elif mark and mark == self.prop.level:
            art.line(f"M{-radius} {y} Q0 {2 * front - y} {radius} {y}", IVORY, 0.9)
            art.fill(pill, PANEL)
        elif mark:
            art.line(f"M-12 {front - 0.6} L-6 {front} M6 {front} L12 {front - 0.6}", IVORY, 0.5)
        if offered or mark:
            art.fit(lettering(str(mark)), figure, INK if offered else IVORY)

    def boxes(self) -> dict[int, QRectF]:
        unit, centre = self.rect.height() / _GRID, self.rect.center()
        pitch = tea_y(0) - tea_y(1 / self.prop.capacity)
        boxes = {}
        for mark in self.prop.offers:
            y = tea_y(mark / self.prop.capacity)
            radius = radius_at(y)
            top = y + radius * _DIP - pitch / 2
            box = QRectF(-radius * unit, top * unit, 2 * radius * unit, pitch * unit)
            boxes[mark] = box.translated(centre)
        return boxes

    def box_tip(self, position: int) -> Message:
        return msg("Leave {level} in the cup", level=position)

    def summary(self) -> Message:
        level, capacity = self.prop.level, self.prop.capacity
        return msg("The cup holds {level} of {capacity} measures", level=level, capacity=capacity)
