"""A scrolling area for a picture whose height follows its width."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget


class SteadyArea(QScrollArea):
    """It keeps the scroll bar's room even while there is none.

    The bar would narrow the picture, which would then fit without it. At some heights it would
    come and go without end, until Qt's stack overflowed.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setObjectName("clear")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(content)

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar().sizeHint().width()
        self._content.setFixedWidth(max(1, self.maximumViewportSize().width() - bar))
        super().resizeEvent(event)
