"""Shows a failure to a player who opened the app with a click, and so has no terminal to read."""

import ctypes
import os
import sys

from tablegui.core.messages import msg

_LAUNCHD = 1
_ERROR_ICON = 0x10


def has_no_terminal() -> bool:
    if sys.platform == "darwin":
        return hasattr(sys, "frozen") and os.getppid() == _LAUNCHD
    return sys.__stderr__ is None


def alert(reason: str) -> None:
    try:
        _alert_with_qt(reason)
    except ImportError:
        if sys.platform == "win32":
            ctypes.windll.user32.MessageBoxW(None, reason, "TableGUI", _ERROR_ICON)


def _alert_with_qt(reason: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QMessageBox

    from tablegui.ui.launch import start_qt
    from tablegui.ui.style import languages
    from tablegui.ui.style.text import translate

    start_qt()
    languages.speak("")
    text = translate(
        msg("TableGUI couldn't open ({reason}). Your matches are safe.", reason=reason)
    )
    box = QMessageBox(QMessageBox.Icon.Warning, "TableGUI", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.exec()
