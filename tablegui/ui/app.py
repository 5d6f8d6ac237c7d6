"""Starts Qt and the main window."""

import ctypes
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tablegui.core.files import bundled
from tablegui.storage.files import data_folder
from tablegui.ui.shell.crash import Guard
from tablegui.ui.shell.resizing import Stretcher
from tablegui.ui.shell.window import MainWindow

# Long enough for the first frame to be on the screen.
_FIRST_FRAME_MS = 200
_BETWEEN_PREPARATIONS_MS = 5
# Each builds on those before it, so that no one import is long.
_TABLE_MODULES = (
    *("table.layout.planner", "table.scene.sprites", "table.scene.throwing"),
    *("table.scene.table_scene", "table.input.keys", "session.director", "session.table_page"),
    *("coach.coach", "coach.announcer", "coach.hard_replay"),
)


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
        Stretcher(window)
        _in_turns(window, _prepare(window), _FIRST_FRAME_MS)
        QApplication.exec()
        window.close()


def _prepare(window: MainWindow) -> Iterator[object]:
    """What the first game will need, made piece by piece while the player chooses it."""
    window.thinker.start()
    for name in _TABLE_MODULES:
        yield import_module(f"tablegui.ui.{name}")
    yield window.table
    window.sounds.prepare()
    # All this lasts as long as the program, so no later collection need stop to look at it.
    gc.freeze()


def _in_turns(window: MainWindow, steps: Iterator[object], delay: int) -> None:
    def step() -> None:
        if next(steps, None) is not None:
            _in_turns(window, steps, _BETWEEN_PREPARATIONS_MS)

    QTimer.singleShot(delay, window, step)
