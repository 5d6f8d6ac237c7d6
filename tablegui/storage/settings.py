"""Preferences, favourites, set-ups, stamps and the window's place, in `settings.json`."""

import os
from collections.abc import Callable, Hashable, Mapping
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from tablegui.core.game import Game
from tablegui.core.language import LANGUAGES
from tablegui.core.messages import msg
from tablegui.core.record import FORMAT, NewerFormat
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, write_json
from tablegui.storage.folder import Folder
from tablegui.storage.preferences import EASY_PREFERENCES, PACES, TALK, Preferences
from tablegui.storage.session import Setup, setup_from_data, setup_to_data

FILE_NAME = "settings.json"
# The section that keeps what "easy to see and use" replaced.
BEFORE_EASY = "before_easy"

_ALLOWED = {
    "language": ("", *LANGUAGES),
    "pace": tuple(PACES),
    "talk": TALK,
    "volume": range(101),
    "text_size": range(100, 201),
}


class Settings:
    """Sections of named values. A change is merged into the file as it then stands, so that two
    copies of the program keep each other's changes. A value that makes no sense reads as unset.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / FILE_NAME
        self._left_untouched = False
        self._data = self._read() or {"format": FORMAT}

    def get(self, section: str, name: str) -> object:
        return _section(self._data, section).get(name)

    def section(self, section: str) -> dict[str, Any]:
        return _section(self._data, section)

    def adopt(self, other: dict[str, Any]) -> None:
        """Takes from another settings file whatever is not set here."""
        if not self.preferences.easy and (before := _section(other, BEFORE_EASY)):
            # If that turns the switch on, turning it off must give back what was chosen here.
            here = self.section("preferences")
            own = {name: here[name] for name in EASY_PREFERENCES if name in here}
            other = other | {BEFORE_EASY: before | own}
        _fill(self._data, other)
        self._keep(id(other), partial(_fill, other=other))

    def put(self, section: str, name: str, value: object) -> None:
        """Stores plain JSON data. None removes the name."""
        self.put_together({section: {name: value}})

    def put_together(self, sections: Mapping[str, Mapping[str, object]]) -> None:
        """In one write, so that a kill leaves all of them or none."""
        changes = {
            (section, name): value
            for section, values in sections.items()
            for name, value in values.items()
            if self.get(section, name) != value
        }
        if changes:
            _put(self._data, changes)
            self._keep(tuple(changes), partial(_put, changes=changes))

    def write_if_missing(self) -> None:
        if len(self._data) > 1 and not os.path.exists(self._path):
            self._keep(FILE_NAME, lambda data: None)

    @property
    def preferences(self) -> Preferences:
        return self.preferences_in("preferences")

    def preferences_in(self, section: str) -> Preferences:
        stored = {}
        for name, default in asdict(Preferences()).items():
            value: Any = self.get(section, name)
            if type(value) is type(default) and value in _ALLOWED.get(name, (value,)):
                stored[name] = value
        return replace(Preferences(), **stored)

    def is_favourite(self, game: Game) -> bool:
        return self.get("favourites", game.id) is True

    def set_favourite(self, game: Game, favourite: bool) -> None:
        self.put("favourites", game.id, favourite)

    def setup(self, game: Game) -> Setup:
        """How the game was last set up. This imports the game."""
        return self._stored_setup(game) or Setup.usual(game)

    def is_set_up(self, game: Game) -> bool:
        return self._stored_setup(game) is not None

    def set_setup(self, game: Game, setup: Setup) -> None:
        self.put("setups", game.id, setup_to_data(setup))

    def _stored_setup(self, game: Game) -> Setup | None:
        try:
            setup = setup_from_data(self.get("setups", game.id))
            game.rules(setup.players, setup.rules)
        except ValueError:
            return None
        return setup

    def _read(self) -> dict[str, Any] | None:
        try:
            return read_json(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerFormat:
            self._left_untouched = True
            notice = msg(
                "The settings are from a newer version of TableGUI, so they were left untouched. "
                "Changes will last until the window closes."
            )
        except (OSError, ValueError) as error:
            kept = self._folder.set_aside(self._path)
            self._left_untouched = kept == self._path
            notice = msg(
                "The settings couldn't be read ({reason}). They are kept as {file}.",
                reason=cause_of(error),
                file=str(kept),
            )
        self._folder.tell(notice)
        return None

    def _keep(self, key: Hashable, change: Callable[[dict[str, Any]], None]) -> None:
        self._folder.keep(FILE_NAME, key, partial(self._write, change, dict(self._data)))

    def _write(self, change: Callable[[dict[str, Any]], None], whole: dict[str, Any]) -> None:
        """`whole` is all that is set, in case the file has gone."""
        data = whole if self._left_untouched else self._read() or whole
        # Reading may have just found a file that must not be replaced.
        if not self._left_untouched:
            change(data)
            write_json(self._folder.place(FILE_NAME), data)


def _section(data: dict[str, Any], section: str) -> dict[str, Any]:
    values = data.get(section)
    return values if isinstance(values, dict) else {}


def _put(data: dict[str, Any], changes: Mapping[tuple[str, str], object]) -> None:
    for (section, name), value in changes.items():
        data[section] = {**_section(data, section), name: value}
        if value is None:
            del data[section][name]


def _fill(data: dict[str, Any], other: dict[str, Any]) -> None:
    for section in other:
        if values := _section(other, section):
            data[section] = values | _section(data, section)
