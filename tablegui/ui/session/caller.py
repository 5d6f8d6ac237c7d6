"""Speaks the calls that the table shows."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from tablegui.core.events import Event, Moment, Said
from tablegui.core.moments import Size
from tablegui.ui.audio.speakable import speakable
from tablegui.ui.audio.voice import Voice
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import language


def _calls_in(events: Sequence[Event]) -> list[Said]:
    """Where nobody calls anything, a large moment is called by its name."""
    return [event for event in events if isinstance(event, Said)] or [
        Said(event.by, event.highlight.name, sound="")
        for event in events
        if isinstance(event, Moment) and event.highlight.size >= Size.BIG
    ][:1]


class Caller(QObject):
    def __init__(self, table: TablePage, voice: Voice) -> None:
        super().__init__(table)
        self._table = table
        self._voice = voice
        table.scene.happened.connect(self._speak)
        table.reset.connect(voice.hush)

    def _speak(self, events: Sequence[Event]) -> None:
        table, director = self._table, self._table.director
        calls = _calls_in(events)
        if not calls or director is None or director.pace == 0 or director.skipping:
            return
        # There is one voice, so of several who call at once only the first is heard.
        seat = calls[0].seat
        own = [
            speakable(each.message, language(), table.names) for each in calls if each.seat == seat
        ]
        regular = director.session.seats[seat].regular
        pitch = regular.pitch if regular else 0.0
        self._voice.say(", ".join(own), pitch, table.preferences.volume / 100)
