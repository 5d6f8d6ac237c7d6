"""The kinds of game that the lobby can be narrowed to, and the row of chips that chooses one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QWidget

from tablegui.core.game import Game, Learnt
from tablegui.core.messages import Message, cmsg, msg
from tablegui.ui.art.palette import font
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import band
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.pages.lobby.words import CENTRED, write_in
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate

_QUICK_BELOW_MINUTES = 10
_MOSTLY_SKILL = 3
_HEIGHT, _TEXT, _PAD, _GAP = 32, 14, 14, 4


class Filter(NamedTuple):
    name: Message
    # Over the games that it admits.
    heading: Message
    admits: Callable[[Game], bool]


EVERY_GAME = Filter(cmsg("filter", "All"), msg("All games"), lambda game: True)
QUICK = Filter(
    cmsg("filter", "Quick"),
    msg("Under ten minutes"),
    lambda game: game.minutes < _QUICK_BELOW_MINUTES,
)
EASY = Filter(
    cmsg("filter", "Easy to learn"),
    msg("Sit down and join in"),
    lambda game: game.learnt is Learnt.AT_ONCE,
)
DEEP = Filter(
    cmsg("filter", "Deep"),
    msg("Skill decides these"),
    # A good memory or a straight face is a skill too, but leaves little to study.
    lambda game: game.skill >= _MOSTLY_SKILL and game.learnt > Learnt.AT_ONCE,
)
CHILDREN = Filter(
    cmsg("filter", "With children"), msg("No bets, no drinking"), lambda game: game.for_children
)
FILTERS = (EVERY_GAME, QUICK, EASY, DEEP, CHILDREN)


class _Chip(LobbyButton):
    def __init__(self, board: QWidget, words: Message) -> None:
        super().__init__(board)
        self._words = words
        self.setCheckable(True)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius, down = theme.colours(), box.height() / 2, self.isChecked()
        self.paint_mat(painter, radius)
        if down:
            Sketch(painter).fill(rounded(box, radius, inset=4 if self.lit else 1.5), colours.text)
        ink = colours.on_gold if down else colours.text
        write_in(painter, band(box, 0.1, 0.9), self._words, theme.px(_TEXT), ink, CENTRED, down)


class FilterRow(QObject):
    changed = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.chosen = EVERY_GAME
        self.chips: dict[Filter, LobbyButton] = {each: _Chip(board, each.name) for each in FILTERS}
        for each, chip in self.chips.items():
            chip.clicked.connect(partial(self._choose, each))

    def refresh(self) -> None:
        for each, chip in self.chips.items():
            chip.setText(translate(each.name))
            chip.setAccessibleDescription(translate(each.heading))
            chip.setChecked(each is self.chosen)

    def width(self) -> int:
        return sum(self._widths())

    def place(self, room: QRect) -> None:
        """Filling it from side to side."""
        widths, gap = self._widths(), theme.px(_GAP)
        share, left = (room.width() + gap) / sum(widths), room.left()
        height = theme.px(_HEIGHT)
        top = room.top() + (room.height() - height) // 2
        for chip, width in zip(self.chips.values(), widths, strict=True):
            chip.setGeometry(left, top, round(width * share) - gap, height)
            left += round(width * share)

    def _widths(self) -> list[int]:
        metrics, around = QFontMetrics(font(theme.px(_TEXT))), theme.px(2 * _PAD + _GAP)
        return [metrics.horizontalAdvance(chip.text()) + around for chip in self.chips.values()]

    def _choose(self, chosen: Filter) -> None:
        """A second press lets every game back in."""
        self.chosen = EVERY_GAME if chosen is self.chosen else chosen
        self.changed.emit()
