"""Adds to the data folder what a backup has and it lacks. Nothing here is replaced or revived."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tablegui.storage import settings
from tablegui.storage.backup import digest, read_backup, stored_files
from tablegui.storage.files import read_json, write_json
from tablegui.storage.folder import SET_ASIDE
from tablegui.storage.identity import identity_of, same_match, stem_of
from tablegui.storage.saves import HISTORY, NIGHT, UNFINISHED


@dataclass
class Restored:
    # How many matches were added.
    matches: int = 0
    # For `Settings.adopt`, since the settings in use belong to the window's thread.
    settings: dict[str, Any] = field(default_factory=dict)


class _Copy(NamedTuple):
    """A match, as far as one file has it."""

    identity: str
    finished: bool
    moves: int


class _Known:
    """The matches that the folder held before the restore, those of game nights among them."""

    def __init__(self, folder: Path) -> None:
        self._by_stem: dict[str, list[_Copy]] = defaultdict(list)
        for path in stored_files(folder):
            with suppress(OSError, ValueError):
                copy = _copy_in(read_json(path))
                self._by_stem[stem_of(copy.identity)].append(copy)

    def copies(self, of: _Copy) -> list[_Copy]:
        alike = self._by_stem[stem_of(of.identity)]
        return [copy for copy in alike if same_match(copy.identity, of.identity)]


def restore(folder: Path, source: Path) -> Restored:
    """Raises `BadBackup` or `NewerFormat` before writing anything."""
    for _ in read_backup(source):
        pass
    restored, known = Restored(), _Known(folder)
    for name, data in read_backup(source):
        if name == settings.FILE_NAME:
            restored.settings = data
            continue
        copy = _copy_in(data)
        here = known.copies(copy)
        if not all(_is_ahead(copy, other) for other in here):
            continue
        places = _places(folder, name, data, is_new=not here)
        if target := next((place for place in places if not place.exists()), None):
            target.parent.mkdir(parents=True, exist_ok=True)
            write_json(target, data)
            restored.matches += not _is_night(name)
    return restored


def _copy_in(data: dict[str, Any]) -> _Copy:
    """A game night goes by the match that it has reached."""
    record = data["match"] if isinstance(data.get("match"), dict) else data
    table = record["table"] if isinstance(record.get("table"), dict) else {}
    return _Copy(identity_of(record), bool(table.get("winners")), _moves_in(record))


def _moves_in(record: dict[str, Any]) -> int:
    try:
        return sum(len(each["moves"]) for each in record["rounds"])
    except (KeyError, TypeError):
        return 0


def _is_ahead(copy: _Copy, other: _Copy) -> bool:
    """Whether it was played further, as on another computer, whose clock may say anything."""
    return not other.finished and (copy.finished or copy.moves > other.moves)


def _is_night(name: str) -> bool:
    return name == NIGHT or name.startswith(f"{UNFINISHED}/night.")


def _places(folder: Path, name: str, data: dict[str, Any], is_new: bool) -> list[Path]:
    """Where the file may go, the best first."""
    if _is_night(name):
        aside = folder / SET_ASIDE / f"night.{digest(data)}.json"
        return [folder / name, aside] if is_new else [aside]
    kind, _, file_name = name.partition("/")
    shelf = file_name.partition(".")[0]
    places = [folder / HISTORY / f"{shelf}.{digest(data)}.json"]
    # A save that has the name of one in the history is taken for its remains.
    if not (folder / UNFINISHED / file_name).exists():
        places.insert(0, folder / HISTORY / file_name)
    # Continue must go on bringing back the match that it brought back before.
    if kind == UNFINISHED and is_new and not any(folder.glob(f"{UNFINISHED}/{shelf}.*.json")):
        places.insert(0, folder / name)
    return places
