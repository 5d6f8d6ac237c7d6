"""All of the lobby that scrolls: the top row, the filters and the shelves."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import Message
from tablegui.ui.art.palette import font
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.pages.lobby.filters import FilterRow
from tablegui.ui.pages.lobby.shelves import FIRST_HEADINGS, GAP, HEADING_HEIGHT, Shelves, tile_width
from tablegui.ui.pages.lobby.tile import HEIGHT, WIDTH
from tablegui.ui.pages.lobby.top_row import TopRow
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label

_LEFT, _TOP, _RIGHT, _BOTTOM = 14, 8, 4, 14
# A large window shows larger tiles, rather than ever more of them.
_MOST_COLUMNS = 6
# Of the page's height, so that large text never leaves less than a row in sight.
_TALLEST_SHARE = 0.6
# Tiles that would be this much wider than they need are squeezed, to let in another column.
_MOST_STRETCH = 1.35
_HEADING_PIXELS, _EXCUSE_HEIGHT = 19, 120


def columns_in(size: QSize) -> int:
    room = size.width() - _LEFT - _RIGHT
    wanted = min(theme.px(WIDTH), round(size.height() * _TALLEST_SHARE * WIDTH / HEIGHT))
    columns = max(1, (room + GAP) // (wanted + GAP))
    if tile_width(room, columns) > wanted * _MOST_STRETCH:
        columns += 1
    return min(columns, _MOST_COLUMNS)


def rows_in(size: QSize) -> int:
    """At least as many as can be in sight."""
    return ceil(size.height() * WIDTH / HEIGHT / tile_width(size.width(), columns_in(size)))


def _widest_heading() -> int:
    """So that choosing a filter never moves the filters."""
    metrics = QFontMetrics(font(theme.px(_HEADING_PIXELS), bold=True))
    return max(metrics.horizontalAdvance(translate(each)) for each in FIRST_HEADINGS) + 2 * GAP


class Board(QWidget):
    def __init__(self, paint_queue: PaintQueue) -> None:
        super().__init__()
        self.setObjectName("clear")
        self.top_row = TopRow(self, paint_queue)
        self.filters = FilterRow(self)
        self.shelves = Shelves(self, paint_queue)
        self.excuse = Label(role="strong")
        self.excuse.setParent(self)
        self.excuse.setAlignment(Qt.AlignmentFlag.AlignCenter)

    @property
    def buttons(self) -> list[LobbyButton]:
        """Those on show, in the order of reading."""
        return [*self.top_row.buttons, *self.filters.chips.values(), *self.shelves.tiles]

    def explain(self, why_empty: Message | None) -> None:
        self.excuse.set_message(why_empty)
        self.excuse.setVisible(why_empty is not None)

    def arrange(self, width: int, columns: int) -> None:
        room = QRect(_LEFT, _TOP, width - _LEFT - _RIGHT, 0)
        room.moveTop(self.top_row.place(room, tile_width(room.width(), columns) / WIDTH))
        room.setHeight(theme.px(HEADING_HEIGHT))
        heading_width = room.width() - self.filters.width()
        if heading_width >= _widest_heading():
            self.filters.place(room.adjusted(heading_width, 0, 0, 0))
        else:
            self.filters.place(room)
            room.translate(0, room.height())
            heading_width = room.width()
        bottom = self.shelves.place(room, columns, heading_width)
        self.excuse.setGeometry(room.left(), bottom, room.width(), theme.px(_EXCUSE_HEIGHT))
        if not self.excuse.isHidden():
            bottom += self.excuse.height()
        self.resize(width, bottom + _BOTTOM)
