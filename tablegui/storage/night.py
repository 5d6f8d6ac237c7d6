"""A game night: several games against the same opponents, with one table of standings."""

from dataclasses import dataclass, field
from math import ceil
from typing import Any

from tablegui.company.seats import Seats
from tablegui.core.game import Game
from tablegui.core.options import Option, Rules, Value
from tablegui.core.record import FORMAT, bad_value, read_game
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.files import is_plain_word, unique_name
from tablegui.storage.session import Session, read_seats, seats_to_data, to_data, to_play_on
from tablegui.storage.statistics import seats_beaten

FEWEST_GAMES, MOST_GAMES = 2, 12

_SHORT_LENGTHS = {"hands": 2, "rounds": 3}


@dataclass
class Night:
    games: tuple[Game, ...]
    # The player sits at 0.
    seats: Seats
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
        return [sum(game[seat] for game in self.points) for seat in range(len(self.seats))]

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
        game, players = self.game, len(self.seats)
        rules: dict[str, Value] = {}
        for option in game.definition.options:
            value = house_rules.get(option.name)
            if self.short and option.name == "target":
                value = min(option.offered(players), default=value)
            elif self.short and option.name in _SHORT_LENGTHS:
                value = _short_length(option, players, game.rules(players, rules))
            if value is not None and option.allows(value, players):
                rules[option.name] = value
        self.earlier = self.points
        self.session = Session(new_match(game.id, players, rules), self.seats)
        return self.session


def _short_length(option: Option, players: int, rules: Rules) -> int:
    """Rounded up to whole turns of the bank, where there is one."""
    wanted = min(_SHORT_LENGTHS[option.name], int(option.default))
    cycle = option.cycle(players, rules)
    return ceil(wanted / cycle) * cycle


def night_to_data(night: Night) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "name": night.name,
        "games": [game.id for game in night.games],
        **seats_to_data(night.seats),
        "short": night.short,
        "points": night.earlier,
        "match": to_data(night.session) if night.session else None,
    }


def night_from_data(data: dict[str, Any]) -> Night:
    """Raises `NewerFormat` or `BadData`."""
    ids, points, name = data.get("games"), data.get("points"), data.get("name")
    seats = read_seats(data | {"seat": 0})
    if not isinstance(ids, list) or not FEWEST_GAMES <= len(ids) <= MOST_GAMES:
        raise bad_value("games")
    games = tuple(read_game(each, find_game) for each in ids)
    if any(len(seats) not in game.seats for game in games):
        raise bad_value("levels")
    if not isinstance(name, str) or not is_plain_word(name):
        raise bad_value("name")
    if not isinstance(points, list) or len(points) >= len(games):
        raise bad_value("points")
    if not all(_are_points(each, len(seats)) for each in points):
        raise bad_value("points")
    night = Night(games, seats, data.get("short") is True, name, points)
    if data.get("match") is not None:
        session = to_play_on(data["match"])
        if (session.match.game, session.seats) != (night.game, seats):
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
