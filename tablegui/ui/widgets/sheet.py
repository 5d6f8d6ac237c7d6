"""A page that is one sheet of lacquer on the cloth."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import clear_widget, keep_room_for_scrolling, rule, scrolling
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import FeltPage

_WIDEST, _TALLEST, _NARROWEST_PAIR = 1080, 620, 800
_MARGIN = 14
_Way = QBoxLayout.Direction


class SheetPage(FeltPage):
    """`body` scrolls when it must. The footer, if there is one, stays in sight."""

    def __init__(self, widest: int = _WIDEST) -> None:
        super().__init__()
        self._widest = widest
        # What gets the keyboard first. As a focus proxy, it would make Tab skip all before it.
        self.first_focus: QWidget | None = None
        # Each with the way that it is stacked.
        self._pairs: dict[QBoxLayout, QBoxLayout.Direction] = {}
        self._sheet = QFrame(self)
        self._sheet.setObjectName("sheet")
        content = clear_widget()
        self.body = QVBoxLayout(content)
        self.body.setContentsMargins(24, 12, 18, 12)
        self.body.setSpacing(10)
        self.area = scrolling(content)
        self._whole = QVBoxLayout(self._sheet)
        self._whole.setContentsMargins(1, 6, 1, 1)
        self._whole.setSpacing(0)
        self._whole.addWidget(self.area, 1)
        keep_fresh(self, self._place)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def add_columns(
        self,
        left: QBoxLayout,
        right: QBoxLayout,
        shares: tuple[int, int],
        right_first: bool = False,
    ) -> None:
        """Side by side where there is room, and otherwise one above the other."""
        pair = QHBoxLayout()
        pair.setSpacing(28)
        for column, share in zip((left, right), shares, strict=True):
            pair.addLayout(column, share)
        self._pairs[pair] = _Way.BottomToTop if right_first else _Way.TopToBottom
        self.body.addLayout(pair, 1)
        self._place()

    def keep_room_for_scrolling(self) -> None:
        keep_room_for_scrolling(self.area)
        self.body.setContentsMargins(24, 12, 6, 12)

    def add_footer(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setContentsMargins(24, 10, 18, 10)
        row.setSpacing(10)
        self._whole.addWidget(rule())
        self._whole.addLayout(row)
        return row

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.first_focus:
            self.first_focus.setFocus()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        by_keyboard = QApplication.mouseButtons() == Qt.MouseButton.NoButton
        if new and by_keyboard and self.area.isAncestorOf(new):
            self.area.ensureWidgetVisible(new, 0, _MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        width = min(theme.px(self._widest), self.width() - 2 * _MARGIN)
        height = min(theme.px(_TALLEST), self.height() - 2 * _MARGIN)
        self._sheet.setGeometry(
            (self.width() - width) // 2, (self.height() - height) // 2, width, height
        )
        paired = width >= theme.px(_NARROWEST_PAIR)
        for pair, stacked in self._pairs.items():
            pair.setDirection(_Way.LeftToRight if paired else stacked)
