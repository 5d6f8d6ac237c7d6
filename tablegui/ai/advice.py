"""Hints, and judgements of moves already made. Both use the player's view and nothing more.

A position gets one judgement, so the hint and the review agree, today and tomorrow.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import hypot
from random import Random
from typing import Any

from tablegui.ai.levels import choose, rate_moves, searcher_of
from tablegui.ai.reasons import reason
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Unit
from tablegui.core.view import View

RUNNERS_UP = 2
# Advice runs by no clock, so a slow computer takes longer. One that takes this long has hung.
ADVICE_SECONDS = 60.0
# A difference smaller than this many standard errors could be the luck of the playouts.
_CLEAR_ERRORS = 2.5
_CONFIRMING_SHARE = 1.5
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


def hint(view: View[Any]) -> Hint:
    if view.forced():
        return plain_hint(view)
    rated = _judgement(view)
    gaps = [_gap(view, rated, move) for move in _runners_up(view, rated)]
    # Confirming a gap may have changed its place.
    gaps.sort(key=lambda gap: gap.behind if gap.clear else 0)
    rival, clear = (gaps[0].move, gaps[0].clear) if gaps else (None, False)
    best = rated[0].move
    return Hint(best, reason(view, best, rival, clear, _plans(rated)), tuple(gaps))


def plain_hint(view: View[Any]) -> Hint:
    """By the rules of thumb, for when there is no worker to search."""
    if forced := view.forced():
        if forced.verb == "play" and len(forced.args) == 1:
            return Hint(forced, msg("It is the only one that you can play"))
        return Hint(forced, msg("There is nothing else to do"))
    move = choose(view, "normal", effort_for(view, "plain"))
    rival = next(other for other in view.legal() if other != move)
    return Hint(move, reason(view, move, rival, clear=False))


def judge(view: View[Any], played: Move) -> Verdict:
    rated = _judgement(view)
    best, gap = rated[0].move, _gap(view, rated, played)
    rival = played if played != best else next(iter(_runners_up(view, rated)), None)
    return Verdict(Hint(best, reason(view, best, rival, gap.clear, _plans(rated))), gap)


def check(view: View[Any], best: Move, other: Move, share: float, purpose: str) -> Gap:
    """Compares two moves on a fresh sample, of that share of the usual effort."""
    searcher, unit = searcher_of(view), view.game.definition.strategy.unit_in(view.round)
    if searcher is None:
        return Gap(other, 0, clear=False, unit=unit)
    compared = searcher.compare([best, other], effort_for(view, purpose, share))
    rated = {each.move: each for each in compared}
    return _between(rated[best], rated[other], unit)


def effort_for(view: View[Any], purpose: str, share: float = 1) -> Effort:
    """Seeded from the view and with no clock, so that it comes out the same on any machine."""
    piles = [pile.pieces for pile in view.round.piles()]
    return Effort(Random(f"{purpose}/{view.game.id}/{view.seat}/{piles}"), share=share)


def _judgement(view: View[Any]) -> Sequence[Rated]:
    return rate_moves(view, effort_for(view, "judgement"))


def _plans(rated: Sequence[Rated]) -> dict[Move, Move]:
    return {each.move: each.plan for each in rated if each.plan}


def _gap(view: View[Any], rated: Sequence[Rated], move: Move) -> Gap:
    """Picking the best of several flatters it, so a clear gap must be confirmed."""
    best, unit = rated[0], view.game.definition.strategy.unit_in(view.round)
    for other in rated:
        if other.move == move and not (first := _between(best, other, unit)).clear:
            return first
    return check(view, best.move, move, _CONFIRMING_SHARE, "confirmation")


def _between(best: Rated, other: Rated, unit: Unit) -> Gap:
    behind = max(0.0, best.value - other.value)
    noise = _CLEAR_ERRORS * hypot(best.error, other.error)
    return Gap(other.move, behind, clear=behind > max(noise, _NEGLIGIBLE), unit=unit)


def _runners_up(view: View[Any], rated: Sequence[Rated]) -> list[Move]:
    """One for each different value. If no other move was worth weighing, the next that is legal."""
    by_value: dict[float, Move] = {}
    for each in rated:
        by_value.setdefault(each.value, each.move)
    if len(by_value) > 1:
        return list(by_value.values())[1 : 1 + RUNNERS_UP]
    weighed, searcher = {each.move for each in rated}, searcher_of(view)
    others = chain(searcher.contenders() if searcher else (), view.legal())
    return list(islice((move for move in others if move not in weighed), 1))
