"""What the player should know, shown over the window until it is dismissed."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from tablegui.core.messages import Message, cmsg, msg
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.speaking import speak_soon

WORKING = msg("One moment, please…")

_WIDEST, _BESIDE_WORDS, _MARGIN = 620, 130, 10
_BRIEF_MS = 8000


class Notices(QFrame):
    """One at a time, in the order told."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setObjectName("notice")
        self.waiting: list[Message] = []
        self._page = page
        self._label = Label()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 10, 10, 10)
        layout.addWidget(self._label, 1)
        layout.addWidget(button(cmsg("notice", "OK"), self.dismiss))
        page.installEventFilter(self)
        keep_fresh(self, self._show_first)

    def tell(self, notice: Message) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)
            self._show_first()
            speak_soon(self, translate(notice))

    def mention(self, notice: Message) -> None:
        """Tells what matters little, and goes away by itself."""
        self.tell(notice)
        QTimer.singleShot(_BRIEF_MS, self, lambda: self._expire(notice))

    def withdraw(self, notice: Message) -> None:
        if notice in self.waiting:
            self.waiting.remove(notice)
            self._show_first()

    def _expire(self, notice: Message) -> None:
        if self.waiting[:1] == [notice]:
            self.dismiss()

    def dismiss(self) -> None:
        del self.waiting[:1]
        self._show_first()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._show_first()
        return False

    def _show_first(self) -> None:
        self.setVisible(bool(self.waiting))
        if self.waiting:
            self._label.set_message(self.waiting[0])
            self.setAccessibleName(translate(self.waiting[0]))
            self.ensurePolished()
            words = self._label.fontMetrics().horizontalAdvance(self._label.text())
            widest = min(theme.px(_WIDEST), self._page.width() - 2 * _MARGIN)
            width = min(widest, words + theme.px(_BESIDE_WORDS))
            left = (self._page.width() - width) // 2
            self.setGeometry(left, _MARGIN, width, self.heightForWidth(width))
            self.raise_()
