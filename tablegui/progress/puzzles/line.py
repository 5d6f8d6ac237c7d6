"""A puzzle as far as it has been played."""

from collections.abc import Callable
from random import Random
from typing import Any

from tablegui.core.match import Match, Turn
from tablegui.core.moves import Move
from tablegui.progress.puzzles.problems.problem import Attempt, Problem
from tablegui.search.position import after


class Line:
    """The match, with the same position as the seat knows it and as the pieces really lie."""

    def __init__(
        self, match: Match, problem: Problem[Any, Any, Any], blind: Attempt[Any, Any]
    ) -> None:
        """It plays on the match itself."""
        self.match, self.problem, self.blind = match, problem, blind
        self.laid = problem.laid(match.round)
        self.turns: list[Turn] = []

    def branch(self) -> "Line":
        return self.on(self.match.branch(self.match.move_count))

    def on(self, match: Match) -> "Line":
        """From here, in a match that looks the same to the seat."""
        return Line(match, self.problem, self.blind.copy())

    @property
    def settled(self) -> bool:
        return self.blind.outcome is not None

    @property
    def own_turn(self) -> bool:
        return self.blind.to_act == self.problem.seat

    def play(self, move: Move) -> None:
        turn, step = Turn(self.blind.to_act, move), self.problem.step_for(move)
        self.match.play(*turn)
        self.blind.play(step)
        self.laid.play(step)
        self.turns.append(turn)

    def moves(self) -> list[Move]:
        """Of the seat to act, with the one that its rules of thumb give first."""
        match, seat = self.match, self.blind.to_act
        natural = match.definition.strategy.normal(match.round.copy(seat), seat, Random(0))
        return list(dict.fromkeys([natural, *match.legal(seat)]))

    def first(self, test: Callable[[Move], bool]) -> Move:
        """The most natural move that passes."""
        return next(filter(test, self.moves()))

    def keeps_the_win(self, move: Move) -> bool:
        return self.problem.wins(after(self.blind, self.problem.step_for(move)))
