"""What the table asks about a puzzle in play. Each answer may take a second, so the worker does.

`played` is every move since the puzzle began.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tablegui.core.match import Match, Turn
from tablegui.core.moves import Move
from tablegui.progress.puzzles.collection import Puzzle
from tablegui.progress.puzzles.defence import defend
from tablegui.progress.puzzles.line import Line
from tablegui.progress.puzzles.problems.catalogue import problem_class
from tablegui.progress.puzzles.problems.problem import Problem
from tablegui.progress.puzzles.refutation import Refutation, refute


@dataclass(frozen=True)
class Defence:
    """The others' moves after a right one."""

    turns: tuple[Turn, ...]
    solved: bool


@dataclass(frozen=True)
class Tip:
    right: Move
    # The most natural move that loses, if any does.
    wrong: Move | None


def problem_at(match: Match, goal: str) -> Problem[Any, Any, Any]:
    """Of the seat to act, from its view alone."""
    seat = match.to_act[0]
    return problem_class(match.game.id)(match.view(seat).round, seat, goal)


def line_at(match: Match, goal: str) -> Line:
    problem = problem_at(match, goal)
    return Line(match, problem, problem.blind())


def respond(puzzle: Puzzle, played: Sequence[Move]) -> Defence | Refutation:
    """To the last move, which is the player's."""
    line = _line_after(puzzle, played[:-1])
    if not line.keeps_the_win(played[-1]):
        return refute(line, played[-1])
    line.play(played[-1])
    defend(line)
    return Defence(tuple(line.turns[len(played) :]), line.settled)


def tip(puzzle: Puzzle, played: Sequence[Move]) -> Tip:
    line = _line_after(puzzle, played)
    losing = (move for move in line.moves() if not line.keeps_the_win(move))
    return Tip(line.first(line.keeps_the_win), next(losing, None))


def answer(puzzle: Puzzle) -> tuple[Turn, ...]:
    """The whole solution, against the defence that the player would meet."""
    played: list[Turn] = []
    while True:
        moves = [turn.move for turn in played]
        line = _line_after(puzzle, moves)
        right = line.first(line.keeps_the_win)
        defence = respond(puzzle, [*moves, right])
        assert isinstance(defence, Defence)
        played += [Turn(line.problem.seat, right), *defence.turns]
        if defence.solved:
            return tuple(played)


def _line_after(puzzle: Puzzle, played: Sequence[Move]) -> Line:
    line = line_at(puzzle.match(), puzzle.goal)
    for move in played:
        line.play(move)
    return line
