"""Placeholder."""

from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.sessions import Sessions


class IslandHost:
    def __init__(self, sessions: Sessions, reader: HistoryReader) -> None:
        self._sessions = sessions
        self._reader = reader

    def open(self) -> None:
        self._sessions.navigator.show_lobby()
