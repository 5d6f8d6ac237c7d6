"""The ceremony's pictures, and the order in which they come on."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap

from tablegui.core.messages import cmsg
from tablegui.ui.art import festive
from tablegui.ui.art.palette import GOLD, IVORY
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.sketch import Sketch, downward, lettering
from tablegui.ui.style.text import translate
from tablegui.ui.table.result.ceremony import backdrop, entrances, podium
from tablegui.ui.table.result.ceremony.boards import (
    BACKDROP,
    DECOR,
    PODIUM,
    SKY,
    WORDS,
    Boards,
    Item,
)
from tablegui.ui.table.result.ceremony.honours import Honours
from tablegui.ui.table.result.ceremony.podium import FLOOR, Step
from tablegui.ui.table.result.ceremony.showers import Showers
from tablegui.ui.table.scene.look import centred_on, write

# When things come on, in milliseconds at the usual pace.
_BETWEEN_BANDS, _DECOR, _STEPS, _BETWEEN_STEPS, _CLIMAX = 16, 270, 380, 70, 1000
_FIRST_BAND = 2
_COUPLET = QSizeF(38, 232)
_COUPLETS = (
    cmsg("couplet", "A good hand and good luck"),
    cmsg("couplet", "A full table and full hearts"),
)
HEADING = QRectF(-240, 6, 480, 100)
_LINES = (92, FLOOR + 19)
_LIGHT = QPointF(0, 215)
_GOLD_PIECES, _GRAND_GOLD_PIECES = 96, 140
# Across as a share of the stage, down, size and colour.
_FIREWORKS = (
    (-0.29, 150, 130, "#ffd66b"),
    (0.3, 160, 150, "#ff9fb0"),
    (-0.17, 128, 80, "#9fe8d0"),
    (0.17, 124, 84, "#ffd66b"),
)
_GARLAND_PITCH, _CORD = 62, 1.3
# Each ingot of a heap, across from its middle and up from the floor.
_HEAP = ((0, 42), (-15, 26), (15, 26), (-28, 10), (28, 10), (0, 8))
_HEAP_SIZE = QSizeF(96, 56)


class Show:
    """`curtain` is all that the backdrop covers, and `corner` its corners' radius, in pixels."""

    def __init__(self, boards: Boards, honours: Honours, curtain: QRectF, corner: float) -> None:
        self._boards, self._honours, self._curtain = boards, honours, curtain
        self._rounding = corner
        self._floor_line: Item | None = None
        self._sky = boards.units(curtain)
        margins = 2 * (_COUPLET.width() + 6) if honours.won else 0
        self.steps = podium.steps_of(honours, boards.width - margins)

    def play(self) -> None:
        self._hang_backdrop()
        if self._honours.grand:
            self._light_the_night()
        if self._honours.won:
            self._celebrate()
        else:
            self._pour_tea()
        worst_first = sorted(self.steps, key=lambda step: -step.finisher.place)
        for turn, step in enumerate(worst_first):
            self._raise(step, _STEPS + turn * _BETWEEN_STEPS)

    def clear_the_floor(self) -> None:
        """Of its line, to make room for news."""
        if self._floor_line:
            self._floor_line.hide()

    def _hang_backdrop(self) -> None:
        boards, corner = self._boards, self._curtain.topLeft()
        centre = boards.point(_LIGHT) - corner
        floor = boards.point(QPointF(0, FLOOR)).y() - corner.y()
        size, won = self._curtain.size(), self._honours.won
        bands = backdrop.bands(size, boards.look.ratio, centre, floor, won, self._rounding)
        for turn in range(backdrop.BANDS):
            boards.cue((turn + _FIRST_BAND) * _BETWEEN_BANDS, 0, partial(self._lower, bands))

    def _lower(self, bands: Iterator[tuple[int, QPixmap]], _progress: float) -> None:
        top, picture = next(bands)
        band = self._boards.item(BACKDROP)
        band.setPixmap(picture)
        band.setPos(self._boards.look.snapped(self._curtain.topLeft() + QPointF(0, top)))

    def _raise(self, step: Step, delay: float) -> None:
        boards, honours, finisher = self._boards, self._honours, step.finisher
        block = partial(podium.paint_block, finisher=finisher, honours=honours)
        face = partial(podium.paint_face, finisher=finisher)
        boards.enter(step.block, PODIUM, block, delay, 420, entrances.rise)
        if finisher.place > 1 or not (honours.contested or honours.won):
            boards.enter(step.face, PODIUM, face, delay + 160, 380, entrances.pop)
            return
        # Those who share the win come on one by one, since a face takes much of a frame to paint.
        climax = max(_CLIMAX, delay + 160) + honours.finishers.index(finisher) * _BETWEEN_STEPS
        if honours.won:
            boards.enter(step.face, PODIUM, face, climax, 2400, entrances.rejoice)
        else:
            boards.enter(step.face, PODIUM, face, climax, 420, entrances.pop)
        crown = podium.crown_rect(step.face)
        boards.enter(crown, WORDS, podium.paint_jaunty_crown, climax + 450, 700, entrances.drop)

    def _add_lines(self, width: float, delay: float) -> None:
        """Under the headline, and then along the floor."""
        lines = filter(None, (self._honours.finish, self._honours.remark))
        for turn, (text, y) in enumerate(zip(lines, _LINES, strict=False)):
            paint = partial(write, text=text, size=15 if turn else 18, colour=IVORY)
            rect = centred_on(QPointF(0, y), QSizeF(width, 26))
            line = self._boards.enter(rect, WORDS, paint, delay + 300 * turn, 500, entrances.fade)
            self._floor_line = line if turn else None

    # A win

    def _celebrate(self) -> None:
        boards, honours, edge = self._boards, self._honours, self._boards.width / 2
        banner = centred_on(QPointF(0, 42), QSizeF(min(480, boards.width - 176), 72))
        boards.enter(banner, WORDS, self._paint_banner, _CLIMAX - 120, 480, entrances.pop)
        self._add_lines(banner.width(), _CLIMAX + 500)
        showers = Showers(boards)
        # A couplet is read from the right.
        for turn, (side, words) in enumerate(zip((1, -1), _COUPLETS, strict=True)):
            x, delay = side * (edge - _COUPLET.width() / 2), _DECOR + turn * 110
            couplet = centred_on(QPointF(x, FLOOR - 22 - _COUPLET.height() / 2), _COUPLET)
            paint = partial(festive.paint_couplet, text=translate(words))
            boards.enter(couplet, DECOR, paint, delay, 500, entrances.fade)
            self._hang_lantern(x - side * 2, 132, delay + 35)
            string = centred_on(QPointF(x - side * 58, 172), QSizeF(38, 152))
            self._hang(string, festive.paint_firecrackers, delay + 70)
            self._at_the_climax(turn + 1, partial(showers.set_off, string))
        self._fill_the_floor(_HEAP_SIZE, _paint_heap, edge - _COUPLET.width(), both=True)
        count = _GRAND_GOLD_PIECES if honours.grand else _GOLD_PIECES
        sky = self._sky.adjusted(20, 0, -20, -16)
        self._at_the_climax(3, partial(showers.rain_gold, sky, count))

    def _at_the_climax(self, turn: int, shower: Callable[[float], None]) -> None:
        """A shower has many pieces, so each is got ready shortly before, in a frame of its own."""
        notice = turn * _BETWEEN_STEPS
        self._boards.cue(_CLIMAX - notice, 0, lambda _: shower(notice))

    def _paint_banner(self, painter: QPainter, rect: QRectF) -> None:
        festive.paint_ribbon(painter, rect)
        height, art = rect.height(), Sketch(painter)
        room = rect.adjusted(0.7 * height, 0.17 * height, -0.7 * height, -0.3 * height)
        words = lettering(self._honours.headline, serif=True)
        art.fit(words, room.translated(1, 1.5), "#6d0b0c")
        art.fit(words, room, downward(-60, 50, "#fffbe6", "#ffd66b"))

    def _hang_lantern(self, x: float, height: float, delay: float, top: float = 0) -> None:
        rect = QRectF(x - height / 4, top, height / 2, height)
        self._hang(rect, festive.paint_lantern, delay)

    def _hang(self, rect: QRectF, paint: Paint, delay: float) -> None:
        """On a cord from the very top."""
        drop = rect.top() - self._sky.top()
        if drop > 0:
            cord = QRectF(rect.center().x() - _CORD / 2, self._sky.top(), _CORD, drop)
            self._boards.enter(cord, SKY, _paint_cord, delay, 200, entrances.fade)
        self._boards.enter(rect, DECOR, paint, delay, 3200, entrances.swing)

    def _fill_the_floor(self, size: QSizeF, paint: Paint, edge: float, both: bool) -> None:
        """Beside the podium, where there is room: on the right, and perhaps on the left."""
        ends = (self.steps[-1].block.right(), self.steps[0].block.left())
        for side, end in zip((1, -1), ends if both else ends[:1], strict=False):
            share = min(1.0, (edge - abs(end) - 6) / size.width())
            if share > 0.6:
                fitted = size * share
                centre = QPointF(end + side * (4 + fitted.width() / 2), FLOOR - fitted.height() / 2)
                rect = centred_on(centre, fitted)
                self._boards.enter(
                    rect, PODIUM, paint, _CLIMAX + 250 + side * 40, 500, entrances.rise
                )

    # A loss

    def _pour_tea(self) -> None:
        boards = self._boards
        title = centred_on(QPointF(0, 52), QSizeF(boards.width - 150, 44))
        boards.enter(title, WORDS, self._paint_title, _DECOR, 600, entrances.fade)
        self._add_lines(title.width(), _CLIMAX + 200)
        for turn, side in enumerate((1, -1)):
            self._hang_lantern(side * (boards.width / 2 - 34), 108, _DECOR + 60 + turn * 40)
        self._fill_the_floor(QSizeF(124, 88), _paint_tea, boards.width / 2, both=False)

    def _paint_title(self, painter: QPainter, rect: QRectF) -> None:
        write(painter, rect, self._honours.headline, 30, QColor("#f3d894"), bold=True)

    # A whole evening

    def _light_the_night(self) -> None:
        boards, sky = self._boards, self._sky
        count = int(sky.width() // _GARLAND_PITCH)
        for index in range(count):
            x = sky.left() + sky.width() * (index + 0.5) / count
            self._hang_lantern(x, 50 + 12 * (index % 2), _DECOR + index * 25, top=sky.top())
        for turn, (share, y, side, colour) in enumerate(_FIREWORKS):
            rect = centred_on(QPointF(share * boards.width, y + 20), QSizeF(side, side))
            paint = partial(festive.paint_firework, colour=colour)
            boards.enter(rect, SKY, paint, _CLIMAX + turn * 520, 1300, entrances.burst)


def _paint_cord(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, GOLD)


def _paint_heap(painter: QPainter, rect: QRectF) -> None:
    with Sketch(painter).at(rect.center().x(), rect.bottom(), rect.width() / _HEAP_SIZE.width()):
        for x, up in _HEAP:
            festive.paint_ingot(painter, centred_on(QPointF(x, -up), QSizeF(39, 26)))


def _paint_tea(painter: QPainter, rect: QRectF) -> None:
    pot, cup = rect.height(), rect.height() * 0.42
    festive.paint_teapot(painter, QRectF(rect.right() - pot, rect.top(), pot, pot))
    festive.paint_teacup(painter, QRectF(rect.left(), rect.bottom() - cup * 0.9, cup, cup))
