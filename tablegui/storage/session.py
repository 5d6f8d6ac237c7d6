"""A match together with who plays it."""

import time
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from tablegui.core.game import Game
from tablegui.core.match import Match, RoundLog
from tablegui.core.options import Value
from tablegui.core.record import bad_value, round_record, to_record
from tablegui.games.matches import load_match, new_match

# The levels that a stored file may name.
KNOWN_LEVELS = ("easy", "normal", "hard")
USUAL_LEVEL = "normal"


@dataclass
class Session:
    match: Match
    # By seat. The player's own is not used.
    levels: tuple[str, ...]
    # The player's seat.
    seat: int = 0
    # Whether a hint or undo was used.
    aided: bool = False
    # Seconds since 1970.
    started: int = field(default_factory=lambda: int(time.time()))
    # Finished rounds as they were last recorded, so that a long match saves as fast as a short.
    _recorded: dict[int, tuple[RoundLog, dict[str, Any]]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def rounds(self) -> list[dict[str, Any]]:
        """The records of the match's rounds, which the caller may change."""
        return [
            {name: copy(values) for name, values in self._round(log).items()}
            for log in self.match.logs
        ]

    def _round(self, log: RoundLog) -> dict[str, Any]:
        # An undo makes a new log of each round that it reaches.
        known, record = self._recorded.get(log.start.number, (None, {}))
        if known is not log:
            record = round_record(self.match, log)
            if log.result:
                self._recorded[log.start.number] = log, record
        return record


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
    def of(cls, session: Session) -> "Setup":
        return cls(session.levels, dict(session.match.rules))

    @property
    def players(self) -> int:
        return len(self.levels)

    def deal(self, game: Game, seed: int | None = None) -> Session:
        return Session(new_match(game.id, self.players, self.rules, seed), self.levels)


def to_data(session: Session) -> dict[str, Any]:
    """The match's record, with the rest of the session under "table"."""
    table = {
        "levels": list(session.levels),
        "seat": session.seat,
        "aided": session.aided,
        "started": session.started,
        "saved": int(time.time()),
        "winners": list(session.match.winners),
        "scores": list(session.match.scores),
    }
    return {**to_record(session.match, session.rounds()), "table": table}


def from_data(data: dict[str, Any]) -> Session:
    """A bare record is played from seat 0. Raises `NewerFormat` or `BadData`."""
    match = load_match(data)
    table = data.get("table", {})
    if not isinstance(table, dict):
        raise bad_value("table")
    levels = read_levels(table.get("levels", [USUAL_LEVEL] * match.players))
    if len(levels) != match.players:
        raise bad_value("levels")
    seat = table.get("seat", 0)
    if type(seat) is not int or not 0 <= seat < match.players:
        raise bad_value("seat")
    aided, started = table.get("aided", False), table.get("started", int(time.time()))
    if type(aided) is not bool:
        raise bad_value("aided")
    if type(started) is not int:
        raise bad_value("started")
    return Session(match, levels, seat, aided, started)


def read_levels(levels: object) -> tuple[str, ...]:
    if not isinstance(levels, list) or any(level not in KNOWN_LEVELS for level in levels):
        raise bad_value("levels")
    return tuple(levels)
