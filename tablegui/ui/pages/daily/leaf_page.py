"""What the calendar and the result share: a day's leaf, a column beside it, and a note below."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tablegui.progress.daily.almanac import Almanac
from tablegui.ui.pages.daily.leaf import Leaf
from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.sheet import SheetPage

_LEAF_SHARE, _COLUMN_SHARE = 34, 66
_NOTE_HEIGHT = 44


class LeafPage(SheetPage):
    def __init__(self, almanac: Almanac, day: date) -> None:
        super().__init__()
        self.leaf = Leaf(almanac, day)
        self.beside = QVBoxLayout()
        self.note = Label()
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        pair = QHBoxLayout()
        pair.addWidget(self.leaf, _LEAF_SHARE)
        pair.addLayout(self.beside, _COLUMN_SHARE)
        self.body.addLayout(pair, 1)
        self.body.addWidget(self.note)

        def fit() -> None:
            pair.setSpacing(theme.window_px(22))
            self.beside.setSpacing(theme.window_px(6))
            # Room for two lines, so that nothing moves when the note changes.
            self.note.setMinimumHeight(theme.px(_NOTE_HEIGHT))

        keep_fresh(self, fit)
