"""A gallery whose columns come in set numbers, and whose rows share its height."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize

from tablegui.core.messages import Message
from tablegui.ui.style import theme
from tablegui.ui.widgets.gallery import Gallery

# A cell is never higher than so many times its width.
_TALLEST = 1.5


class Grid(Gallery):
    def __init__(self, name: Message, columns: Sequence[int], narrowest: int, height: int) -> None:
        """It takes the first number of `columns` that fits, or else the last."""
        self._columns = columns
        super().__init__(name, narrowest, height)

    def _fit(self) -> None:
        room = self.viewport().size() - QSize(2, 2)
        fitting = (n for n in self._columns if room.width() // n >= theme.px(self._narrowest))
        columns = next(fitting, self._columns[-1])
        width, rows = room.width() // columns, max(1, ceil(self.count() / columns))
        height = min(room.height() // rows, round(width * _TALLEST))
        least = min(theme.px(self._height), room.height())
        if (size := QSize(width, max(height, least))) != self.gridSize():
            self.setGridSize(size)
        self.verticalScrollBar().setSingleStep(theme.px(20))
