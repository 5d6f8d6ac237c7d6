"""What the lobby's tiles, their corners and its banners have in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget


class LobbyButton(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # Has first pick of the keys. An event filter on every button would slow each restyling.
        self.take_key: Callable[[LobbyButton, QKeyEvent], bool] = lambda button, event: False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.take_key(self, event):
            super().keyPressEvent(event)
