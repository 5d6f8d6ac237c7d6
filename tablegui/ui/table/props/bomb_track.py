"""The numbers of Dice Bomb, strung on a fuse that winds to the bomb and burns as they are said."""

from functools import cached_property
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from tablegui.core.messages import Message, msg
from tablegui.games.dice.dice_bomb.table import Track
from tablegui.ui.art.palette import GOLD, INK, IVORY, MUTED, PANEL, VERMILION, faded
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded
from tablegui.ui.art.writing import square, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

# An odd number of rows ends on the side where the bomb stands.
_ROWS = 3
_BOMB_SHARE = 0.19
_ROPE, _TWIST, _ASH = QColor("#cfa765"), QColor("#7b5527"), QColor("#33302e")
_FLAME = ("#e2451d", "#ffa726", "#fff6c8")


def _burst(art: Sketch, points: int) -> None:
    """A star of flame, 100 in radius."""
    for layer, colour in enumerate(_FLAME):
        with art.at(scale=1 - 0.26 * layer, turn=17 * layer):
            for ray in art.around(points):
                art.fill(f"M-22 -30 L0 {-100 if ray % 2 else -74} 22 -30 0 8 Z", colour)


def _glow(art: Sketch) -> None:
    light = QRadialGradient(0, 0, 170)
    light.setStops([(0, faded(QColor(_FLAME[1]), 0.7)), (1, faded(QColor(_FLAME[0]), 0))])
    art.fill(oval(0, 0, 170), light)


def _bomb(art: Sketch) -> None:
    """A round black bomb, 100 in radius, with its neck toward the left."""
    art.fill(oval(8, 96, 78, 14), faded(INK, 0.35))
    art.edged(rounded(QRectF(-122, -26, 40, 52), 7), downward(-26, 26, GOLD, "#7a5a1c"), INK, 2)
    iron = QRadialGradient(-32, -40, 150)
    iron.setStops([(0, QColor("#6c6f7c")), (0.4, QColor("#26262e")), (1, QColor("#08080b"))])
    art.fill(oval(0, 0, 100), iron)
    art.line("M-72 -30 Q-62 -64 -28 -74", faded(IVORY, 0.5), 8)


class BombTrackArt(PropArt[Track]):
    duration = 260

    @cached_property
    def _pitch(self) -> QPointF:
        columns = ceil(len(self.prop.numbers) / _ROWS)
        return QPointF(
            self.rect.width() * (1 - _BOMB_SHARE) / (columns + 0.7), self.rect.height() / 3.2
        )

    @property
    def _radius(self) -> float:
        return min(self._pitch.x() * 0.42, self._pitch.y() * 0.33)

    @cached_property
    def _centres(self) -> dict[int, QPointF]:
        columns = ceil(len(self.prop.numbers) / _ROWS)
        centres = {}
        for index, number in enumerate(self.prop.numbers):
            row, column = divmod(index, columns)
            column = columns - 1 - column if row % 2 else column
            x, y = self._pitch.x() * (column + 1), self._pitch.y() * (row + 0.5)
            centres[number] = self.rect.topLeft() + QPointF(x, y)
        return centres

    @property
    def _bomb_radius(self) -> float:
        return self.rect.width() * _BOMB_SHARE * 0.39

    @property
    def _bomb_centre(self) -> QPointF:
        x = self.rect.right() - self._bomb_radius * 1.3
        return QPointF(x, self.rect.bottom() - self._bomb_radius * 1.55)

    def _stretches(self) -> list[QPainterPath]:
        """The fuse that leads up to each number, and from the last to the bomb."""
        points = list(self._centres.values())
        start = points[0] - QPointF(self._pitch.x() * 0.9, 0)
        neck = self._bomb_centre - QPointF(self._bomb_radius, 0)
        stretches = []
        for here, there in zip([start, *points], [*points, neck], strict=True):
            path = QPainterPath(here)
            if here.x() == there.x():
                outward = 1 if here.x() > points[0].x() else -1
                bend = QPointF(outward * min(self._pitch.x(), self._radius * 2.2), 0)
                path.cubicTo(here + bend, there + bend, there)
            else:
                sway = QPointF((there.x() - here.x()) / 2, self._radius * 0.3)
                path.cubicTo(here + sway, there - sway, there)
            stretches.append(path)
        return stretches

    def paint(self, painter: QPainter, progress: float) -> None:
        prop, art = self.prop, Sketch(painter)
        before = min(self.previous.next, prop.next)
        # The spark waits halfway along the stretch that leads to the next number.
        burnt = before + (prop.next - before) * progress - prop.numbers.start + 0.5
        stretches = self._stretches()
        for index, stretch in enumerate(stretches):
            self._paint_stretch(art, stretch, burnt - index if prop.lit else 0)
        for number, centre in self._centres.items():
            self._paint_number(art, number, centre)
        for number, danger in prop.offers:
            self._paint_danger(art, self._centres[number], danger)
        if prop.lit and not prop.exploded:
            spark = stretches[floor(burnt)].pointAtPercent(burnt % 1)
            with art.at(spark.x(), spark.y(), self._radius / 150, turn=burnt * 140):
                _glow(art)
                _burst(art, 10)
        self._paint_bomb(art, 1 if self.previous.exploded else progress)

    def _paint_stretch(self, art: Sketch, stretch: QPainterPath, burnt: float) -> None:
        width = self._radius * 0.26
        art.line(stretch, _ASH, width * 0.55)
        if burnt >= 1:
            return
        if burnt > 0:
            whole, stretch = stretch, QPainterPath(stretch.pointAtPercent(burnt))
            for step in range(1, 9):
                stretch.lineTo(whole.pointAtPercent(min(1, burnt + (1 - burnt) * step / 8)))
        art.line(stretch, _ROPE, width)
        twist = QPen(_TWIST, width, c=Qt.PenCapStyle.FlatCap)
        twist.setDashPattern([0.25, 0.6])
        art.painter.strokePath(stretch, twist)

    def _paint_number(self, art: Sketch, number: int, centre: QPointF) -> None:
        prop, radius = self.prop, self._radius
        face, edge, ink = IVORY, _TWIST, INK
        if number == prop.bomb:
            face, edge, ink = VERMILION, IVORY, IVORY
        elif number < prop.next:
            face, edge, ink = _ASH, _ASH.darker(150), faded(MUTED, 0.6)
        elif number in dict(prop.offers):
            face, edge = GOLD.lighter(115), IVORY
        x, y = centre.x(), centre.y()
        art.fill(oval(x + 1, y + 3, radius), faded(INK, 0.4))
        art.edged(oval(x, y, radius), downward(y, y + radius, face, face.darker(118)), edge, 1.6)
        write(art.painter, square(x, y, radius * 1.7), str(number), radius * 1.1, ink, bold=True)

    def _paint_danger(self, art: Sketch, centre: QPointF, danger: Message) -> None:
        width = min(self._pitch.x() * 0.98, 80)
        box = QRectF(centre.x() - width / 2, centre.y() + self._radius + 3, width, 24)
        art.fill(rounded(box, 8), PANEL)
        write(art.painter, box.adjusted(2, 0, -2, 0), translate(danger), 18, GOLD, bold=True)

    def _paint_bomb(self, art: Sketch, progress: float) -> None:
        centre, radius = self._bomb_centre, self._bomb_radius
        with art.at(centre.x(), centre.y(), radius / 100):
            if self.prop.exploded:
                with art.at(scale=0.6 + 0.7 * progress):
                    _burst(art, 14)
            else:
                _bomb(art)
        ink = VERMILION.darker(130) if self.prop.exploded else IVORY
        box = square(centre.x(), centre.y(), radius * 1.3)
        write(art.painter, box, str(self.prop.bomb or "?"), radius * 0.85, ink, bold=True)

    def boxes(self) -> dict[int, QRectF]:
        centres = {number: self._centres[number] for number, _ in self.prop.offers}
        return {n: square(c.x(), c.y(), self._radius * 2.3) for n, c in centres.items()}

    def box_tip(self, position: int) -> Message:
        danger = dict(self.prop.offers)[position]
        return msg("Count up to {number}. Risk: {danger}", number=position, danger=danger)

    def summary(self) -> Message:
        if self.prop.exploded:
            return msg("The sum is {bomb}", bomb=self.prop.bomb)
        return msg("The next number is {number}", number=self.prop.next)
