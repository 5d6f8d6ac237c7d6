"""Keeps which of the regulars' lines have been heard, so that they aren't soon repeated."""

from tablegui.company.heard import Heard
from tablegui.storage.session import Session
from tablegui.storage.settings import Settings

_SECTION = "heard"
_LATELY = "lately"


class HeardLines:
    """Each game has the lines of its latest match, behind that match's identity."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def recall(self, session: Session) -> Heard:
        stored = self._words(session.match.game.id)
        in_match = stored[1:] if stored[:1] == [session.identity] else []
        return Heard(self._words(_LATELY), in_match)

    def keep(self, session: Session, heard: Heard) -> None:
        in_match = [session.identity, *sorted(heard.in_match)]
        self._settings.put(_SECTION, session.match.game.id, " ".join(in_match))
        self._settings.put(_SECTION, _LATELY, " ".join(heard.lately))

    def _words(self, name: str) -> list[str]:
        stored = self._settings.get(_SECTION, name)
        return stored.split() if isinstance(stored, str) else []
