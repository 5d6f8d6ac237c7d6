"""Opens and saves records wherever the player keeps them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tablegui.core.messages import Message, msg
from tablegui.core.record import NewerFormat
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, write_json
from tablegui.storage.house_rules import plain_name
from tablegui.storage.replaying import is_long
from tablegui.storage.session import Session, to_data, to_play_on
from tablegui.ui.session.practice import open_record
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.shell.file_dialogs import file_to_open, file_to_save
from tablegui.ui.style.text import tr, translate


class RecordFiles:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._navigator = sessions.navigator

    def ask_to_open(self) -> Path | None:
        return file_to_open(self._navigator, tr("Open a record…"), _filter())

    def ask_to_save(self) -> None:
        if game := self._navigator.game:
            title, suggested = tr("Save the record as…"), f"{translate(game.name)}.json"
            if path := file_to_save(self._navigator, title, _filter(), suggested):
                self.save(path)

    def open(self, path: Path) -> None:
        self.read(path, partial(open_record, self._sessions))

    def read(self, path: Path, then: Callable[[Session], object]) -> None:
        """Tells the player why, if it can't. A long record is dropped if they turn elsewhere."""
        waiting = self._sessions.waiting
        if is_long(path):
            waiting.run(partial(_read, path), partial(self._hand_over, then))
        else:
            waiting.stop()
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

    def _hand_over(self, then: Callable[[Session], object], outcome: Session | Message) -> None:
        if isinstance(outcome, Session):
            then(outcome)
        else:
            self._navigator.tell(outcome)


def _read(path: Path) -> Session | Message:
    name = plain_name(path.name)
    try:
        return to_play_on(read_json(path))
    except NewerFormat:
        return msg("{file} is from a newer version of TableGUI.", file=name)
    except (OSError, ValueError) as error:
        return msg(
            "{file} couldn't be opened ({reason}). Choose another file, or ask for a fresh copy.",
            file=name,
            reason=cause_of(error),
        )


def _filter() -> str:
    return tr("TableGUI records") + " (*.json)"
