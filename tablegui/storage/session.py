"""A match together with who plays it."""

import time
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from tablegui.company.invitations import ANY_LEVEL, Invited, gather
from tablegui.company.regulars import REGULARS
from tablegui.company.seats import Seat, Seats, changing_places, own_seat, usual_seats
from tablegui.core.game import LEVELS, Game
from tablegui.core.match import Match, RoundLog
from tablegui.core.options import Value
from tablegui.core.record import bad_value, round_record, to_record
from tablegui.games.matches import load_match, new_match
from tablegui.storage.identity import identity_of, new_identity

USUAL_LEVEL = "normal"


@dataclass
class Session:
    match: Match
    seats: Seats
    # Whether a hint or undo was used.
    aided: bool = False
    # Played on from a record or a review: it is kept in the history, but counts for nothing.
    practice: bool = False
    identity: str = field(default_factory=new_identity)
    # Seconds since 1970.
    started: int = field(default_factory=lambda: int(time.time()))
    # Whether Play for me has made any of the player's moves.
    stood_in: bool = False
    # What the player's choices were worth in each hand, once a ranked match has been weighed.
    edges: Sequence[float] = ()
    # Finished rounds as they were last recorded, so that a long match saves as fast as a short.
    _recorded: dict[int, tuple[RoundLog, dict[str, Any]]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def seat(self) -> int:
        """The player's."""
        return own_seat(self.seats)

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(seat.level for seat in self.seats)

    @property
    def begun(self) -> bool:
        """Whether the player has had any part in it."""
        own, turns = self.seat, self.match.logs[0].turns
        return bool(self.match.results) or any(turn.seat == own for turn in turns)

    def branch(self, match: Match, seat: int) -> "Session":
        """Practice in the same company, from another position or seat."""
        return Session(match, changing_places(self.seats, seat), aided=True, practice=True)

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

    # The player sits at 0. A level may be `ANY_LEVEL`.
    levels: tuple[str, ...]
    # The options that the player chose; the others take their defaults.
    rules: Mapping[str, Value] = field(default_factory=dict)
    invited: Invited = field(default_factory=dict)

    @classmethod
    def usual(cls, game: Game) -> "Setup":
        return cls((USUAL_LEVEL,) * game.default_players)

    @classmethod
    def of(cls, session: Session) -> "Setup":
        """Another match in the same company."""
        seats = session.seats[session.seat :] + session.seats[: session.seat]
        invited = {number: seat.regular.id for number, seat in enumerate(seats) if seat.regular}
        return cls(tuple(seat.level for seat in seats), dict(session.match.rules), invited)

    @property
    def players(self) -> int:
        return len(self.levels)

    def levels_in(self, game: Game) -> tuple[str, ...]:
        return tuple(map(game.nearest_level, self.levels))

    def at_level(self, level: str) -> "Setup":
        return replace(self, levels=(level,) * self.players)

    def deal(self, game: Game, seed: int | None = None) -> Session:
        seats = gather(self.levels_in(game), self.invited, [game.id], seed, game.levels or LEVELS)
        return Session(new_match(game.id, self.players, self.rules, seed), seats)


def setup_to_data(setup: Setup) -> dict[str, Any]:
    regulars = [setup.invited.get(seat) for seat in range(setup.players)]
    return {"levels": list(setup.levels), "rules": dict(setup.rules), "regulars": regulars}


def setup_from_data(data: object) -> Setup:
    """A seat is left to chance unless it names a regular who has no other. Raises `BadData`."""
    if not isinstance(data, dict) or not isinstance(data.get("rules"), dict):
        raise bad_value("rules")
    levels, named = read_levels(data.get("levels"), (*LEVELS, ANY_LEVEL)), data.get("regulars")
    invited: dict[int, str] = {}
    for seat, name in enumerate(named[1 : len(levels)] if isinstance(named, list) else (), start=1):
        if isinstance(name, str) and name in REGULARS and name not in invited.values():
            invited[seat] = name
    return Setup(levels, data["rules"], invited)


def to_data(session: Session) -> dict[str, Any]:
    """The match's record, with the rest of the session under "table"."""
    table = {
        "id": session.identity,
        **seats_to_data(session.seats),
        "aided": session.aided,
        "practice": session.practice,
        "started": session.started,
        "saved": int(time.time()),
        "winners": list(session.match.winners),
        "scores": list(session.match.scores),
    }
    if session.stood_in:
        table["stood_in"] = True
    if session.edges:
        table["edges"] = list(session.edges)
    return {**to_record(session.match, session.rounds()), "table": table}


def from_data(data: dict[str, Any]) -> Session:
    """A bare record is played from seat 0. Raises `NewerFormat` or `BadData`."""
    match = load_match(data)
    table = data.get("table", {})
    if not isinstance(table, dict):
        raise bad_value("table")
    seats = read_seats({"levels": [USUAL_LEVEL] * match.players} | table)
    if len(seats) != match.players:
        raise bad_value("levels")
    aided, started = table.get("aided", False), table.get("started", int(time.time()))
    if type(aided) is not bool:
        raise bad_value("aided")
    if type(started) is not int:
        raise bad_value("started")
    practice, stood_in = table.get("practice") is True, table.get("stood_in") is True
    identity, edges = identity_of(data), read_edges(table)
    return Session(match, seats, aided, practice, identity, started, stood_in, edges)


def read_edges(table: dict[str, Any]) -> Sequence[float]:
    """None unless all are numbers within ±1. The match then counts by its result alone."""
    edges = table.get("edges")
    if not isinstance(edges, list):
        return ()
    are_numbers = all(type(each) in (int, float) and -1 <= each <= 1 for each in edges)
    return tuple(edges) if are_numbers else ()


def to_play_on(data: dict[str, Any]) -> Session:
    """As `from_data`, with its rounds recorded, so that its first save is as quick as the rest."""
    session = from_data(data)
    session.rounds()
    return session


def seats_to_data(seats: Seats) -> dict[str, Any]:
    return {
        "levels": [seat.level for seat in seats],
        "regulars": [seat.regular and seat.regular.id for seat in seats],
        "seat": own_seat(seats),
    }


def read_seats(data: dict[str, Any]) -> Seats:
    levels, own = read_levels(data.get("levels")), data.get("seat", 0)
    if len(levels) > len(REGULARS) + 1:
        raise bad_value("levels")
    if type(own) is not int or not 0 <= own < len(levels):
        raise bad_value("seat")
    if "regulars" not in data:
        return usual_seats(levels, own)
    named = data["regulars"]
    if not isinstance(named, list) or len(named) != len(levels):
        raise bad_value("regulars")
    others = named[:own] + named[own + 1 :]
    known = {name for name in others if isinstance(name, str) and name in REGULARS}
    if len(known) != len(others):
        raise bad_value("regulars")
    return tuple(
        Seat(None if seat == own else REGULARS[named[seat]], level)
        for seat, level in enumerate(levels)
    )


def read_levels(levels: object, known: tuple[str, ...] = LEVELS) -> tuple[str, ...]:
    if not isinstance(levels, list) or any(level not in known for level in levels):
        raise bad_value("levels")
    return tuple(levels)
