"""A player's edge: what their choices in a hand gained over those that `normal` would have made.

Both moves are valued on what the seat knew, so the luck of the deal and the dice plays no part.
"""

from math import copysign, sqrt
from statistics import fmean
from typing import Any

from tablegui.ai.advice import effort_for
from tablegui.ai.levels import choose, searcher_of
from tablegui.core.match import Match
from tablegui.core.moves import Move
from tablegui.core.strategy import Unit, lead
from tablegui.core.view import View

# Of a longer match only the first so many are weighed, so that it takes a few seconds at most.
MOST_HANDS = 12
# Of the usual effort. One gain is rough, but it errs as much either way.
_SHARE = 0.1
_DIGITS = 4


def edges_in(played: Match, seat: int) -> list[float]:
    """By finished hand, in stakes. None is beyond ±1, so that one slip is soon forgiven."""
    match = played.branch(0)
    points, other = [0.0] * MOST_HANDS, [0.0] * MOST_HANDS
    for turn in played.turns():
        if (hand := len(match.results)) == MOST_HANDS:
            break
        if turn.seat == seat:
            view = match.view(seat)
            unit = match.definition.strategy.unit_in(view.round)
            gain = _gain(view, turn.move, match.move_count)
            if unit in (Unit.POINTS, Unit.CUPS):
                points[hand] += gain
            else:
                other[hand] += copysign(1, gain) if gain and unit is Unit.ORDER else gain
        match.play(*turn)
    stake = _stake(match)
    edges = (points[hand] / stake + other[hand] for hand in range(len(match.results)))
    return [round(min(max(edge, -1), 1), _DIGITS) for edge in edges]


def _gain(view: View[Any], played: Move, number: int) -> float:
    usual = choose(view, "normal", effort_for(view, f"usual move {number}"))
    if usual == played or (searcher := searcher_of(view)) is None:
        return 0
    own, theirs = searcher.compare([played, usual], effort_for(view, f"edge {number}", _SHARE))
    return own.value - theirs.value


def _stake(match: Match) -> float:
    """The size of a hand's lead, so that house rules which multiply the scores change no edge."""
    leads = [lead(scores, seat) for scores in match.results for seat in range(match.players)]
    return sqrt(fmean([each**2 for each in leads] or [0])) or 1
