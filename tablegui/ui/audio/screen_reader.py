"""Whether a screen reader is speaking, which the table's own voice must not talk over."""

import ctypes
import sys

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAccessible

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def screen_reader_active() -> bool:
    """Qt counts any program that has asked about the window, and an input method may."""
    return QAccessible.isActive() and _system_has_one()


def _system_has_one() -> bool:
    if sys.platform == "win32":
        declared = ctypes.c_int()
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETSCREENREADER, 0, ctypes.byref(declared), 0)
        # Narrator doesn't declare itself, but holds this while it runs.
        narrator = ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
        if narrator:
            ctypes.windll.kernel32.CloseHandle(narrator)
        return bool(declared.value or narrator)
    if sys.platform == "darwin":
        # Qt's name for the preferences of com.apple.universalaccess.
        preferences = QSettings("apple.com", "universalaccess")
        return bool(preferences.value("voiceOverOnOffKey", False, bool))
    return True
