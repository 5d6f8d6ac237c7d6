"""Starts Qt and runs the app."""

import ctypes
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tablegui.core.files import bundled
from tablegui.storage.files import data_folder
from tablegui.ui.app import App
from tablegui.ui.shell.place import show_on_screen
from tablegui.ui.shell.resizing import Stretcher

# Long enough for the first frame to be on the screen.
_FIRST_FRAME_MS = 200
_BETWEEN_PREPARATIONS_MS = 5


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
        if _under_wine():
            # Wine 8 crashes when Qt asks it for the desktop's colours.
            QApplication.setDesktopSettingsAware(False)
        # `setStyle` would have PySide build all of QStyle's enumerations, which takes a while.
        application = Application(["tablegui", "-style", "Fusion"])
        application.setApplicationName("TableGUI")
        set_icon()


def set_icon() -> None:
    """A Mac app has its own, with the margin that the Dock expects, and this would replace it."""
    if not (sys.platform == "darwin" and getattr(sys, "frozen", False)):
        QApplication.setWindowIcon(QIcon(str(bundled("resources", "icons", "tablegui.png"))))


def _under_wine() -> bool:
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def open_app(language: str | None = None, folder: Path | None = None, in_lobby: bool = True) -> App:
    start_qt()
    app = App(folder or data_folder(), language, in_lobby)
    if isinstance(application := QApplication.instance(), Application):
        application.file_opened.connect(app.open_file)
    return app


@contextmanager
def scratch_app(language: str | None = None) -> Iterator[App]:
    """A silent one, which neither reads nor changes the player's data."""
    import tempfile

    with (
        tempfile.TemporaryDirectory(prefix="tablegui-") as folder,
        closing(open_app(language, Path(folder))) as app,
    ):
        app.sounds.close()
        yield app


def put_the_first_frame_first(app: App) -> None:
    """For a match that is opened before the window is shown. Its table is laid out only once, and
    the worker and the sound library, which would compete with it, wait until it is painted.
    """
    app.navigator.turned.connect(app.window.lay_out_unseen)
    for background in (app.sessions.thinker.background, app.sounds.background):
        background.hold()
        app.window.first_painted.connect(background.release, Qt.ConnectionType.QueuedConnection)


def run(app: App) -> None:
    """Returns when the window has closed."""
    # Python would only notice Ctrl+C at the next event. The match is saved as it goes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(app.guard()):
        show_on_screen(app.window)
        Stretcher(app.window)
        _in_turns(app, _prepare(app), _FIRST_FRAME_MS)
        QApplication.exec()
        app.close()


def _prepare(app: App) -> Iterator[object]:
    """What the first game will need, made piece by piece while the player chooses it."""
    app.sessions.thinker.start()
    yield from _table_modules()
    yield app.table
    app.sounds.prepare()
    yield app.sounds
    # Qt takes it for granted that Windows' synthesiser has a voice, and Wine's may have none.
    if not _under_wine():
        app.sounds.voice.start()
    # All this lasts as long as the program, so no later collection need stop to look at it.
    gc.freeze()


def _table_modules() -> Iterator[object]:
    """Each builds on those before it, so that no one import is long."""
    from tablegui.ui.table.layout import planner

    yield planner
    from tablegui.ui.table.scene import throwing

    yield throwing
    from tablegui.ui.table.scene import table_scene

    yield table_scene
    from tablegui.ui.session import director

    yield director
    from tablegui.ui.session import table_page

    yield table_page
    from tablegui.ui.coach import tutor

    yield tutor
    # The rest are not needed for a table's first frame.
    from tablegui.ui.table.scene.staging import show

    yield show
    from tablegui.ui.table.result import sheet

    yield sheet


def _in_turns(app: App, steps: Iterator[object], delay: int) -> None:
    def step() -> None:
        if next(steps, None) is not None:
            _in_turns(app, steps, _BETWEEN_PREPARATIONS_MS)

    QTimer.singleShot(delay, app.window, step)
