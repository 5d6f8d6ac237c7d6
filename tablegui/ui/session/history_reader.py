"""Asks the history's index, which is never touched on the window's thread."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject
from shiboken6 import Shiboken

from tablegui.storage.folder import Folder
from tablegui.storage.history import History
from tablegui.ui.background import Background

T = TypeVar("T")


class HistoryReader:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._background = Background("history")
        self._opened: History | None = None

    def ask(
        self, asker: QObject, question: Callable[[History], T], then: Callable[[T], object]
    ) -> None:
        """The answer is dropped if the asker has gone by then."""
        self._background.run(
            lambda: question(self._history), lambda answer: Shiboken.isValid(asker) and then(answer)
        )

    def catch_up(self) -> None:
        """Later questions are answered with every match that has been saved so far."""
        self._background.run(self._folder.flush)
        self._background.run(lambda: self._history.catch_up())

    def close(self) -> None:
        if self._opened:
            self._opened.interrupt()
            self._background.run(self._opened.close)
        self._background.close()

    @property
    def _history(self) -> History:
        self._opened = self._opened or History(self._folder.path)
        return self._opened
