"""A hand on the mouse. Its events enter as the system's do, so Qt makes its own double clicks."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablegui.ui.style.repaint_freeze import repaint_freeze

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
# Milliseconds, which are only stamped on the events: nothing waits.
HELD, QUICKLY, LATER = 80, 120, 1500
STILL = QPoint()


def middle(widget):
    """On the screen, as every place here is."""
    return widget.mapToGlobal(widget.rect().center())


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    repaint_freeze().finish()


class Hand:
    def __init__(self, window):
        self._window = window

    def press(self, at, after=LATER):
        QTest.mousePress(self._under(at), LEFT, PLAIN, self._within(at), after)

    def move(self, to):
        QTest.mouseMove(self._under(to), self._within(to), 1)

    def release(self, at, after=HELD):
        QTest.mouseRelease(self._under(at), LEFT, PLAIN, self._within(at), after)
        settle()

    def click(self, at, after=LATER, drift=STILL, held=HELD):
        self.press(at, after)
        if drift != STILL:
            self.move(at + (QPointF(drift) / 2).toPoint())
            self.move(at + drift)
        self.release(at + drift, held)

    def clicks(self, at, count, gap=QUICKLY):
        self.click(at)
        for _ in range(count - 1):
            self.click(at, gap)

    def double_click(self, at):
        self.clicks(at, 2)

    def _under(self, at):
        over = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return (over if over and over.geometry().contains(at) else self._window).windowHandle()

    def _within(self, at):
        return self._under(at).mapFromGlobal(at)
