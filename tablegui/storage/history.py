"""An index of the records in `history/`, which can always be built from them again.

It is worked on in memory and stored whole, so no other program's lock can hold it up. It is stored
gzipped, whose checksum shows any damage.
"""

import gzip
import os
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablegui.games.catalogue import find_game
from tablegui.storage.contests import Contest
from tablegui.storage.files import read_json, whole_file
from tablegui.storage.identity import same_match, stem_of
from tablegui.storage.saves import HISTORY
from tablegui.storage.statistics import (
    ALL,
    BEST_HANDS,
    BestHand,
    Entry,
    Facts,
    Rivalry,
    Scope,
    Summary,
    Variant,
    read_facts,
    sum_up,
)

# Each schema has a file of its own, so no version ever meets another's.
FILE_NAME = "index-5.sqlite.gz"

_ENTRY = ", ".join(Entry._fields)
_SCHEMA = f"""
CREATE TABLE files (name PRIMARY KEY, version);
CREATE TABLE matches (id INTEGER PRIMARY KEY, stem, repeated, {_ENTRY},
    FOREIGN KEY (name) REFERENCES files ON DELETE CASCADE);
CREATE TABLE hands (match_id INTEGER REFERENCES matches ON DELETE CASCADE, number, points,
    PRIMARY KEY (match_id, number)) WITHOUT ROWID;
CREATE TABLE luck (match_id INTEGER REFERENCES matches ON DELETE CASCADE, kind, got, expected,
    PRIMARY KEY (match_id, kind)) WITHOUT ROWID;
CREATE TABLE rivals (match_id INTEGER REFERENCES matches ON DELETE CASCADE, regular, outcome,
    PRIMARY KEY (match_id, regular)) WITHOUT ROWID;
CREATE TABLE contests (match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    levels, by_hand, whole, released, edges);
CREATE INDEX by_game ON matches (game);
CREATE INDEX by_name ON matches (name);
CREATE INDEX by_stem ON matches (stem);
CREATE INDEX by_time ON matches (saved, name);
"""
# Two copies of the program can each finish one match. It counts as it first ended.
_MARK_REPEATS = """
UPDATE matches AS this SET repeated = EXISTS (
    SELECT 1 FROM matches AS other
    WHERE other.stem = this.stem AND other.id != this.id AND other.place
    AND (NOT this.place OR (other.saved, other.name) < (this.saved, this.name))
    AND same_match(other.identity, this.identity))
"""
_IN_SCOPE = """:game IN ('', game) AND :level IN ('', level)
    AND (:variants = '' OR instr(:variants, players || changes))"""
_PLAYED_OUT = "place AND NOT practice AND NOT repeated"
_COUNTED = f"{_IN_SCOPE} AND aided = :aided AND {_PLAYED_OUT}"
# A match that can be played on is always in sight, with hints or without.
_LISTED = f"{_IN_SCOPE} AND iif(place, aided = :aided, NOT repeated)"


class History:
    """Slow, and for one thread: never the window's. Only `interrupt` may come from another."""

    def __init__(self, data_folder: Path) -> None:
        self._records = data_folder / HISTORY
        self._path = data_folder / FILE_NAME
        self._index = self._load()
        self._index.create_function("same_match", 2, same_match)
        self._index.execute("PRAGMA foreign_keys = ON")
        self._interrupted = False

    def interrupt(self) -> None:
        """Makes `catch_up` give up soon, from now on."""
        self._interrupted = True

    def close(self) -> None:
        self._index.close()

    def counted(self, scope: Scope) -> list[Entry]:
        """The matches that the statistics count, oldest first."""
        query = f"SELECT {_ENTRY} FROM matches WHERE {_COUNTED} ORDER BY saved, name"
        return [Entry(*row) for row in self._ask(query, scope)]

    def summary(self, scope: Scope) -> Summary:
        summary = sum_up(self.counted(scope))
        [(summary.listed,)] = self._ask(f"SELECT count(*) FROM matches WHERE {_LISTED}", scope)
        if scope.game != ALL:
            summary.best_hands = self._best_hands(scope)
            query = f"""SELECT kind, total(got), total(expected) FROM luck
                JOIN matches ON match_id = id WHERE {_COUNTED} GROUP BY kind"""
            rows = self._ask(query, scope)
            summary.got = {kind: got for kind, got, _ in rows if got}
            summary.expected = {kind: expected for kind, _, expected in rows}
        return summary

    def count(self, scope: Scope) -> int:
        [(count,)] = self._ask(f"SELECT count(*) FROM matches WHERE {_COUNTED}", scope)
        return int(count)

    def rivalry(self, regular_id: str, game_id: str = ALL) -> Rivalry:
        """At every level, and with hints or without: the regular remembers them all."""
        query = f"""SELECT outcome FROM rivals JOIN matches ON match_id = id
            WHERE regular = :regular AND {_IN_SCOPE} AND {_PLAYED_OUT} ORDER BY saved, name"""
        outcomes = [outcome for (outcome,) in self._ask(query, Scope(game_id), regular=regular_id)]
        last = outcomes[-1] if outcomes else None
        return Rivalry(len(outcomes), outcomes.count(1), outcomes.count(-1), last)

    def contests(self, game_id: str) -> list[Contest]:
        """The matches that a rank counts, oldest first.

        Those of one second go by identity, since a file's name depends on the time zone.
        """
        query = f"""SELECT identity, saved, levels, by_hand, whole, released, edges
            FROM matches JOIN contests ON match_id = id
            WHERE game = ? AND NOT aided AND {_PLAYED_OUT}
            ORDER BY saved, identity"""
        return [Contest(*row) for row in self._index.execute(query, (game_id,))]

    def files_of(self, identity: str) -> list[Path]:
        """The files that hold the match, however far each has it."""
        query = "SELECT name FROM matches WHERE stem = ? AND same_match(identity, ?)"
        rows = self._index.execute(query, (stem_of(identity), identity))
        return [self._records / name for (name,) in rows]

    def games(self) -> list[str]:
        """Those with a match, the most played first."""
        query = "SELECT game FROM matches GROUP BY game ORDER BY count(*) DESC"
        return [game for (game,) in self._index.execute(query)]

    def variants(self, game_id: str) -> list[Variant]:
        """Those that the game has been played by, the most played first."""
        query = """SELECT players, changes FROM matches WHERE game = ?
            GROUP BY players, changes ORDER BY count(*) DESC"""
        return [Variant(*row) for row in self._index.execute(query, (game_id,))]

    def entries(self, scope: Scope, count: int, skip: int = 0) -> list[Entry]:
        """Newest first."""
        query = f"""SELECT {_ENTRY} FROM matches WHERE {_LISTED}
            ORDER BY saved DESC, name DESC LIMIT :count OFFSET :skip"""
        return [Entry(*row) for row in self._ask(query, scope, count=count, skip=skip)]

    def catch_up(self) -> bool:
        """Reads the records that are new or changed. Returns whether there were any."""
        files = self._files()
        known = dict(self._index.execute("SELECT name, version FROM files"))
        if files == known:
            return False
        with self._index as index:
            stale = [(name,) for name in known if files.get(name) != known[name]]
            index.executemany("DELETE FROM files WHERE name = ?", stale)
            for name, version in files.items():
                if known.get(name) != version and not self._interrupted:
                    index.execute("INSERT INTO files VALUES (?, ?)", (name, version))
                    if facts := self._read(name):
                        self._add(facts)
            index.execute(_MARK_REPEATS)
        # Where it can't be stored, it is built again next time.
        with suppress(OSError), whole_file(self._path) as file:
            file.write(gzip.compress(self._index.serialize(), compresslevel=1))
        return True

    def _best_hands(self, scope: Scope) -> list[BestHand]:
        order = "ASC" if find_game(scope.game).definition.lowest_wins else "DESC"
        query = f"""SELECT points, saved, name, number FROM hands JOIN matches ON match_id = id
            WHERE {_COUNTED} ORDER BY points {order}, saved, name, number LIMIT {BEST_HANDS}"""
        return [BestHand(*row) for row in self._ask(query, scope)]

    def _ask(self, query: str, scope: Scope, **more: int | str) -> list[Any]:
        variants = " ".join(f"{players}{changes}" for players, changes in scope.variants)
        values = scope._asdict() | {"variants": variants} | more
        return self._index.execute(query, values).fetchall()

    def _add(self, facts: Facts) -> None:
        index, entry = self._index, facts.entry
        insert = f"INSERT INTO matches (stem, {_ENTRY}) VALUES (?{', ?' * len(entry)})"
        key = index.execute(insert, (stem_of(entry.identity), *entry)).lastrowid
        hands = [(key, number, score) for number, score in enumerate(facts.hands)]
        index.executemany("INSERT INTO hands VALUES (?, ?, ?)", hands)
        luck = [(key, kind, facts.got.get(kind, 0), due) for kind, due in facts.expected.items()]
        index.executemany("INSERT INTO luck VALUES (?, ?, ?, ?)", luck)
        rivals = [(key, regular, outcome) for regular, outcome in facts.outcomes.items()]
        index.executemany("INSERT INTO rivals VALUES (?, ?, ?)", rivals)
        if contest := facts.contest:
            insert = (
                "INSERT INTO contests VALUES (:key, :levels, :hands, :whole, :released, :edges)"
            )
            index.execute(insert, contest._asdict() | {"key": key})

    def _files(self) -> dict[str, str]:
        """Each record's name, and a text that changes when the record does."""
        files = {}
        with suppress(OSError), os.scandir(self._records) as listing:
            for file in listing:
                if file.name.endswith(".json") and file.name.isprintable():
                    with suppress(OSError):
                        files[file.name] = f"{file.stat().st_mtime_ns} {file.stat().st_size}"
        return files

    def _read(self, name: str) -> Facts | None:
        """A file that can't be read is left where it is, and out of the figures."""
        path = self._records / name
        try:
            return read_facts(name, read_json(path), int(path.stat().st_mtime))
        except (OSError, ValueError):
            return None

    def _load(self) -> sqlite3.Connection:
        """An index that is missing or damaged starts empty."""
        index = sqlite3.connect(":memory:")
        try:
            index.deserialize(gzip.decompress(self._path.read_bytes()))
            index.execute("SELECT count(*) FROM files, matches, rivals, contests WHERE 0")
        except (OSError, EOFError, zlib.error, sqlite3.Error, MemoryError):
            index.close()
            index = sqlite3.connect(":memory:")
            index.executescript(_SCHEMA)
        return index
