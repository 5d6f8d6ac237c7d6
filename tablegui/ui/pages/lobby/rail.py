"""The wooden rail beside the games, with the ways to every other page. None calls for attention."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import cmsg, msg
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import square
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.pages.lobby.words import CENTRED, write_in
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.glyphs import paint_glyph

WIDTH = 88
_TALLEST, _GLYPH, _TEXT, _PAD = 76, 28, 13, 4


class Way(Enum):
    """Each value names a glyph."""

    ISLAND = "island"
    DAILY = "daily"
    PUZZLES = "puzzles"
    NIGHT = "night"
    STANDING = "standing"
    HISTORY = "history"
    STAMPS = "stamps"


WAY_NAMES = {
    Way.ISLAND: msg("Round the island"),
    Way.DAILY: msg("Today's deal"),
    Way.PUZZLES: cmsg("menu", "Puzzles"),
    Way.NIGHT: msg("Game night"),
    Way.STANDING: msg("Your standing"),
    Way.HISTORY: cmsg("menu", "History"),
    Way.STAMPS: msg("Stamp book"),
}
# Where a name is too long for the rail.
_CAPTIONS = WAY_NAMES | {Way.ISLAND: cmsg("rail", "Island"), Way.STANDING: cmsg("rail", "Standing")}
# These look back, and stand apart from the ways to play.
_RECORDS = (Way.STANDING, Way.HISTORY, Way.STAMPS)


class _WayButton(LobbyButton):
    def __init__(self, rail: QWidget, way: Way) -> None:
        super().__init__(rail)
        self._way = way

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = theme.colours(), theme.px(10)
        if self.lit:
            Sketch(painter).fill(rounded(box, radius, inset=1.5), colours.hover)
        self.paint_rim(painter, radius)
        side, middle = min(theme.px(_GLYPH), box.height() * 0.44), box.height() * 0.56
        glyph = square(box.center().x(), middle - side * 0.56, side)
        paint_glyph(painter, glyph, self._way.value, colours.gold)
        words = QRectF(2, middle, box.width() - 4, min(side * 0.7, box.height() - middle))
        write_in(painter, words, _CAPTIONS[self._way], theme.px(_TEXT), colours.text, CENTRED)


class Rail(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: dict[Way, LobbyButton] = {way: _WayButton(self, way) for way in Way}

    def refresh(self) -> None:
        for way, button in self.buttons.items():
            button.setText(translate(WAY_NAMES[way]))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        room = self.height() - 2 * _PAD
        height = min(theme.px(_TALLEST), room // len(Way))
        for index, (way, button) in enumerate(self.buttons.items()):
            spare = room - height * len(Way) if way in _RECORDS else 0
            button.setGeometry(_PAD, _PAD + index * height + spare, self.width() - 2 * _PAD, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.bar_bottom))
            painter.fillRect(self.width() - 1, 0, 1, self.height(), QColor(colours.line))
