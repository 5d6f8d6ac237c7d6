"""Starts Qt and the main window."""

import ctypes
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tablegui.core.files import bundled
from tablegui.storage.files import data_folder
from tablegui.ui.crash import Guard
from tablegui.ui.window import MainWindow

# Long enough for the first frame to be on the screen.
_WORKER_DELAY_MS = 200


class Application(QApplication):
    # macOS sends a file opened from Finder as an event, not as an argument.
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def start_qt() -> None:
    if QApplication.instance() is None:
        if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
            # Wine 8 crashes when Qt asks it for the desktop's colours.
            QApplication.setDesktopSettingsAware(False)
        QApplication.setStyle("Fusion")
        application = Application(["tablegui"])
        application.setApplicationName("TableGUI")
        application.setWindowIcon(QIcon(str(bundled("resources", "icons", "tablegui.png"))))


def main_window(language: str | None = None, folder: Path | None = None) -> MainWindow:
    start_qt()
    window = MainWindow(folder or data_folder(), language)
    if isinstance(application := QApplication.instance(), Application):
        application.file_opened.connect(lambda path: window.record_files.open(path))
    return window


@contextmanager
def scratch_window(language: str | None = None) -> Iterator[MainWindow]:
    """A silent window that neither reads nor changes the player's data."""
    import tempfile

    with tempfile.TemporaryDirectory(prefix="tablegui-") as folder:
        window = main_window(language, Path(folder))
        window.sounds.close()
        try:
            yield window
        finally:
            window.close()


def run(window: MainWindow) -> None:
    """Returns when the window has closed."""
    # Python would only notice Ctrl+C at the next event. The match is saved as it goes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(Guard(window)):
        window.show()
        QTimer.singleShot(_WORKER_DELAY_MS, window.thinker.start)
        QApplication.exec()
        window.close()
