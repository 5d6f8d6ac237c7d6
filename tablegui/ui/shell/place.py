"""Remembers where on the screen the window was, and keeps all of it on the screen."""

from PySide6.QtCore import QByteArray, QMargins, Qt
from PySide6.QtWidgets import QWidget

from tablegui.storage.settings import Settings

_USUAL = (1280, 800)
# The system's title bar and edges, which can't be measured until the window is on the screen.
_FRAME = QMargins(1, 32, 1, 1)


def keep_place(window: QWidget, settings: Settings) -> None:
    settings.put("window", "place", bytes(window.saveGeometry().data()).hex())


def restore_place(window: QWidget, settings: Settings) -> None:
    place = settings.get("window", "place")
    if not (
        isinstance(place, str)
        and window.restoreGeometry(QByteArray.fromHex(place.encode("ascii", "ignore")))
    ):
        room = window.screen().availableSize() * 0.9
        window.resize(min(_USUAL[0], room.width()), min(_USUAL[1], room.height()))


def show_on_screen(window: QWidget) -> None:
    """Maximised if it wouldn't fit, since the hand lies along the edge that a taskbar hides."""
    room = window.screen().availableSize().shrunkBy(_FRAME)
    window.setMinimumSize(window.minimumSize().boundedTo(room))
    fitting = window.size().boundedTo(room)
    if fitting != window.size() and not window.isFullScreen():
        window.resize(fitting)
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.show()
