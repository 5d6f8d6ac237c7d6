"""Starts Qt and the main window."""

import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from tablegui.core.files import bundled
from tablegui.storage.files import data_folder
from tablegui.ui.window import MainWindow

# Long enough for the first frame to be on the screen.
_WORKER_DELAY_MS = 200


def main_window(language: str | None = None, folder: Path | None = None) -> MainWindow:
    if QApplication.instance() is None:
        QApplication.setStyle("Fusion")
        application = QApplication(["tablegui"])
        application.setApplicationName("TableGUI")
        application.setWindowIcon(QIcon(str(bundled("resources", "icons", "tablegui.png"))))
    return MainWindow(folder or data_folder(), language)


@contextmanager
def scratch_window(language: str | None = None) -> Iterator[MainWindow]:
    """A silent window that neither reads nor changes the player's data."""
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
    window.show()
    QTimer.singleShot(_WORKER_DELAY_MS, window.thinker.start)
    QApplication.exec()
    window.close()
