"""Opens and saves records wherever the player keeps them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from tablegui.core.messages import Message, msg
from tablegui.core.record import NewerFormat
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, write_json
from tablegui.storage.session import Session, from_data, to_data
from tablegui.ui.shell.file_dialogs import file_to_open, file_to_save
from tablegui.ui.shell.notices import WORKING
from tablegui.ui.style.text import tr, translate

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow


Then = Callable[[Session], object]

# Bytes. Reading plays every move, so a record any larger would hold the window still.
LARGEST_READ_AT_ONCE = 16 * 1024


class RecordFiles(QObject):
    # From the reading thread: what was to follow, and the session or why there is none.
    _was_read = Signal(object, object)

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        # What is to follow the long reading that the player is waiting for.
        self._awaited: Then | None = None
        self._was_read.connect(self._on_read, Qt.ConnectionType.QueuedConnection)
        window.turned.connect(self._stop_waiting)
        window.closing.connect(self._stop_waiting)

    def ask_to_open(self) -> None:
        if path := file_to_open(self._window, tr("Open a record…"), _filter()):
            self.open(path)

    def ask_to_save(self) -> None:
        if game := self._window.game:
            suggested = f"{translate(game.name)}.json"
            if path := file_to_save(self._window, tr("Save the record as…"), _filter(), suggested):
                self.save(path)

    def open(self, path: Path) -> None:
        """A record goes to the table, and a backup is restored."""
        from tablegui.storage.backup import looks_like_backup

        if looks_like_backup(path):
            self._window.extras.backups.restore(path)
        else:
            self.read(path, partial(self._window.sit, fresh=False))

    def read(self, path: Path, then: Then) -> None:
        """Tells the player why, if it can't. A long record is dropped if they turn elsewhere."""
        self._stop_waiting()
        if _is_long(path):
            self._awaited = then
            self._window.notices.tell(WORKING)
            # Nothing is being written, so the program needn't wait for it to end.
            Thread(target=self._read_beside, args=(path, then), name="record", daemon=True).start()
        else:
            self._hand_over(then, _read(path))

    def _read_beside(self, path: Path, then: Then) -> None:
        outcome = _read(path)
        if isinstance(outcome, Session):
            # The session keeps these, so that its first save is as quick as the rest.
            outcome.rounds()
        if then is self._awaited:
            self._was_read.emit(then, outcome)

    def _on_read(self, then: Then, outcome: Session | Message) -> None:
        if then is self._awaited:
            self._stop_waiting()
            self._hand_over(then, outcome)

    def _stop_waiting(self) -> None:
        if self._awaited:
            self._awaited = None
            self._window.notices.withdraw(WORKING)

    def _hand_over(self, then: Then, outcome: Session | Message) -> None:
        if isinstance(outcome, Session):
            then(outcome)
        else:
            self._window.tell(outcome)

    def save(self, path: Path) -> None:
        if session := self._window.session:
            try:
                write_json(path, to_data(session))
            except OSError as error:
                reason = cause_of(error)
                self._window.tell(
                    msg("{file} couldn't be saved ({reason}).", file=path.name, reason=reason)
                )


def _is_long(path: Path) -> bool:
    try:
        return path.stat().st_size > LARGEST_READ_AT_ONCE
    except (OSError, ValueError):
        return False


def _read(path: Path) -> Session | Message:
    try:
        return from_data(read_json(path))
    except NewerFormat:
        return msg("{file} is from a newer version of TableGUI.", file=path.name)
    except (OSError, ValueError) as error:
        return msg("{file} couldn't be opened ({reason}).", file=path.name, reason=cause_of(error))


def _filter() -> str:
    return tr("TableGUI records") + " (*.json)"
