"""A match as plain JSON data: the save, the replay and the bug report."""

from collections.abc import Callable
from typing import Any, TypeVar

from tablegui.core.chance import KeptChance
from tablegui.core.game import Game
from tablegui.core.match import Match, RoundLog
from tablegui.core.pieces import FACES, Piece, find_piece

FORMAT = 1

T = TypeVar("T")
_KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


class NewerFormat(ValueError):
    """Data that a later version wrote."""


def to_record(match: Match) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": match.game.id,
        "seats": match.players,
        "rules": dict(match.rules),
        "rounds": [round_record(match, log) for log in match.logs],
    }


def round_record(match: Match, log: RoundLog) -> dict[str, Any]:
    orders = [match.chance.shuffles[log.start.number, i] for i in range(log.shuffles_used)]
    return {
        "shuffles": [" ".join(map(str, order)) for order in orders],
        "dice": match.chance.faces[log.faces_before : log.faces_after],
        "moves": [f"{seat} {move}" for seat, move in log.turns],
        "scores": list(log.result.scores) if log.result else None,
    }


def from_record(record: object, find_game: Callable[[str], Game]) -> Match:
    """Plays the record through. Anything wrong with it is a `ValueError` that names the cause."""
    if not isinstance(record, dict):
        raise ValueError("a record must be a JSON object")
    version = _field(record, "format", int)
    if version > FORMAT:
        raise NewerFormat(f"the record has format {version}, from a newer version of TableGUI")
    if version < 1:
        raise ValueError(f"there is no record format {version}")
    game = find_game(_field(record, "game", str))
    players = _field(record, "seats", int)
    chosen = _field(record, "rules", dict)
    rules = game.rules(players, chosen)
    if missing := [name for name in rules if name not in chosen]:
        raise ValueError(f"the record's rules lack the option {missing[0]!r}")
    rounds = _list(record, "rounds", dict)
    chance = _recorded_chance(rounds)
    match = Match(game, players, rules, chance)
    for number, recorded in enumerate(rounds):
        try:
            _replay_round(match, number, recorded)
        except ValueError as error:
            raise ValueError(f"round {number + 1}: {error}") from error
    if len(match.logs) != len(rounds):
        raise ValueError(f"round {len(rounds) + 1} is missing")
    chance.replaying = False
    return match


def _recorded_chance(rounds: list[dict[str, Any]]) -> KeptChance:
    chance = KeptChance(seed=None)
    chance.replaying = True
    for number, recorded in enumerate(rounds):
        for index, order in enumerate(_list(recorded, "shuffles", str)):
            chance.shuffles[number, index] = [read_piece(word) for word in order.split()]
        chance.faces += [read_face(face) for face in _list(recorded, "dice", int)]
    return chance


def _replay_round(match: Match, number: int, recorded: dict[str, Any]) -> None:
    if number >= len(match.logs):
        raise ValueError("it comes after an unfinished round or the end of the match")
    log = match.logs[number]
    for index, line in enumerate(_list(recorded, "moves", str), start=1):
        seat, _, move = line.strip().partition(" ")
        try:
            if seat not in map(str, range(match.players)):
                raise ValueError("it does not start with a seat")
            if log.result:
                raise ValueError("the round has already ended")
            match.play(int(seat), move)
        except ValueError as error:
            raise ValueError(f"move {index} ({line[:60]!r}): {error}") from error
    played = round_record(match, log)
    if recorded.get("scores") != played["scores"]:
        raise ValueError(f"its scores don't match its moves, which give {played['scores']}")
    for chance in ("shuffles", "dice"):
        if len(recorded[chance]) != len(played[chance]):
            raise ValueError(f"its {chance} don't match its moves")


def read_piece(word: object) -> Piece:
    piece = find_piece(word) if isinstance(word, str) else None
    if piece is None:
        raise ValueError(f"{word!r:.40} is not a card or a tile")
    return piece


def read_face(face: object) -> int:
    if type(face) is not int or face not in FACES:
        raise ValueError(f"{face!r:.40} is not a face of the dice, 1 to 6")
    return face


def _field(data: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise ValueError(f"the record has no {name!r}")
    value = data[name]
    if type(value) is not kind:
        raise ValueError(f"the record's {name!r} must be {_KINDS[kind]}")
    return value


def _list(data: dict[str, Any], name: str, kind: type[T]) -> list[T]:
    values = _field(data, name, list)
    if any(type(value) is not kind for value in values):
        raise ValueError(f"each of the record's {name!r} must be {_KINDS[kind]}")
    return values
