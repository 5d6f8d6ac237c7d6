"""A game night: several games against the same opponents, with one table of standings."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tablegui.core.game import Game
from tablegui.core.messages import msg
from tablegui.core.options import Value
from tablegui.core.record import FORMAT, NewerFormat
from tablegui.games.catalogue import find_game
from tablegui.storage.files import explain, is_plain_word, read_json, unique_name, write_json
from tablegui.storage.folder import Folder
from tablegui.storage.saves import HISTORY, NIGHT, add_luck
from tablegui.storage.sitting import Setup, Sitting, from_data, read_levels, to_data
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
    sitting: Sitting | None = None

    @property
    def points(self) -> list[list[int]]:
        """For each finished game, a seat has a point for each seat that it finished ahead of."""
        if not (self.sitting and self.sitting.match.over):
            return self.earlier
        match = self.sitting.match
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
    def under_way(self) -> Sitting | None:
        return self.sitting if self.sitting and not self.sitting.match.over else None

    def deal(self, house_rules: dict[str, Value]) -> Sitting:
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
        self.earlier, self.sitting = self.points, Setup(self.levels, rules).deal(game)
        return self.sitting


def night_to_data(night: Night) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "name": night.name,
        "games": [game.id for game in night.games],
        "levels": list(night.levels),
        "short": night.short,
        "points": night.earlier,
        "match": to_data(night.sitting) if night.sitting else None,
    }


def night_from_data(data: dict[str, Any]) -> Night:
    """Anything wrong is a `ValueError` that names it."""
    ids, points, name = data.get("games"), data.get("points"), data.get("name")
    levels = read_levels(data.get("levels"))
    if not isinstance(ids, list) or not FEWEST_GAMES <= len(ids) <= MOST_GAMES:
        raise ValueError(f"'games' must list {FEWEST_GAMES} to {MOST_GAMES} games")
    games = tuple(map(find_game, ids))
    if any(len(levels) not in game.seats for game in games):
        raise ValueError(f"not all of its games are for {len(levels)} players")
    if not isinstance(name, str) or not is_plain_word(name):
        raise ValueError("'name' must be letters, digits and hyphens")
    if not isinstance(points, list) or len(points) >= len(games):
        raise ValueError("'points' must list the games already played")
    if not all(_are_points(each, len(levels)) for each in points):
        raise ValueError("'points' must give each seat the number of seats that it beat")
    night = Night(games, levels, data.get("short") is True, name, points)
    if data.get("match") is not None:
        sitting = from_data(data["match"])
        if (sitting.match.game, sitting.levels, sitting.seat) != (night.game, levels, 0):
            raise ValueError("its match is not the one that comes next")
        night.sitting = sitting
    return night


def _are_points(points: object, players: int) -> bool:
    return (
        isinstance(points, list)
        and len(points) == players
        and all(type(each) is int and 0 <= each < players for each in points)
    )


class NightFile:
    """Keeps the unfinished night apart from each game's own unfinished match."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / NIGHT
        self._left_untouched = False

    def read(self) -> Night | None:
        self._folder.flush()
        try:
            return night_from_data(read_json(self._path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except NewerFormat:
            self._left_untouched = True
            notice = msg("{file} is from a newer version of TableGUI.", file=NIGHT)
        except (OSError, ValueError) as error:
            notice = msg(
                "The game night couldn't be read ({reason}). It is kept as {file}.",
                reason=explain(error),
                file=str(self._folder.set_aside(self._path)),
            )
        self._folder.tell(notice)
        return None

    def save(self, night: Night, abandoned: bool = False) -> None:
        """Its match joins the history once it is over, or the night is given up."""
        data = night_to_data(night)
        if sitting := night.sitting:
            name = f"{sitting.match.game.id}.{night.name}-{len(night.earlier) + 1:02}.json"
            ended = sitting.match.over or abandoned
            self._folder.later(partial(self._file_match, name, data["match"] if ended else None))
        if not self._left_untouched:
            self._folder.later(partial(self._write, None if night.over or abandoned else data))

    def _file_match(self, name: str, record: dict[str, Any] | None) -> None:
        path = self._folder.place(HISTORY, name)
        if record:
            write_json(path, record)
            add_luck(path, record)
        else:
            path.unlink(missing_ok=True)

    def _write(self, data: dict[str, Any] | None) -> None:
        if data:
            write_json(self._folder.place(NIGHT), data)
        else:
            with suppress(FileNotFoundError):
                self._path.unlink()
