"""An index of the records in `history/`, which can always be built from them again."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablegui.core.record import FORMAT
from tablegui.storage.files import read_json
from tablegui.storage.saves import HISTORY
from tablegui.storage.statistics import ALL, Entry, Scope, Summary, read_entry

# Each format has a file of its own, so no version ever meets another's.
FILE_NAME = f"index-{FORMAT}.sqlite"

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, version TEXT);
CREATE TABLE IF NOT EXISTS matches (
    name TEXT PRIMARY KEY, game TEXT, level TEXT, aided INTEGER, saved INTEGER, entry TEXT);
CREATE INDEX IF NOT EXISTS by_time ON matches (saved, name);
CREATE INDEX IF NOT EXISTS by_game ON matches (game, saved, name);
CREATE TABLE IF NOT EXISTS summaries (
    game TEXT, level TEXT, aided INTEGER, listed INTEGER, summary TEXT,
    PRIMARY KEY (game, level, aided));
PRAGMA user_version = {FORMAT};
"""


class History:
    """Questions cost the same with any number of matches. `catch_up` may run on any thread."""

    def __init__(self, data_folder: Path) -> None:
        self.records = data_folder / HISTORY
        self._path = data_folder / FILE_NAME
        self._lock = threading.RLock()
        self._index = self._connect()
        self._interrupted = False

    def interrupt(self) -> None:
        """Makes `catch_up` give up soon, from now on."""
        self._interrupted = True

    def close(self) -> None:
        with self._lock:
            self._index.close()

    def summary(self, scope: Scope) -> Summary:
        rows = self._ask(
            "SELECT summary FROM summaries WHERE (game, level, aided) = (?,?,?)", scope
        )
        return Summary.from_data(json.loads(rows[0][0])) if rows else Summary()

    def games(self) -> list[str]:
        """Those with a match, the most played first."""
        query = "SELECT game FROM summaries WHERE game != ? AND level = ? GROUP BY game"
        return [game for (game,) in self._ask(f"{query} ORDER BY sum(listed) DESC", (ALL, ALL))]

    def entries(self, scope: Scope, count: int, skip: int = 0) -> list[Entry]:
        """Newest first."""
        wanted = {column: value for column, value in scope._asdict().items() if value != ALL}
        where = " AND ".join(f"{column} = ?" for column in wanted)
        rows = self._ask(
            f"SELECT entry FROM matches WHERE {where} ORDER BY saved DESC, name DESC LIMIT ?, ?",
            (*wanted.values(), skip, count),
        )
        return [Entry(**json.loads(entry)) for (entry,) in rows]

    def catch_up(self) -> bool:
        """Reads the records that are new or changed. Returns whether there were any."""
        files = self._files()
        known = dict(self._ask("SELECT name, version FROM files"))
        if files == known:
            return False
        read = {}
        for name in files:
            if self._interrupted:
                return False
            if known.get(name) != files[name]:
                read[name] = self._read(name)
        with self._lock:
            try:
                self._store(files, read)
            except sqlite3.Error:
                self._start_afresh(in_memory=True)
                self._store(files, {name: self._read(name) for name in files})
        return True

    def _store(self, files: dict[str, str], read: dict[str, Entry | None]) -> None:
        with self._index as index:
            index.execute("BEGIN IMMEDIATE")
            # Another copy of the program may have got here first.
            known = dict(index.execute("SELECT name, version FROM files"))
            stale = [(name,) for name, version in known.items() if files.get(name) != version]
            fresh = [name for name in read if known.get(name) != files[name]]
            index.executemany("DELETE FROM files WHERE name = ?", stale)
            index.executemany("DELETE FROM matches WHERE name = ?", stale)
            index.executemany("INSERT INTO files VALUES (?,?)", ((n, files[n]) for n in fresh))
            newest = "SELECT saved, name FROM matches ORDER BY saved DESC, name DESC LIMIT 1"
            latest = index.execute(newest).fetchone() or (0, "")
            added = sorted(filter(None, map(read.get, fresh)), key=_order)
            index.executemany(
                "INSERT INTO matches VALUES (?,?,?,?,?,?)",
                ((e.name, e.game, e.level, e.aided, e.saved, json.dumps(vars(e))) for e in added),
            )
            if stale or (added and _order(added[0]) < latest):
                index.execute("DELETE FROM summaries")
                rows = index.execute("SELECT entry FROM matches ORDER BY saved, name").fetchall()
                self._sum_up(Entry(**json.loads(entry)) for (entry,) in rows)
            else:
                self._sum_up(added)

    def _sum_up(self, entries: Iterable[Entry]) -> None:
        summaries: dict[Scope, Summary] = {}
        for entry in entries:
            for scope in entry.scopes():
                if scope not in summaries:
                    summaries[scope] = self.summary(scope)
                summaries[scope].add(entry, one_game=scope.game != ALL)
        self._index.executemany(
            "REPLACE INTO summaries VALUES (?,?,?,?,?)",
            ((*scope, each.listed, json.dumps(vars(each))) for scope, each in summaries.items()),
        )

    def _files(self) -> dict[str, str]:
        """Each record's name, and a text that changes when the record does."""
        files = {}
        with suppress(OSError), os.scandir(self.records) as listing:
            for file in listing:
                if file.name.endswith(".json") and file.name.isprintable():
                    with suppress(OSError):
                        files[file.name] = f"{file.stat().st_mtime_ns} {file.stat().st_size}"
        return files

    def _read(self, name: str) -> Entry | None:
        """A file that can't be read is left where it is, and out of the figures."""
        path = self.records / name
        try:
            return read_entry(name, read_json(path), int(path.stat().st_mtime))
        except (OSError, ValueError):
            return None

    def _ask(self, query: str, arguments: tuple[object, ...] = ()) -> list[Any]:
        with self._lock:
            try:
                return self._index.execute(query, arguments).fetchall()
            except sqlite3.Error:
                self._start_afresh(in_memory=False)
                return []

    def _start_afresh(self, in_memory: bool) -> None:
        self._index.close()
        with suppress(OSError):
            self._path.unlink()
        self._index = _open(":memory:") if in_memory else self._connect()

    def _connect(self) -> sqlite3.Connection:
        """A damaged index is replaced. Where none can be written, it is kept in memory."""
        for _ in range(2):
            try:
                return _open(self._path)
            except sqlite3.Error:
                with suppress(OSError):
                    self._path.unlink()
        return _open(":memory:")


def _open(path: Path | str) -> sqlite3.Connection:
    index = sqlite3.connect(path, check_same_thread=False)
    try:
        if index.execute("PRAGMA user_version").fetchone() != (FORMAT,):
            index.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
    except sqlite3.Error:
        index.close()
        raise
    return index


def _order(entry: Entry) -> tuple[int, str]:
    return entry.saved, entry.name
