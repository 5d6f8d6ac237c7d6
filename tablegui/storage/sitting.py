"""A match together with who plays it."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.core.options import Value
from tablegui.core.record import to_record
from tablegui.games.matches import load_match, new_match

# The levels that a stored file may name.
KNOWN_LEVELS = ("easy", "normal", "hard")
USUAL_LEVEL = "normal"


@dataclass
class Sitting:
    match: Match
    # By seat. The player's own is not used.
    levels: tuple[str, ...]
    # The player's seat.
    seat: int = 0
    # Whether a hint or undo was used.
    aided: bool = False
    # Seconds since 1970.
    started: int = field(default_factory=lambda: int(time.time()))


@dataclass(frozen=True)
class Setup:
    """How a match is to be played. There are as many players as levels."""

    levels: tuple[str, ...]
    # The options that the player chose; the others take their defaults.
    rules: Mapping[str, Value] = field(default_factory=dict)

    @classmethod
    def usual(cls, game: Game) -> "Setup":
        return cls((USUAL_LEVEL,) * game.default_players)

    @classmethod
    def of(cls, sitting: Sitting) -> "Setup":
        return cls(sitting.levels, dict(sitting.match.rules))

    @property
    def players(self) -> int:
        return len(self.levels)

    def deal(self, game: Game, seed: int | None = None) -> Sitting:
        return Sitting(new_match(game.id, self.players, self.rules, seed), self.levels)


def to_data(sitting: Sitting) -> dict[str, Any]:
    """The match's record, with the rest of the sitting under "table"."""
    table = {
        "levels": list(sitting.levels),
        "seat": sitting.seat,
        "aided": sitting.aided,
        "started": sitting.started,
        "saved": int(time.time()),
        "winners": list(sitting.match.winners),
        "scores": list(sitting.match.scores),
    }
    return {**to_record(sitting.match), "table": table}


def from_data(data: dict[str, Any]) -> Sitting:
    """A bare record is played from seat 0. Anything wrong is a `ValueError` that names it."""
    match = load_match(data)
    table = data.get("table", {})
    if not isinstance(table, dict):
        raise ValueError("the record's 'table' must be an object")
    levels = read_levels(table.get("levels", [USUAL_LEVEL] * match.players))
    if len(levels) != match.players:
        raise ValueError("the table's 'levels' must name one level for each seat")
    seat = table.get("seat", 0)
    if type(seat) is not int or not 0 <= seat < match.players:
        raise ValueError("the table's 'seat' is not a seat of this match")
    aided, started = table.get("aided", False), table.get("started", int(time.time()))
    if type(aided) is not bool:
        raise ValueError("the table's 'aided' must be true or false")
    if type(started) is not int:
        raise ValueError("the table's 'started' must be a whole number")
    return Sitting(match, levels, seat, aided, started)


def read_levels(levels: object) -> tuple[str, ...]:
    if not isinstance(levels, list) or any(level not in KNOWN_LEVELS for level in levels):
        known = ", ".join(KNOWN_LEVELS)
        raise ValueError(f"'levels' must be a list of {known}, not {levels!r:.80}")
    return tuple(levels)
