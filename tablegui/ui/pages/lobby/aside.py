"""A few words beside one of the rail's buttons, which go away by themselves."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import Message
from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.speaking import speak_soon

_STAYS_MS = 6000
_WIDEST, _PAD, _GAP = 560, 10, 8


class Aside(Label):
    """Unlike the window's notices, it leaves the top row clear and takes no click."""

    def __init__(self, page: QWidget) -> None:
        super().__init__()
        self._page = page
        self.setParent(page)
        self.setObjectName("notice")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=_STAYS_MS)
        self._timer.timeout.connect(self.hide)

    def say(self, words: Message, beside: QWidget) -> None:
        self.set_message(words)
        self.setMargin(theme.px(_PAD))
        self.ensurePolished()
        place = beside.mapTo(self._page, QPoint(beside.width() + _GAP, beside.height() // 2))
        wanted = self.fontMetrics().horizontalAdvance(self.text()) + 4 * self.margin()
        width = min(wanted, theme.px(_WIDEST), self._page.width() - place.x() - _GAP)
        height = self.heightForWidth(width)
        self.setGeometry(place.x(), place.y() - height // 2, width, height)
        self.show()
        self._timer.start()
        speak_soon(self, self.text())
