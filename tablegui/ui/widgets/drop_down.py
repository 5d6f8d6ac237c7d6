"""One choice from a list that is too long for a row of buttons."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QListView

from tablegui.core.messages import Message
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.glyphs import paint_glyph

_ARROW = 18


class DropDown(QComboBox):
    chosen = Signal(str)

    def __init__(self, name: Message) -> None:
        super().__init__()
        self._name = name
        self._labels: Mapping[str, Message] = {}
        self.setView(QListView())
        self.setMaxVisibleItems(12)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.currentIndexChanged.connect(lambda _: self.chosen.emit(self.currentData()))
        keep_fresh(self, lambda: self.offer(self._labels, self.currentData()))

    def offer(self, labels: Mapping[str, Message], value: str) -> None:
        """Without a signal."""
        self._labels = labels
        self.setAccessibleName(translate(self._name))
        self.blockSignals(True)
        self.clear()
        for each, label in labels.items():
            self.addItem(translate(label), each)
        self.setCurrentIndex(self.findData(value))
        self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page, and never changes a choice in passing."""
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = theme.px(_ARROW)
        box = QRectF(self.width() - 1.5 * side, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            paint_glyph(painter, box, "down", theme.colours().gold)
