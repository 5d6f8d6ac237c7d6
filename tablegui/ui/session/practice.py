"""Playing on from a record, or from a position in the review."""

from dataclasses import replace
from functools import partial

from tablegui.core.messages import msg
from tablegui.storage.identity import new_identity
from tablegui.storage.session import Session
from tablegui.ui.session.casual import lobby_choice, open_game
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.table.choice import Choice


class Practice(Mode):
    """Once the player has moved it is kept in the history, where it counts for nothing."""

    def __init__(self, sessions: Sessions, session: Session) -> None:
        assert session.practice
        super().__init__(session)
        self._sessions = sessions
        self._play = partial(open_game, sessions, session.match.game)

    def save(self) -> None:
        if self.touched:
            self._sessions.saves.save_practice(self.session)

    def after_match(self) -> list[Choice]:
        return [lobby_choice(self._sessions), Choice(msg("Play a real match"), self._play)]

    def come_back(self) -> None:
        if self.session.match.over:
            self._play()
        else:
            self._sessions.open(self)


def open_record(sessions: Sessions, read: Session) -> None:
    """What is played from here is a match of its own, and the record's stays as it was."""
    sessions.open(Practice(sessions, replace(read, practice=True, identity=new_identity())))
