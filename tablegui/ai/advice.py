"""Hints, and judgements of moves already made. Both use the player's view and nothing more."""

from dataclasses import dataclass
from typing import Any

from tablegui.ai.levels import rate_moves, timed_effort
from tablegui.ai.search import compare
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Rated, Unit
from tablegui.core.view import View

RUNNERS_UP = 2
# A difference smaller than this many standard errors could be the luck of the playouts.
_CLEAR_ERRORS = 2
_NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Gap:
    """How far a move falls behind the best one."""

    move: Move
    behind: float
    clear: bool
    unit: Unit


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Message
    runners_up: tuple[Gap, ...] = ()


@dataclass(frozen=True)
class Verdict:
    best: Hint
    played: Gap


def hint(view: View[Any], seconds: float) -> Hint:
    if forced := view.forced():
        return Hint(forced, msg("There is nothing else to do"))
    best, *others = rate_moves(view, timed_effort(seconds))
    unit = view.game.definition.strategy.unit
    gaps = tuple(_gap(best, other, unit) for other in others[:RUNNERS_UP])
    return Hint(best.move, _reason(view, best.move), gaps)


def plain_hint(view: View[Any]) -> Hint:
    """By the rules of thumb, for when there is no time or no worker to search."""
    move = view.game.definition.strategy.normal(view.round, view.seat, timed_effort(0).rng)
    return Hint(move, _reason(view, move))


def judge(view: View[Any], played: Move, seconds: float) -> Verdict:
    rated = rate_moves(view, timed_effort(seconds))
    best, unit = rated[0], view.game.definition.strategy.unit
    advice = Hint(best.move, _reason(view, best.move))
    if all(each.move != played for each in rated):
        rated = compare(view, [best.move, played], timed_effort(seconds))
        best = next(each for each in rated if each.move == best.move)
        # The general search knows scores, not chances.
        unit = Unit.POINTS if unit is Unit.CHANCE else unit
    return Verdict(advice, _gap(best, next(each for each in rated if each.move == played), unit))


def _gap(best: Rated, other: Rated, unit: Unit) -> Gap:
    behind = max(0.0, best.value - other.value)
    noise = _CLEAR_ERRORS * max(best.error, other.error)
    return Gap(other.move, behind, clear=behind > max(noise, _NEGLIGIBLE), unit=unit)


def _reason(view: View[Any], move: Move) -> Message:
    reason = view.game.definition.strategy.reason
    if reason is None:
        return msg("It is all luck here, so any choice is as good")
    return reason(view.round, view.seat, move)
