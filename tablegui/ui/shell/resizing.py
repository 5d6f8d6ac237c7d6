"""Keeps the window's edge following the pointer, however long a page takes to lay out and paint."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.ui.shell.window import MainWindow
from tablegui.ui.style.repaint_freeze import repaint_freeze, resume_painting

_REST_MS = 120


class Stretcher(QWidget):
    """While the edge moves, a picture of the window stretches over it. When it rests, the pages
    are laid out once. The program's own calls to `resize` take effect at once, as usual.
    """

    def __init__(self, window: MainWindow) -> None:
        """The window must be on the screen."""
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        self._window = window
        self._picture = QPixmap()
        self._size_before = QSize()
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._come_to_rest)
        repaint_freeze().emptied.connect(self._uncover)
        window.installEventFilter(self)
        # It hears of a new size from the system before the widget and its layout do.
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QResizeEvent):
            return False
        if watched is self._window:
            self.setGeometry(self._window.rect())
            return self._rest.isActive()
        if event.size() != self._window.size() and self._window.windowHandle().isExposed():
            self._cover()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(self.rect(), self._picture)

    def _cover(self) -> None:
        if self.isHidden():
            repaint_freeze().finish()
            self._picture, self._size_before = self._window.grab(), self._window.size()
            self.raise_()
            self.show()
        elif repaint_freeze().active:
            # The edge has moved on too soon, and the picture hides what is unfinished.
            repaint_freeze().forget(self._lay_out)
            resume_painting(self._window)
        self._enable_layout(False)
        self._rest.start()

    def _come_to_rest(self) -> None:
        repaint_freeze().begin(self._window)
        self._window.fit_frame()
        repaint_freeze().defer(self, self._lay_out)
        self._uncover()

    def _lay_out(self) -> None:
        self._enable_layout(True)
        resized = QResizeEvent(self._window.size(), self._size_before)
        QCoreApplication.sendEvent(self._window, resized)

    def _uncover(self) -> None:
        if not (self._rest.isActive() or repaint_freeze().active):
            self.hide()
            self._picture = QPixmap()

    def _enable_layout(self, enabled: bool) -> None:
        if layout := self._window.layout():
            layout.setEnabled(enabled)
