"""The puzzles that come with the program, as `scripts/mine_puzzles.py` stored them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from tablegui.core.files import bundled_json
from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.games.catalogue import find_game
from tablegui.progress.puzzles.opening import Opening

GRADES = (1, 2, 3)
_BETWEEN_MOVES = ", "


@dataclass(frozen=True)
class Puzzle:
    # Made from what the seat knows and must do, so that mining again leaves it as it is.
    id: str
    game_id: str
    # From 1, the easiest, within its game.
    number: int
    grade: int
    goal: str
    # The player's pieces, in notation.
    hand: str
    players: int
    rules: Mapping[str, object] = field(compare=False)
    opening: Opening

    @property
    def game(self) -> Game:
        return find_game(self.game_id)

    def match(self) -> Match:
        """At the player's turn."""
        return self.opening.match(self.game_id, self.players, self.rules)


@cache
def puzzles_of(game_id: str) -> tuple[Puzzle, ...]:
    """Imports no game."""
    stored = bundled_json("resources", "puzzles", f"{game_id}.json")
    return tuple(
        Puzzle(
            id=each["id"],
            game_id=game_id,
            number=number,
            grade=each["grade"],
            goal=each["goal"],
            hand=each["hand"],
            players=stored["seats"],
            rules=stored["rules"],
            opening=_opening_from(each),
        )
        for number, each in enumerate(stored["puzzles"], start=1)
    )


def opening_to_data(opening: Opening) -> dict[str, Any]:
    dice = {"dice": list(opening.dice)} if opening.dice else {}
    return {"deck": " ".join(opening.deck), **dice, "moves": _BETWEEN_MOVES.join(opening.moves)}


def _opening_from(data: dict[str, Any]) -> Opening:
    moves = tuple(data["moves"].split(_BETWEEN_MOVES))
    return Opening(tuple(data["deck"].split()), tuple(data.get("dice", ())), moves)
