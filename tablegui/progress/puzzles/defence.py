"""The defence against a sure win: whatever leaves the player the most ways to go wrong."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from tablegui.core.moves import Move
from tablegui.progress.puzzles.line import Line
from tablegui.progress.puzzles.problems.problem import Attempt, TooDeep
from tablegui.search.position import OVER, after

# It looks one choice further ahead at a time, until it has made so many positions.
_POSITIONS = 2500
_FURTHEST = 4
# Between defences that are otherwise as hard, the one that lasts longer.
_LASTING = 0.999

_Ease = dict[Hashable, float]


def defend(line: Line) -> None:
    """Plays for the others, until it is the player's turn or the goal is settled."""
    while not (line.settled or line.own_turn):
        line.play(_most_stubborn(line))


def _most_stubborn(line: Line) -> Move:
    problem, worth_trying = line.problem, line.laid.legal()
    moves = [move for move in line.moves() if problem.step_for(move) in worth_trying]
    known: _Ease = {}

    def hardest(choices: int) -> Move:
        def ease_after(move: Move) -> float:
            step = problem.step_for(move)
            return _ease(after(line.blind, step), after(line.laid, step), choices, known)

        return min(moves, key=ease_after)

    if len(moves) == 1:
        return moves[0]
    best = hardest(1)
    with suppress(TooDeep), problem.limited_to(_POSITIONS):
        for choices in range(2, _FURTHEST + 1):
            best = hardest(choices)
    return best


def _ease(blind: Attempt[Any, Any], laid: Attempt[Any, Any], choices: int, known: _Ease) -> float:
    """The chance that a player who guesses gets the next so many choices right."""
    if blind.to_act == OVER or not choices:
        return 1
    key = blind.key(), laid.key(), choices
    if key not in known:
        steps, problem = laid.legal(), blind.problem
        own = blind.to_act == problem.seat
        left = choices - (own and len(steps) > 1)
        eases = []
        for step in steps:
            following = after(blind, step)
            if not own or problem.wins(following):
                eases.append(_ease(following, after(laid, step), left, known))
        known[key] = _LASTING * sum(eases) / len(steps) if own else min(eases)
    return known[key]
