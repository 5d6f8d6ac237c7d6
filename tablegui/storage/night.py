"""A game night: several games against the same opponents, with one table of standings."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from tablegui.core.game import Game
from tablegui.core.messages import msg
from tablegui.core.options import Value
from tablegui.core.record import FORMAT, NewerFormat, bad_value, read_game
from tablegui.games.catalogue import find_game
from tablegui.storage.causes import cause_of
from tablegui.storage.files import is_plain_word, read_json, replace, unique_name, write_json
from tablegui.storage.folder import Folder
from tablegui.storage.saves import HISTORY, NIGHT, UNFINISHED, add_luck, newest_first
from tablegui.storage.session import Session, Setup, from_data, read_levels, to_data
from tablegui.storage.statistics import seats_beaten

FEWEST_GAMES, MOST_GAMES = 2, 12

_SHORT_LENGTHS = {"hands": 2, "rounds": 3}


@dataclass
class Night:
    games: tuple[Game, ...]
    # By seat. The player sits at 0.
    levels: tuple[str, ...]
    short: bool = False
    name: str = field(default_factory=unique_name)
    # Each seat's points in the games before the one on the table.
    earlier: list[list[int]] = field(default_factory=list)
    # It stays here when it ends, since its last move can still be undone.
    session: Session | None = None

    @property
    def points(self) -> list[list[int]]:
        """For each finished game, a seat has a point for each seat that it finished ahead of."""
        if not (self.session and self.session.match.over):
            return self.earlier
        match = self.session.match
        latest = seats_beaten(match.scores, match.winners, match.definition.lowest_wins)
        return [*self.earlier, latest]

    @property
    def totals(self) -> list[int]:
        return [sum(game[seat] for game in self.points) for seat in range(len(self.levels))]

    @property
    def over(self) -> bool:
        return len(self.points) == len(self.games)

    @property
    def game(self) -> Game:
        """The one being played, or to be played next."""
        return self.games[len(self.points)]

    @property
    def under_way(self) -> Session | None:
        return self.session if self.session and not self.session.match.over else None

    def deal(self, house_rules: dict[str, Value]) -> Session:
        """Starts the next game, with those of the house rules that suit this table."""
        game, players, rules = self.game, len(self.levels), {}
        for option in game.definition.options:
            value = house_rules.get(option.name)
            if self.short and option.name == "target":
                value = min(option.offered(players), default=value)
            elif self.short and option.name in _SHORT_LENGTHS:
                value = min(_SHORT_LENGTHS[option.name], int(option.default))
            if value is not None and option.allows(value, players):
                rules[option.name] = value
        self.earlier, self.session = self.points, Setup(self.levels, rules).deal(game)
        return self.session


def night_to_data(night: Night) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "name": night.name,
        "games": [game.id for game in night.games],
        "levels": list(night.levels),
        "short": night.short,
        "points": night.earlier,
        "match": to_data(night.session) if night.session else None,
    }


def night_from_data(data: dict[str, Any]) -> Night:
    """Raises `NewerFormat` or `BadData`."""
    ids, points, name = data.get("games"), data.get("points"), data.get("name")
    levels = read_levels(data.get("levels"))
    if not isinstance(ids, list) or not FEWEST_GAMES <= len(ids) <= MOST_GAMES:
        raise bad_value("games")
    games = tuple(read_game(each, find_game) for each in ids)
    if any(len(levels) not in game.seats for game in games):
        raise bad_value("levels")
    if not isinstance(name, str) or not is_plain_word(name):
        raise bad_value("name")
    if not isinstance(points, list) or len(points) >= len(games):
        raise bad_value("points")
    if not all(_are_points(each, len(levels)) for each in points):
        raise bad_value("points")
    night = Night(games, levels, data.get("short") is True, name, points)
    if data.get("match") is not None:
        session = from_data(data["match"])
        if (session.match.game, session.levels, session.seat) != (night.game, levels, 0):
            raise bad_value("match")
        night.session = session
    if night.over:
        raise bad_value("games")
    return night


def _are_points(points: object, players: int) -> bool:
    return (
        isinstance(points, list)
        and len(points) == players
        and all(type(each) is int and 0 <= each < players for each in points)
    )


class NightFile:
    """Keeps the unfinished night apart from each game's own unfinished match.

    A night takes a new name each time that it is read, so two copies of the program never write
    under one name. While `night.json` holds another's night, this one waits in `unfinished/`.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / NIGHT
        # By a night's name, the file that it was read from, as it then was.
        self._sources: dict[str, dict[str, Any]] = {}
        # A match that had ended, and so was in the history, when it was read.
        self._filed: Session | None = None

    def read(self) -> Night | None:
        """The one saved last."""
        self._folder.flush()
        for path in newest_first([self._path, *self._waiting()]):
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

    def _waiting(self) -> list[Path]:
        return newest_first((self._folder.path / UNFINISHED).glob("night.*.json"))

    def _read(self, path: Path) -> Night | None:
        try:
            data = read_json(path)
            night = night_from_data(data)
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
        own = [path for path in (self._path, *self._waiting()) if self._holds(path, name)]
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
        if not self._path.exists() and (waiting := self._waiting()):
            with suppress(FileNotFoundError):
                replace(waiting[0], self._path)

    def _holds(self, path: Path, name: str) -> bool:
        """Whether the file is this night's own, or the very position that it continued."""
        try:
            data = read_json(path)
        except (OSError, ValueError):
            return False
        return data.get("name") == name or data == self._sources.get(name)
