"""Backs up the data folder to a file of the player's choice, and restores it."""

import time
from dataclasses import asdict
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.record import NewerFormat
from tablegui.storage.backup import SUFFIX, BadBackup, back_up
from tablegui.storage.causes import cause_of
from tablegui.storage.folder import Folder
from tablegui.storage.house_rules import plain_name
from tablegui.storage.restore import Restored, restore
from tablegui.ui.background import Background
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.shell.file_dialogs import file_to_open, file_to_save
from tablegui.ui.shell.notices import WORKING
from tablegui.ui.style.text import tr


class Backups(QObject):
    """The work has a thread of its own, so that saving goes on."""

    # Matches and settings have been added to the folder.
    restored = Signal()

    def __init__(self, sessions: Sessions, folder: Folder, appearance: Appearance) -> None:
        super().__init__(sessions)
        self._sessions = sessions
        self._navigator = sessions.navigator
        self._folder = folder
        self._appearance = appearance
        self._background = Background("backup")

    def ask_to_back_up(self) -> None:
        suggested = f"TableGUI {time.strftime('%Y-%m-%d')}{SUFFIX}"
        if path := file_to_save(self._navigator, tr("Back up everything…"), _filter(), suggested):
            self.back_up(path)

    def ask_to_restore(self) -> None:
        if path := file_to_open(self._navigator, tr("Restore a backup…"), _filter()):
            self.restore(path)

    def back_up(self, path: Path) -> None:
        self._begin()
        self._background.run(partial(self._write, path), self._report)

    def restore(self, path: Path) -> None:
        self._begin()
        self._background.run(partial(self._read, path), self._take_in)

    def close(self) -> None:
        self._background.close()

    def _begin(self) -> None:
        self._sessions.autosave.flush()
        self._navigator.notices.tell(WORKING)
        self._background.run(self._folder.flush)

    def _write(self, path: Path) -> Message:
        try:
            left_out = back_up(self._folder.path, path)
        except OSError as error:
            return msg(
                "{file} couldn't be saved ({reason}).", file=path.name, reason=cause_of(error)
            )
        if not left_out:
            return msg("Everything is backed up in {file}.", file=path.name)
        return nmsg(
            "The backup is in {file}, without {n} file that couldn't be read ({first}).",
            "The backup is in {file}, without {n} files that couldn't be read ({first}…).",
            len(left_out),
            file=path.name,
            first=left_out[0],
        )

    def _read(self, path: Path) -> Restored | Message:
        name = plain_name(path.name)
        try:
            return restore(self._folder.path, path)
        except NewerFormat:
            return msg("{file} is from a newer version of TableGUI.", file=name)
        except (OSError, BadBackup) as error:
            reason = cause_of(error)
            return msg("{file} couldn't be restored: {reason}.", file=name, reason=reason)

    def _take_in(self, outcome: Restored | Message) -> None:
        if not isinstance(outcome, Restored):
            self._report(outcome)
            return
        settings = self._sessions.settings
        before = asdict(settings.preferences)
        settings.adopt(outcome.settings)
        after = asdict(settings.preferences)
        self._sessions.saves.forget_finished()
        self.restored.emit()
        self._appearance.change(
            **{name: after[name] for name in after if after[name] != before[name]}
        )
        self._report(
            nmsg(
                "The backup is restored, adding {n} match. All that was here is still here.",
                "The backup is restored, adding {n} matches. All that was here is still here.",
                outcome.matches,
            )
        )

    def _report(self, notice: Message) -> None:
        self._navigator.notices.withdraw(WORKING)
        self._navigator.notices.tell(notice)


def _filter() -> str:
    return tr("TableGUI backups") + f" (*{SUFFIX})"
