"""Backs up the data folder to a file of the player's choice, and restores it."""

import time
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.record import NewerFormat
from tablegui.storage.backup import SUFFIX, BadBackup, Restored, back_up, restore
from tablegui.storage.causes import cause_of
from tablegui.ui.shell.file_dialogs import file_to_open, file_to_save
from tablegui.ui.shell.notices import WORKING
from tablegui.ui.style.text import tr

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow


class Backups(QObject):
    """The work has a thread of its own, so that saving goes on."""

    _finished = Signal(object)
    _restored = Signal(Restored)

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._finished.connect(self._report)
        self._restored.connect(self._take_in)

    def ask_to_back_up(self) -> None:
        suggested = f"TableGUI {time.strftime('%Y-%m-%d')}{SUFFIX}"
        if path := file_to_save(self._window, tr("Back up everything…"), _filter(), suggested):
            self.back_up(path)

    def ask_to_restore(self) -> None:
        if path := file_to_open(self._window, tr("Restore a backup…"), _filter()):
            self.restore(path)

    def back_up(self, path: Path) -> None:
        self._window.autosave.flush()
        self._window.notices.tell(WORKING)
        self._window.folder.beside(partial(self._write, path))

    def restore(self, path: Path) -> None:
        self._window.notices.tell(WORKING)
        self._window.folder.beside(partial(self._read, path))

    def _write(self, path: Path) -> None:
        try:
            left_out = back_up(self._window.folder.path, path)
        except OSError as error:
            notice = msg(
                "{file} couldn't be saved ({reason}).", file=path.name, reason=cause_of(error)
            )
        else:
            notice = msg("Everything is backed up in {file}.", file=path.name)
            if left_out:
                notice = nmsg(
                    "The backup is in {file}, without {n} file that couldn't be read ({first}).",
                    "The backup is in {file}, without {n} files that couldn't be read ({first}…).",
                    len(left_out),
                    file=path.name,
                    first=left_out[0],
                )
        self._finished.emit(notice)

    def _read(self, path: Path) -> None:
        try:
            self._restored.emit(restore(self._window.folder.path, path))
        except NewerFormat:
            self._finished.emit(msg("{file} is from a newer version of TableGUI.", file=path.name))
        except (OSError, BadBackup) as error:
            reason = cause_of(error)
            self._finished.emit(
                msg("{file} couldn't be restored: {reason}.", file=path.name, reason=reason)
            )

    def _take_in(self, restored: Restored) -> None:
        window = self._window
        before = asdict(window.settings.preferences)
        window.settings.adopt(restored.settings)
        after = asdict(window.settings.preferences)
        window.saves.forget_finished()
        window.change(**{name: value for name, value in after.items() if value != before[name]})
        self._report(
            nmsg(
                "The backup is restored, adding {n} match. All that was here is still here.",
                "The backup is restored, adding {n} matches. All that was here is still here.",
                restored.matches,
            )
        )

    def _report(self, notice: Message) -> None:
        self._window.notices.withdraw(WORKING)
        self._window.notices.tell(notice)


def _filter() -> str:
    return tr("TableGUI backups") + f" (*{SUFFIX})"
