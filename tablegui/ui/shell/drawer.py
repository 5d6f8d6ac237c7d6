"""The side of the window where one panel at a time opens, without stopping the game."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from tablegui.core.messages import Message, cmsg
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, glyph_button, rule

# The others belong to a table.
PANELS_ANYWHERE = ("settings", "about", "keys")
_PINNED = "pinned"
_WIDTH = 340
_LEAST_SHARE, _MOST_SHARE = 0.25, 0.5


class Drawer(QFrame):
    # The name of the panel now open, or nothing.
    changed = Signal(str)

    def __init__(self, make: Callable[[str], QWidget]) -> None:
        """A panel is made, by its name, when it is first opened."""
        super().__init__()
        self._make = make
        self.setObjectName("drawer")
        self.current = ""
        self._titles: dict[str, Message] = {}
        self._panels: dict[str, QWidget] = {}
        self._title = Label(role="heading")
        self._stack = QStackedWidget()
        self._close = close = glyph_button("close", cmsg("button", "Close"))
        close.clicked.connect(self.shut)
        head = QHBoxLayout()
        head.setContentsMargins(16, 5, 6, 5)
        head.addWidget(self._title, 1)
        head.addWidget(close)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(1, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(head)
        layout.addWidget(rule())
        layout.addWidget(self._stack, 1)
        self.hide()

    def offer(self, name: str, title: Message) -> None:
        """Offered again, a panel takes the new title."""
        self._titles[name] = title
        if name == self.current:
            self._show_title()

    def panel(self, name: str) -> QWidget:
        if name not in self._panels:
            self._panels[name] = self._make(name)
            self._stack.addWidget(self._panels[name])
        return self._panels[name]

    def open(self, name: str) -> None:
        self.current = name
        self._show_title()
        self._close.setVisible(name != _PINNED)
        self._stack.setCurrentWidget(self.panel(name))
        self.show()
        self.changed.emit(name)

    def pin(self, panel: QWidget, title: Message) -> None:
        """It can't be shut. Other panels open in its place, and it comes back after them."""
        if self._titles.get(_PINNED) != title:
            self._titles[_PINNED], self._panels[_PINNED] = title, panel
            self._stack.addWidget(panel)
            self.open(_PINNED)

    def unpin(self) -> None:
        if self._titles.pop(_PINNED, None) and self.current == _PINNED:
            self.shut()

    def shut(self) -> None:
        if _PINNED in self._titles:
            self.open(_PINNED)
            return
        self.current = ""
        self.hide()
        self.changed.emit("")

    def toggle(self, name: str) -> None:
        if name == self.current:
            self.shut()
        else:
            self.open(name)

    def fit(self, window_width: int, in_lobby: bool) -> None:
        """The lobby's tiles make way for larger text. Any other page would shrink, so it wraps."""
        usual = theme.px(_WIDTH) if in_lobby else _WIDTH
        wanted = max(usual, window_width * _LEAST_SHARE)
        self.setFixedWidth(round(min(wanted, window_width * _MOST_SHARE)))

    def _show_title(self) -> None:
        title = self._titles[self.current]
        self._title.set_message(title)
        self.panel(self.current).setAccessibleName(translate(title))
