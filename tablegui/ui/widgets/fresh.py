"""Keeps widgets in step with the language and the look, which can change at any moment."""

from collections.abc import Callable

from PySide6.QtCore import QObject


class _Refresher(QObject):
    def __init__(self, owner: QObject, refresh: Callable[[], object]) -> None:
        super().__init__(owner)
        self.refresh = refresh


def keep_fresh(owner: QObject, refresh: Callable[[], object]) -> None:
    """Calls `refresh` now, and after each change of preferences for as long as `owner` lives."""
    _Refresher(owner, refresh)
    refresh()


def refresh_all(root: QObject) -> None:
    for refresher in root.findChildren(_Refresher):
        refresher.refresh()
