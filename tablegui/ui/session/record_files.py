"""Opens and saves records wherever the player keeps them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tablegui.core.messages import Message, msg
from tablegui.core.record import NewerFormat
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, write_json
from tablegui.storage.session import Session, from_data, to_data
from tablegui.ui.background import Background
from tablegui.ui.session.practice import open_record
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.shell.file_dialogs import file_to_open, file_to_save
from tablegui.ui.shell.notices import WORKING
from tablegui.ui.style.text import tr, translate

Then = Callable[[Session], object]

# Bytes. Reading plays every move, so a record any larger would hold the window still.
LARGEST_READ_AT_ONCE = 16 * 1024


class RecordFiles:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._navigator = navigator = sessions.navigator
        self._background = Background("record")
        # What is to follow the long reading that the player is waiting for.
        self._awaited: Then | None = None
        navigator.turned.connect(self._stop_waiting)

    def ask_to_open(self) -> Path | None:
        return file_to_open(self._navigator, tr("Open a record…"), _filter())

    def ask_to_save(self) -> None:
        if game := self._navigator.game:
            title, suggested = tr("Save the record as…"), f"{translate(game.name)}.json"
            if path := file_to_save(self._navigator, title, _filter(), suggested):
                self.save(path)

    def open(self, path: Path) -> None:
        self.read(path, partial(open_record, self._sessions))

    def read(self, path: Path, then: Then) -> None:
        """Tells the player why, if it can't. A long record is dropped if they turn elsewhere."""
        self._stop_waiting()
        if _is_long(path):
            self._awaited = then
            self._navigator.notices.tell(WORKING)
            self._background.run(partial(_read, path), partial(self._on_read, then))
        else:
            self._hand_over(then, _read(path))

    def save(self, path: Path) -> None:
        if session := self._sessions.current:
            try:
                write_json(path, to_data(session))
            except OSError as error:
                reason = cause_of(error)
                self._navigator.tell(
                    msg("{file} couldn't be saved ({reason}).", file=path.name, reason=reason)
                )

    def close(self) -> None:
        self._background.close(wait=False)

    def _on_read(self, then: Then, outcome: Session | Message) -> None:
        if then is self._awaited:
            self._stop_waiting()
            self._hand_over(then, outcome)

    def _stop_waiting(self) -> None:
        if self._awaited:
            self._awaited = None
            self._navigator.notices.withdraw(WORKING)

    def _hand_over(self, then: Then, outcome: Session | Message) -> None:
        if isinstance(outcome, Session):
            then(outcome)
        else:
            self._navigator.tell(outcome)


def _is_long(path: Path) -> bool:
    try:
        return path.stat().st_size > LARGEST_READ_AT_ONCE
    except (OSError, ValueError):
        return False


def _read(path: Path) -> Session | Message:
    try:
        session = from_data(read_json(path))
    except NewerFormat:
        return msg("{file} is from a newer version of TableGUI.", file=path.name)
    except (OSError, ValueError) as error:
        return msg(
            "{file} couldn't be opened ({reason}). Choose another file, or ask for a fresh copy.",
            file=path.name,
            reason=cause_of(error),
        )
    # The session keeps these, so that its first save is as quick as the rest.
    session.rounds()
    return session


def _filter() -> str:
    return tr("TableGUI records") + " (*.json)"
