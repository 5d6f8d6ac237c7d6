"""A match as plain JSON data: the save, the replay and the bug report."""

from collections.abc import Callable
from typing import Any, TypeVar

from tablegui.core.chance import KeptChance, MissingChance
from tablegui.core.game import Game
from tablegui.core.language import render
from tablegui.core.match import Match, RoundLog
from tablegui.core.messages import Message, msg
from tablegui.core.moves import IllegalMove
from tablegui.core.options import Rules
from tablegui.core.pieces import FACES, Piece, find_piece

FORMAT = 1

T = TypeVar("T")
_KINDS = {int: msg("a whole number"), str: msg("text"), list: msg("a list"), dict: msg("an object")}
_LONGEST_QUOTE = 60
NOT_OURS = msg("it is not a file of TableGUI")


class NewerFormat(ValueError):
    """Data that a later version wrote."""


class BadData(ValueError):
    """`cause` is for the player, in any language. `detail` adds to it for a programmer."""

    def __init__(self, cause: Message, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self._detail = detail

    def __str__(self) -> str:
        return f"{render(self.cause)}: {self._detail}" if self._detail else render(self.cause)


def quote(value: object) -> str:
    """A stored value, short and printable enough for a message."""
    return repr(value)[:_LONGEST_QUOTE]


def to_record(match: Match, rounds: list[dict[str, Any]] | None = None) -> dict[str, Any]:
    """`rounds` are the match's `round_record`s, if the caller has them already."""
    return {
        "format": FORMAT,
        "game": match.game.id,
        "seats": match.players,
        "rules": dict(match.rules),
        "rounds": rounds or [round_record(match, log) for log in match.logs],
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
    """Plays the record through. Raises `NewerFormat`, or `BadData` for anything else wrong."""
    if not isinstance(record, dict):
        raise BadData(NOT_OURS, "a record must be a JSON object")
    check_format(record)
    game = read_game(_field(record, "game", str), find_game)
    players = _field(record, "seats", int)
    rules = _read_rules(game, players, _field(record, "rules", dict))
    rounds = _list(record, "rounds", dict)
    chance = _recorded_chance(rounds)
    number = 0
    try:
        match = Match(game, players, rules, chance)
        for number, recorded in enumerate(rounds):
            _replay_round(match, number, recorded)
    except (BadData, MissingChance) as error:
        raise BadData(msg("round {n}: {cause}", n=number + 1, cause=error.cause)) from error
    if len(match.logs) != len(rounds):
        raise BadData(msg("round {n} is missing", n=len(rounds) + 1))
    chance.replaying = False
    return match


def check_format(data: dict[str, Any]) -> None:
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise BadData(NOT_OURS, "it has no valid 'format' number")
    if version > FORMAT:
        raise NewerFormat(f"it has format {quote(version)}, from a newer version of TableGUI")


def read_game(game_id: Any, find_game: Callable[[str], Game]) -> Game:
    try:
        return find_game(game_id)
    except ValueError as error:
        raise BadData(msg("it names an unknown game, {game}", game=quote(game_id))) from error


def _read_rules(game: Game, players: int, chosen: dict[str, Any]) -> Rules:
    if players not in game.seats:
        raise BadData(msg("{game} is not for {n} players", game=game.name, n=quote(players)))
    try:
        rules = game.rules(players, chosen)
    except ValueError as error:
        cause = msg("its house rules are not ones that {game} allows", game=game.name)
        raise BadData(cause, str(error)) from error
    released = [option.name for option in game.definition.options if not option.added]
    if missing := [name for name in released if name not in chosen]:
        raise BadData(msg("its rules lack the option {name}", name=quote(missing[0])))
    return rules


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
        raise BadData(msg("it comes after an unfinished round or the end of the match"))
    log = match.logs[number]
    for index, line in enumerate(_list(recorded, "moves", str), start=1):
        try:
            _replay_move(match, log, line)
        except (BadData, MissingChance, IllegalMove) as error:
            cause = error.reason if isinstance(error, IllegalMove) else error.cause
            raise BadData(
                msg("move {n} ({move}): {cause}", n=index, move=quote(line), cause=cause)
            ) from error
    played = round_record(match, log)
    if played["scores"] is None and recorded.get("scores") is not None:
        raise BadData(msg("it has scores, but its last moves are missing"))
    if recorded.get("scores") != played["scores"]:
        scores = str(played["scores"])
        raise BadData(msg("its scores don't match its moves, which give {scores}", scores=scores))
    if any(len(recorded[chance]) != len(played[chance]) for chance in ("shuffles", "dice")):
        raise BadData(msg("its shuffles or dice don't match its moves"))


def _replay_move(match: Match, log: RoundLog, line: str) -> None:
    seat, _, move = " ".join(line.split()).partition(" ")
    if seat not in map(str, range(match.players)):
        raise BadData(msg("it does not start with a seat"))
    if log.result:
        raise BadData(msg("the round has already ended"))
    match.play(int(seat), move)


def read_piece(word: object) -> Piece:
    piece = find_piece(word) if isinstance(word, str) else None
    if piece is None:
        raise BadData(msg("{word} is not a card or a tile", word=quote(word)))
    return piece


def read_face(face: object) -> int:
    if type(face) is not int or face not in FACES:
        raise BadData(msg("{word} is not a face of the dice, 1 to 6", word=quote(face)))
    return face


def bad_value(name: str) -> BadData:
    return BadData(msg("its {name} is missing or makes no sense", name=quote(name)))


def _field(data: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise BadData(msg("the record has no {name}", name=quote(name)))
    value = data[name]
    if type(value) is not kind:
        raise BadData(msg("its {name} must be {kind}", name=quote(name), kind=_KINDS[kind]))
    return value


def _list(data: dict[str, Any], name: str, kind: type[T]) -> list[T]:
    values = _field(data, name, list)
    if any(type(value) is not kind for value in values):
        raise BadData(msg("each of its {name} must be {kind}", name=quote(name), kind=_KINDS[kind]))
    return values
