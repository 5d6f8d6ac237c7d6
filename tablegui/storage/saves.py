"""Keeps each game's unfinished match, and moves finished and replaced ones to the history.

Each time that a match is opened it gets a file of its own, `GAME.NAME.json`, which nobody else
writes. So two copies of the program need no lock, and neither can overwrite the other's play.

A match lies on a shelf, which holds one. A game's own shelf has the game's id for its name; the
journey and the daily deal name their own, so that their matches take no other's place.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, KeysView
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

from tablegui.core.game import Game
from tablegui.core.messages import msg
from tablegui.core.record import BadData, NewerFormat
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import load_match
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, replace, unique_name, write_json
from tablegui.storage.folder import Folder
from tablegui.storage.identity import identity_of
from tablegui.storage.luck import count_luck
from tablegui.storage.replaying import Replayer, is_long
from tablegui.storage.session import Session, from_data, to_data, to_play_on

UNFINISHED = "unfinished"
HISTORY = "history"
NIGHT = "night.json"


@dataclass
class _Slot:
    session: Session
    file_name: str
    # The file that the match was read from, as it then was.
    source: dict[str, Any] | None = None
    has_replaced_others: bool = False
    # The file in the history that it was brought back from.
    brought_from: str = ""


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # Each shelf's latest match since the start, most recent last. With these, Continue
        # works even where nothing can be written.
        self._slots: dict[str, _Slot] = {}
        self._practice: _Slot | None = None
        # The files that are on their way to the history.
        self._put_away: set[str] = set()
        self._is_untouched = cache(_is_untouched)
        self._replayer = Replayer(to_play_on)

    def unfinished(self) -> list[Game]:
        """The games with a match to continue, most recent first. Imports none of them."""
        games = {game.id: game for game in GAMES}
        stored = [
            _shelf_of(path)
            for path in self._open_files()
            if _shelf_of(path) in games.keys() - self._slots and not self._is_untouched(path)
        ]
        live = [
            shelf
            for shelf, slot in reversed(self._slots.items())
            if slot.session.begun and not slot.session.match.over
        ]
        return [games[key] for key in dict.fromkeys(live + stored) if key in games]

    def holds(self, shelf: str) -> bool:
        """Whether it has a match to continue. Imports no game."""
        if slot := self._slots.get(shelf):
            return not slot.session.match.over
        return bool(self._open_files(shelf))

    def shelves(self, prefix: str) -> KeysView[str]:
        """Those whose names start so, and that have a match to continue, most recent first."""
        named = [*reversed(self._slots), *map(_shelf_of, self._files(f"{prefix}*"))]
        held = (shelf for shelf in named if shelf.startswith(prefix) and self.holds(shelf))
        return dict.fromkeys(held).keys()

    def records_of(self, prefix: str) -> dict[str, list[Path]]:
        """The files in the history, by the shelf that they came from, if its name starts so."""
        records = defaultdict(list)
        with suppress(OSError):
            for path in (self._folder.path / HISTORY).glob(f"{prefix}*.json"):
                records[_shelf_of(path)].append(path)
        return dict(records)

    def finished(self, shelf: str, identity: str) -> Session | None:
        """The match that ended on the shelf, if its record is still there and can be read."""
        latest = [slot.session] if (slot := self._slots.get(shelf)) else []
        stored = _readable(self.records_of(shelf).get(shelf, []))
        wanted = (each for each in chain(latest, stored) if each.identity == identity)
        return next((each for each in wanted if each.match.over), None)

    def long_reading(self, game: Game, shelf: str = "") -> Callable[[], None] | None:
        """Work for another thread, without which `resume` would be slow."""
        shelf = shelf or game.id
        paths = [] if shelf in self._slots else self._open_files(shelf)
        return partial(self._replayer.read_ahead, paths) if any(map(is_long, paths)) else None

    def identity(self, game: Game) -> str:
        """Of the game's unfinished match, which is not replayed for it."""
        if slot := self._slots.get(game.id):
            return slot.session.identity
        for path in self._open_files(game.id):
            with suppress(OSError, ValueError):
                return identity_of(read_json(path))
        return ""

    def resume(self, game: Game, shelf: str = "") -> Session | None:
        """The unfinished match, if there is one that can be read."""
        shelf = shelf or game.id
        if slot := self._slots.get(shelf):
            return None if slot.session.match.over else slot.session
        for path in self._open_files(shelf):
            if slot := self._read(game, path):
                self._slots[shelf] = slot
                return slot.session
        return None

    def save(self, session: Session, shelf: str = "") -> None:
        """Writes the match soon, and moves any other on its shelf to the history."""
        shelf = shelf or session.match.game.id
        slot = self._slots.pop(shelf, None)
        if slot is None or slot.session is not session:
            slot = _Slot(session, _file_name(shelf))
        self._slots[shelf] = slot
        write = partial(self._write, slot, to_data(session), session.match.over)
        self._folder.keep(shelf, slot.file_name, write)

    def save_practice(self, session: Session) -> None:
        """Straight to the history, finished or not, so that it takes no match's place."""
        game_id = session.match.game.id
        if self._practice is None or self._practice.session is not session:
            self._practice = _Slot(session, _file_name(game_id))
        write = partial(self._write_practice, self._practice, to_data(session))
        self._folder.keep(game_id, self._practice.file_name, write)

    def put_away(self, game: Game, shelf: str = "") -> None:
        """Moves the unfinished match to the history."""
        shelf = shelf or game.id
        names = {path.name for path in self._files(shelf)}
        slot = self._slots.pop(shelf, None)
        if slot and not slot.session.match.over:
            names.add(slot.file_name)
        self._put_away |= names
        for name in names:
            retire = partial(self._retire, self._folder.path / UNFINISHED / name, None)
            self._folder.keep(shelf, (HISTORY, name), retire)

    def bring_back(self, session: Session, file_name: str) -> None:
        """Takes up an unfinished match that was read from that file of the history.

        Unless it is practice, the game's own unfinished match must have been put away.
        """
        game = session.match.game
        slot = _Slot(session, _file_name(game.id), brought_from=file_name)
        if session.practice:
            self._practice = slot
        else:
            self._slots[game.id] = slot
            self.save(session)

    def forget_finished(self) -> None:
        """Looks in the folder again for the games whose latest match has ended."""
        self._slots = {key: s for key, s in self._slots.items() if not s.session.match.over}

    def _files(self, shelf: str = "*") -> list[Path]:
        return newest_first((self._folder.path / UNFINISHED).glob(f"{shelf}.*.json"))

    def _open_files(self, shelf: str = "*") -> list[Path]:
        files = (path for path in self._files(shelf) if path.name not in self._put_away)
        return [path for path in files if not self._has_ended(path)]

    def _has_ended(self, path: Path) -> bool:
        """A kill can leave a match's last save behind after its end has reached the history."""
        try:
            table = read_json(self._folder.path / HISTORY / path.name).get("table")
        except (OSError, ValueError):
            return False
        return isinstance(table, dict) and bool(table.get("winners"))

    def _read(self, game: Game, path: Path) -> _Slot | None:
        try:
            data, session = self._replayer.read(path)
            if session.match.game is not game:
                raise BadData(msg("it is a record of another game"))
        except FileNotFoundError:
            return None
        except NewerFormat:
            notice = msg(
                "A saved match of {game} is from a newer version of TableGUI, so it was left "
                "untouched.",
                game=game.name,
            )
        except (OSError, ValueError) as error:
            notice = msg(
                "A saved match of {game} couldn't be read ({reason}). It is kept as {file}.",
                game=game.name,
                reason=cause_of(error),
                file=str(self._folder.set_aside(path)),
            )
        else:
            return _Slot(session, _file_name(_shelf_of(path)), source=data)
        self._folder.tell(notice)
        return None

    def _write(self, slot: _Slot, data: dict[str, Any], over: bool) -> None:
        here, there = (HISTORY, UNFINISHED) if over else (UNFINISHED, HISTORY)
        path = self._folder.place(here, slot.file_name)
        write_json(path, data)
        (self._folder.path / there / slot.file_name).unlink(missing_ok=True)
        self._leave_history(slot)
        if not slot.has_replaced_others:
            for other in self._files(_shelf_of(path)):
                if other.name != slot.file_name:
                    self._retire(other, slot.source)
            slot.has_replaced_others, slot.source = True, None
        add_luck(path, data)

    def _write_practice(self, slot: _Slot, data: dict[str, Any]) -> None:
        write_json(self._folder.place(HISTORY, slot.file_name), data)
        self._leave_history(slot)

    def _leave_history(self, slot: _Slot) -> None:
        if slot.brought_from:
            (self._folder.path / HISTORY / slot.brought_from).unlink(missing_ok=True)
            slot.brought_from = ""

    def _retire(self, path: Path, continued: dict[str, Any] | None) -> None:
        """Only the very position that was continued is dropped, since its successor is written."""
        try:
            data = read_json(path)
        except (NewerFormat, FileNotFoundError):
            return
        except (OSError, ValueError):
            self._folder.set_aside(path)
            return
        with suppress(FileNotFoundError):
            if data == continued or self._has_ended(path):
                path.unlink()
            else:
                replace(path, self._folder.place(HISTORY, path.name))


def has_player_moved(record: dict[str, Any]) -> bool:
    own = str(record.get("table", {}).get("seat", 0))
    moves = (move for each in record["rounds"] for move in each.get("moves", ()))
    return any(move.split()[:1] == [own] for move in moves)


def _is_untouched(path: Path) -> bool:
    """Release 1.0 saved a match as soon as it was dealt."""
    try:
        record = read_json(path)
        return len(record["rounds"]) == 1 and not has_player_moved(record)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False  # Opening it will say what is wrong.


def _readable(paths: Iterable[Path]) -> Iterator[Session]:
    for path in paths:
        with suppress(OSError, ValueError):
            yield from_data(read_json(path))


def newest_first(paths: Iterable[Path]) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in paths:
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def add_luck(path: Path, data: dict[str, Any]) -> None:
    """Counts a finished match's pieces for the statistics, once the match is safely written."""
    table = data["table"]
    if table["winners"]:
        luck = count_luck(load_match(data), table["seat"])
        write_json(path, data | {"table": table | {"luck": luck}})


def _file_name(shelf: str) -> str:
    return f"{shelf}.{unique_name()}.json"


def _shelf_of(path: Path) -> str:
    return path.name.partition(".")[0]
