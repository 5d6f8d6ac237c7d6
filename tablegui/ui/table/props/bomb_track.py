"""The numbers of Dice Bomb: a string of firecrackers, on a fuse that burns toward the bomb."""

from functools import cached_property
from math import ceil, floor
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from tablegui.core.messages import Message, msg
from tablegui.games.dice.dice_bomb.table import Track
from tablegui.ui.art.palette import GOLD, INK, IVORY, PANEL, VERMILION, faded
from tablegui.ui.art.sketch import Sketch, blend, downward, oval, rounded
from tablegui.ui.art.writing import square, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_MOST_IN_THREE_ROWS = 27
_BOMB_SHARE = 0.19
# In radii of a firecracker.
_BLAST = 4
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


def _firecracker(art: Sketch, paper: QColor, bands: QColor) -> None:
    """Upright, 170 wide and 260 high."""

    def rolled(colour: QColor) -> QLinearGradient:
        shades = (colour.darker(150), colour.lighter(118), colour, colour.darker(175))
        return blend(QPointF(-85, 0), QPointF(85, 0), *shades)

    body = QRectF(-85, -130, 170, 260)
    art.fill(rounded(body.translated(8, 12), 24), faded(INK, 0.35))
    art.fill(rounded(body, 20), rolled(paper))
    for top in (-112, 86):
        art.fill(rounded(QRectF(-85, top, 170, 26), 0), rolled(bands))


def _shreds(art: Sketch, rng: Random) -> None:
    """The red paper that a firecracker leaves."""
    for _ in range(9):
        with art.at(rng.uniform(-95, 95), rng.uniform(-115, 115), turn=rng.uniform(0, 180)):
            art.fill("M-20 -10 L16 -13 22 9 -13 12 Z", VERMILION.darker(rng.randint(100, 170)))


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

    @property
    def _rows(self) -> int:
        """An odd number of rows ends on the side where the bomb stands."""
        return 3 if len(self.prop.numbers) <= _MOST_IN_THREE_ROWS else 5

    @cached_property
    def _pitch(self) -> QPointF:
        columns = ceil(len(self.prop.numbers) / self._rows)
        across = self.rect.width() * (1 - _BOMB_SHARE) / (columns + 0.7)
        return QPointF(across, self.rect.height() / (self._rows + 0.15))

    @property
    def _radius(self) -> float:
        return min(self._pitch.x() * 0.44, self._pitch.y() * 0.3)

    @cached_property
    def _centres(self) -> dict[int, QPointF]:
        columns = ceil(len(self.prop.numbers) / self._rows)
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
        blast = 1 if self.previous.exploded else progress
        self._paint_bomb(art, blast)
        if prop.exploded:
            self._paint_blast(art, blast)

    def _paint_blast(self, art: Sketch, progress: float) -> None:
        """Over the number that set it off, as far as the track has room."""
        centre, rect = self._centres[self.prop.bomb], self.rect
        room = min(centre.x() - rect.left(), centre.y() - rect.top(), rect.bottom() - centre.y())
        radius = min(room, self._radius * _BLAST) * (0.5 + 0.5 * progress)
        with art.at(centre.x(), centre.y(), radius / 100):
            with art.at(scale=0.58):
                _glow(art)
            _burst(art, 16)
            ink = VERMILION.darker(130)
            write(art.painter, square(0, 0, 80), str(self.prop.bomb), 52, ink, bold=True)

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
        paper, bands, ink = VERMILION, GOLD, IVORY
        if number == prop.bomb:
            paper, bands = _ASH, VERMILION
        elif number in dict(prop.offers):
            paper, bands, ink = GOLD.lighter(112), VERMILION, INK
        rng = Random(number)
        with art.at(centre.x(), centre.y(), radius / 100, turn=rng.uniform(-7, 7)):
            if number < prop.next and number != prop.bomb:
                _shreds(art, rng)
                ink = faded(IVORY, 0.45)
            else:
                _firecracker(art, paper, bands)
            write(art.painter, square(0, 0, 150), str(number), 116, ink, bold=True)

    def _paint_danger(self, art: Sketch, centre: QPointF, danger: Message) -> None:
        width = min(self._pitch.x() * 0.98, 80)
        box = QRectF(centre.x() - width / 2, centre.y() + self._radius * 1.2, width, 24)
        art.fill(rounded(box, 8), PANEL)
        words = box.adjusted(2, 0, -2, 0)
        self.pen.write(art.painter, words, translate(danger), 18, GOLD, bold=True)

    def _paint_bomb(self, art: Sketch, progress: float) -> None:
        centre, radius = self._bomb_centre, self._bomb_radius
        with art.at(centre.x(), centre.y(), radius / 100):
            if self.prop.exploded:
                with art.at(scale=0.6 + 0.7 * progress):
                    _burst(art, 14)
                return
            _bomb(art)
        box = square(centre.x(), centre.y(), radius * 1.3)
        write(art.painter, box, str(self.prop.bomb or "?"), radius * 0.85, IVORY, bold=True)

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
