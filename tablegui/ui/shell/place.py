"""Remembers where on the screen the window was."""

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QWidget

from tablegui.storage.settings import Settings

_USUAL = (1280, 800)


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
