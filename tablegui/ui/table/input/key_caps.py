"""The letter or digit that is printed on a key, whatever the keyboard is set to type."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# By macOS's code for the key, from 0. A space is a key with neither.
_MAC_CAPS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"


def cap_of(event: QKeyEvent) -> str:
    """Nothing for any other key. With Zhuyin on, macOS sends H as ㄘ and 1 as ㄅ."""
    key, code = event.key(), event.nativeVirtualKey()
    # Beyond these, a key types nothing: Escape is the first of Qt's own codes.
    if Qt.Key.Key_AsciiTilde < key < Qt.Key.Key_Escape:
        if sys.platform == "darwin":
            return _MAC_CAPS[code : code + 1].strip()
        # On Windows the code of a letter's or a digit's key is that character's own.
        key = code if sys.platform == "win32" else key
    is_cap = Qt.Key.Key_0 <= key <= Qt.Key.Key_9 or Qt.Key.Key_A <= key <= Qt.Key.Key_Z
    return chr(key) if is_cap else ""
