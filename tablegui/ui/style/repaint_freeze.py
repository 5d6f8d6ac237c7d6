"""Keeps a window's last frame on the screen while its next is painted over several turns.

Only what can wait is deferred. The match, the layout and the buttons change at once.
"""

from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import Shiboken

from tablegui.ui.style.paint_queue import Job, PaintQueue


class RepaintFreeze(PaintQueue):
    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._windows: list[QWidget] = []
        self.emptied.connect(self._thaw)

    @property
    def active(self) -> bool:
        return bool(self._windows)

    def begin(self, window: QWidget) -> None:
        """It thaws once its jobs are done. A window with no frame yet has none to keep."""
        handle = window.windowHandle()
        if handle and handle.isExposed() and window not in self._windows:
            self._windows.append(window)
            window.setUpdatesEnabled(False)
            self._timer.start()

    def defer(self, owner: object, job: Job) -> None:
        """Does the job in its turn during a freeze, and otherwise at once."""
        if self._windows:
            self.ask(owner, job)
        else:
            job()

    def _thaw(self) -> None:
        windows, self._windows = self._windows, []
        for window in filter(Shiboken.isValid, windows):
            resume_painting(window)


def resume_painting(window: QWidget) -> None:
    window.setUpdatesEnabled(True)
    # Qt drops a request that comes while updates are off, and then thinks it still has one.
    QCoreApplication.postEvent(window, QEvent(QEvent.Type.UpdateRequest))


@cache
def repaint_freeze() -> RepaintFreeze:
    return RepaintFreeze()
