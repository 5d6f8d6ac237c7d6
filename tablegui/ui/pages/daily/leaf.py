"""One day, as a leaf of a tear-off calendar on its red board."""

from datetime import date

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.progress.daily.almanac import Almanac
from tablegui.progress.daily.days import game_of
from tablegui.ui.art.festive import paint_lantern
from tablegui.ui.art.palette import GOLD, INK, JADE
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.sketch import Sketch, downward, lettering, oval, rounded, sketch
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.pages.daily import words
from tablegui.ui.pages.daily.paper import ink_of, paper, red
from tablegui.ui.pages.lobby.scenes.painting import paint_game_scene
from tablegui.ui.style.text import language, translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import paint_still_life

# The board's grid, and the leaf on it.
_WIDTH, _HEIGHT = 100, 136
_LEAF = QRectF(-44, -45, 88, 105)
_STUB_DEPTHS = (2.6, 3.9, 2.2, 3.1, 4.4, 2.4, 3.4, 2.0, 4.1, 2.9, 2.3, 3.7)
_SEAL_TURN = -11


class Leaf(QWidget):
    def __init__(self, almanac: Almanac, day: date) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._almanac, self._day = almanac, day
        keep_fresh(self, self._describe)

    def show_day(self, almanac: Almanac, day: date) -> None:
        self._almanac, self._day = almanac, day
        self._describe()

    def _describe(self) -> None:
        told = (words.written(self._day, words.WHOLE_DATE), game_of(self._day).name)
        self.setAccessibleName(translate(verbatim(told)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        board = QRectF(0, 0, _WIDTH * unit, _HEIGHT * unit)
        board.moveCenter(QRectF(self.rect()).center())
        leaf = QRectF(board.center() + _LEAF.topLeft() * unit, _LEAF.size() * unit)
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            with sketch(painter, board, _WIDTH, _HEIGHT) as art:
                _draw_board(art)
                _draw_pad(art)
            _paint_heading(painter, band(board, 0.02, 0.13))
            self._paint_date(painter, leaf)
            self._paint_game(painter, leaf)
            if self._almanac.deals.is_played(self._day):
                _paint_played(painter, leaf)

    def _paint_date(self, painter: QPainter, leaf: QRectF) -> None:
        art, day, height = Sketch(painter), self._day, leaf.height()
        ink = ink_of(day.weekday())
        month = words.written(day, words.MONTH)
        write(painter, band(leaf, 0.05, 0.14), month, height * 0.066, ink, bold=True)
        art.fit(lettering(str(day.day)), band(leaf, 0.155, 0.37, margin=0.14), ink)
        strip = band(leaf, 0.395, 0.48)
        art.fill(rounded(strip, height * 0.012), ink)
        weekday = QLocale(language()).dayName(day.isoweekday())
        write(painter, strip, weekday, height * 0.062, paper(), bold=True)

    def _paint_game(self, painter: QPainter, leaf: QRectF) -> None:
        """Where an almanac says what the day is good for."""
        game, height, picture = game_of(self._day), leaf.height(), band(leaf, 0.5, 0.775)
        if self._almanac.is_open(self._day):
            paint_game_scene(painter, picture, game)
        else:
            mat = band(picture, 0, 1, margin=0.1)
            Sketch(painter).fill(rounded(mat, mat.height() / 10), JADE)
            paint_still_life(painter, mat, _face_down(game.picture), matted=False)
        good_for, name = translate(cmsg("almanac", "A good day for")), translate(game.name)
        write(painter, band(leaf, 0.785, 0.87), good_for, height * 0.066, red(), bold=True)
        write(painter, band(leaf, 0.865, 0.99), name, height * 0.1, INK, bold=True)


def _face_down(picture: str) -> str:
    return " ".join("?-?" if "-" in piece else "??" for piece in picture.split())


def _draw_board(art: Sketch) -> None:
    board = QRectF(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT)
    art.fill(rounded(board, 4), downward(board.top(), board.bottom(), "#b9231b", "#851410"))
    art.line(rounded(board, 2.6, inset=1.8), GOLD, 0.5)


def _draw_pad(art: Sketch) -> None:
    art.fill(rounded(_LEAF.adjusted(0, 2, 1.2, 4.2), 1), "#55000000")
    for below in (3, 2, 1):
        art.edged(rounded(_LEAF.translated(0, below * 0.9), 0.6), paper(), "#b9ad92", 0.25)
    art.edged(rounded(_LEAF, 0.6), paper(), "#b9ad92", 0.25)
    # What is left of the days that have been torn off.
    stubs = QPainterPath(_LEAF.topLeft())
    for step, depth in enumerate(_STUB_DEPTHS * 2):
        across = _LEAF.width() * step / (2 * len(_STUB_DEPTHS) - 1)
        stubs.lineTo(_LEAF.topLeft() + QPointF(across, depth + 1))
    stubs.lineTo(_LEAF.topRight())
    art.fill(stubs.translated(0, 0.5), "#30000000")
    art.fill(stubs, paper().darker(106))
    binding = QRectF(_LEAF.left() - 1, _LEAF.top() - 3, _LEAF.width() + 2, 5)
    art.fill(rounded(binding, 1.2), downward(binding.top(), binding.bottom(), "#f3d588", "#a67c2a"))
    for _ in art.both_sides():
        art.fill(oval(27, binding.center().y(), 1.1), "#5a3c10")


def _paint_heading(painter: QPainter, box: QRectF) -> None:
    side = box.height()
    for x in (box.left() + side * 0.6, box.right() - side * 0.6):
        paint_lantern(
            painter, QRectF(x - side * 0.3, box.top() - side * 0.08, side * 0.6, side * 1.2)
        )
    title = box.adjusted(side * 1.2, 0, -side * 1.2, 0)
    heading = translate(msg("A deal a day"))
    write(painter, title, heading, side * 0.62, QColor("#f3d588"), bold=True)


def _paint_played(painter: QPainter, leaf: QRectF) -> None:
    x, y = leaf.left() + leaf.width() * 0.86, leaf.top() + leaf.height() * 0.27
    with Sketch(painter).at(x, y, turn=_SEAL_TURN):
        paint_seal(painter, square(0, 0, leaf.width() * 0.22), translate(cmsg("daily", "Played")))
