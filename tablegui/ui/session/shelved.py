"""A match that counts, and that waits on a shelf of the saves when the player leaves it."""

from tablegui.storage.session import Session
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.sessions import Sessions


class Shelved(Mode):
    counts = True

    def __init__(self, sessions: Sessions, session: Session, shelf: str = "") -> None:
        """By default on its game's own shelf."""
        super().__init__(session)
        self._sessions = sessions
        self._shelf = shelf
        self._was_begun = session.begun

    def save(self) -> None:
        if self.touched or self._was_begun or self.session.match.over:
            self._sessions.saves.save(self.session, self._shelf)
