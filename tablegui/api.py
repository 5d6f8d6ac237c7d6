"""The public contract. Everything else in the package is internal."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from tablegui.ai.levels import choose
from tablegui.core.moves import IllegalMove, Move
from tablegui.core.record import to_record
from tablegui.core.strategy import Effort
from tablegui.core.view import View
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import load_match, new_match
from tablegui.games.naming import unknown_game

__all__ = ["IllegalMove", "Match", "suggest"]


class _WrongType(ValueError, TypeError):
    """Every wrong argument is a `ValueError`, though Python's habit here is a `TypeError`."""


class Match:
    """A match of one game, from the first deal to the last score.

    `rules` maps option names to values. `deck` lists the top of the first shuffle and `dice` the
    first faces thrown; the rest follows from `seed`. Anything wrong is a `ValueError`.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        rules: Mapping[str, int | bool | str] | None = None,
        seed: int | None = None,
        deck: Iterable[str] = (),
        dice: Iterable[int] = (),
    ) -> None:
        if all(game != each.id for each in GAMES):
            raise unknown_game(game)
        self._match = new_match(game, players, rules, seed, deck, dice)

    @classmethod
    def load(cls, record: object) -> "Match":
        """The match that `record()` described. A bad record is a `ValueError`."""
        match = cls.__new__(cls)
        match._match = load_match(record)
        return match

    def record(self) -> dict[str, Any]:
        """The match as plain JSON data."""
        return to_record(self._match)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now; empty only when the match is over."""
        return self._match.to_act

    @property
    def results(self) -> tuple[tuple[int, ...], ...]:
        """The scores of each finished round, by seat."""
        return self._match.results

    @property
    def scores(self) -> tuple[int, ...]:
        """The totals by seat, starting chips and tokens included."""
        return self._match.scores

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the match is over."""
        return self._match.winners

    def legal(self, seat: int) -> Sequence[Move]:
        """The seat's moves, or none if it may not act. `str(move)` is a move's notation."""
        return self._match.legal(seat)

    def play(self, seat: int, move: Move | str) -> None:
        """Plays a move or its notation, or raises `IllegalMove` and changes nothing."""
        self._match.play(seat, move)

    def view(self, seat: int) -> View[Any]:
        """What the seat may know: a value to compare, or to hand to `suggest`."""
        if type(seat) is not int or not 0 <= seat < self._match.players:
            raise ValueError(f"there is no seat {seat!r} at a table of {self._match.players}")
        return self._match.view(seat)


def suggest(view: View[Any], level: str = "hard", seed: int | None = None) -> Move:
    """The move that an opponent of that level makes, from the view of a seat that may act."""
    if not isinstance(view, View):
        raise _WrongType(f"view must come from Match.view(seat), not {type(view).__name__}")
    if not isinstance(seed, int | float | str | bytes | bytearray | None):
        raise _WrongType(f"seed must be a whole number, not {type(seed).__name__}")
    return choose(view, level, Effort(Random(seed)))
