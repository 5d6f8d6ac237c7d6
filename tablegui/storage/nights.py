"""Keeps the unfinished game night, apart from each game's own unfinished match."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tablegui.core.messages import msg
from tablegui.core.record import NewerFormat
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, replace, unique_name, write_json
from tablegui.storage.folder import Folder
from tablegui.storage.night import Night, night_from_data, night_to_data
from tablegui.storage.replaying import Replayer, is_long
from tablegui.storage.saves import HISTORY, NIGHT, UNFINISHED, add_luck, newest_first
from tablegui.storage.session import Session


class Nights:
    """A night takes a new name each time that it is read, so two copies of the program never write
    under one name. While `night.json` holds another's night, this one waits in `unfinished/`.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / NIGHT
        # By a night's name, the file that it was read from, as it then was.
        self._sources: dict[str, dict[str, Any]] = {}
        # A match that had ended, and so was in the history, when it was read.
        self._filed: Session | None = None
        # The night last read or saved, which is ahead of its file.
        self._latest: Night | None = None
        self._replayer = Replayer(night_from_data)

    @property
    def waiting(self) -> bool:
        """Whether there is a night to continue. Reads none."""
        return not self._latest.over if self._latest else os.path.exists(self._path)

    def long_reading(self) -> Callable[[], None] | None:
        """Work for another thread, without which `resume` would be slow."""
        is_in_hand = self._latest and not self._latest.over
        return None if is_in_hand or not any(map(is_long, self._files())) else self._read_ahead

    def resume(self) -> Night | None:
        """The unfinished night that was saved last."""
        if self._latest is None or self._latest.over:
            self._latest = self._read_newest()
        return self._latest

    def start(self, night: Night) -> None:
        """Gives up the night that was resumed, if it is unfinished."""
        if self._latest and not self._latest.over:
            self.save(self._latest, abandoned=True)
        self._latest = night

    def forget_finished(self) -> None:
        """Looks in the folder again, if the latest night has ended."""
        if self._latest and self._latest.over:
            self._latest = None

    def _read_newest(self) -> Night | None:
        self._folder.flush()
        for path in self._files():
            if night := self._read(path):
                return night
        return None

    def save(self, night: Night, abandoned: bool = False) -> None:
        """Its match joins the history once it is over, or the night is given up."""
        data = night_to_data(night)
        session = night.session
        if session and session is not self._filed:
            name = f"{session.match.game.id}.{night.name}-{len(night.earlier) + 1:02}.json"
            record = data["match"] if session.match.over or abandoned else None
            self._folder.keep(NIGHT, name, partial(self._file_match, name, record))
        write = partial(self._write, night.name, None if night.over or abandoned else data)
        self._folder.keep(NIGHT, night.name, write)

    def _read_ahead(self) -> None:
        self._folder.flush()
        self._replayer.read_ahead(self._files())

    def _files(self) -> list[Path]:
        return newest_first([self._path, *self._others()])

    def _others(self) -> list[Path]:
        return newest_first((self._folder.path / UNFINISHED).glob("night.*.json"))

    def _read(self, path: Path) -> Night | None:
        try:
            data, night = self._replayer.read(path)
        except FileNotFoundError:
            return None
        except NewerFormat:
            notice = msg("{file} is from a newer version of TableGUI.", file=path.name)
        except (OSError, ValueError) as error:
            notice = msg(
                "The game night couldn't be read ({reason}). It is kept as {file}.",
                reason=cause_of(error),
                file=str(self._folder.set_aside(path)),
            )
        else:
            night.name = unique_name()
            self._sources[night.name] = data
            self._filed = None if night.under_way else night.session
            return night
        self._folder.tell(notice)
        return None

    def _file_match(self, name: str, record: dict[str, Any] | None) -> None:
        path = self._folder.place(HISTORY, name)
        if record:
            write_json(path, record)
            add_luck(path, record)
        else:
            path.unlink(missing_ok=True)

    def _write(self, name: str, data: dict[str, Any] | None) -> None:
        own = [path for path in (self._path, *self._others()) if self._holds(path, name)]
        target = None
        if data:
            is_free = self._path in own or not self._path.exists()
            parts = (NIGHT,) if is_free else (UNFINISHED, f"night.{name}.json")
            target = self._folder.place(*parts)
            write_json(target, data)
        for path in own:
            if path != target:
                path.unlink(missing_ok=True)
        # The lobby looks only for `night.json`.
        if not self._path.exists() and (waiting := self._others()):
            with suppress(FileNotFoundError):
                replace(waiting[0], self._path)

    def _holds(self, path: Path, name: str) -> bool:
        """Whether the file is this night's own, or the very position that it continued."""
        try:
            data = read_json(path)
        except (OSError, ValueError):
            return False
        return data.get("name") == name or data == self._sources.get(name)
