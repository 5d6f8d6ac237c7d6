"""Has a screen reader say something. Qt's `Alert` event won't do: on Windows it is only a chime."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

_SETTLING_MS = 500


def speak(source: QObject, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def speak_soon(source: QObject, text: str) -> None:
    """For what may come with a new window or focus. Qt drops what is said before the screen reader
    has found the window, and a change of focus cuts speech short.
    """
    QTimer.singleShot(_SETTLING_MS, source, lambda: speak(source, text))
