"""Opponents who answer the same moves in the same way, on any machine."""

from random import Random
from typing import Any

from tablegui.ai.levels import choose
from tablegui.core.match import Match
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort
from tablegui.core.view import View


def seed_of_move(seed: str, match: Match, seat: int) -> str:
    """Counts only the seat's own moves, since seats that act at once may do so in any order."""
    made = sum(turn.seat == seat for turn in match.turns())
    return f"{seed}/{seat}/{made}"


def choose_seeded(view: View[Any], level: str, seed: str) -> Move:
    """With no clock and no temperament."""
    return choose(view, level, Effort(Random(seed)))
