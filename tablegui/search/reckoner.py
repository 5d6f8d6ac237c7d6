"""For games whose moves can be valued by arithmetic, with no playouts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from tablegui.core.moves import Move
from tablegui.core.round import R
from tablegui.core.strategy import Effort, Rated, by_value


class Reckoner(ABC, Generic[R]):
    def __init__(self, round: R, seat: int) -> None:
        """`normal` makes one for every move, so leave any slow work until it is needed."""
        self.round = round
        self.seat = seat

    @abstractmethod
    def value(self, move: Move) -> float:
        """Of any legal move, in the strategy's unit: more is better."""

    def error(self, move: Move) -> float:
        """How far out the value may be, where it rests on a sample or a rough model."""
        return 0.0

    def contenders(self) -> Sequence[Move]:
        """The moves worth weighing."""
        return self.round.legal(self.seat)

    def sound_moves(self) -> Sequence[Move] | None:
        """The moves that are no provable blunder, or None where nothing can be proved."""
        return None

    def rate(self, effort: Effort) -> list[Rated]:
        """Equals come in random order, so that nobody can read a habit."""
        moves = list(among_sound(self.contenders(), self.sound_moves()))
        effort.rng.shuffle(moves)
        return by_value(self.compare(moves, effort))

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        return [Rated(move, self.value(move), self.error(move)) for move in moves]


def among_sound(moves: Sequence[Move], sound: Sequence[Move] | None) -> Sequence[Move]:
    if not sound:
        return moves
    return [move for move in moves if move in sound] or sound
