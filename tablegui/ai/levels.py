"""The move that an opponent of each level makes, from a view alone."""

import time
from collections.abc import Sequence
from random import Random
from typing import Any

from tablegui.core.game import LEVELS
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Searcher
from tablegui.core.view import View

# A yardstick for simulations, never offered at the table.
RANDOM = "random"

_LAPSE_CHANCE = 0.35


def choose(view: View[Any], level: str, effort: Effort, boldness: float = 0) -> Move:
    """`hard` has no temperament, and so takes no notice of `boldness`."""
    if level not in (*LEVELS, RANDOM):
        raise ValueError(f"unknown level {level!r}; choose from {', '.join(LEVELS)}")
    if not view.may_act:
        raise ValueError(f"seat {view.seat} may not act now")
    if level == RANDOM:
        return effort.rng.choice(view.legal())
    if forced := view.forced():
        return forced
    if level == "hard":
        return rate_moves(view, effort)[0].move
    strategy = view.game.definition.strategy
    if level == "easy":
        move = _easy(view, effort.rng)
    else:
        move = strategy.normal(view.round, view.seat, effort.rng)
    if boldness and strategy.tempered:
        move = strategy.tempered(view.round, view.seat, move, boldness, effort.rng)
    return move if level == "easy" else _without_blunder(view, move)


def searcher_of(view: View[Any]) -> Searcher | None:
    knowledge = view.game.definition.strategy.search
    return knowledge(view.round, view.seat) if knowledge else None


def _without_blunder(view: View[Any], move: Move) -> Move:
    """The move, unless another is provably better."""
    searcher = searcher_of(view)
    sound = searcher.sound_moves() if searcher else None
    return sound[0] if sound and move not in sound else move


def timed_effort(seconds: float) -> Effort:
    """As at the table: with fresh randomness, and a clock."""
    return Effort(Random(), deadline=time.monotonic() + seconds)


def choose_within(view: View[Any], level: str, seconds: float, boldness: float = 0) -> Move:
    return choose(view, level, timed_effort(seconds), boldness)


def rate_moves(view: View[Any], effort: Effort) -> Sequence[Rated]:
    """The moves that `hard` weighs, its choice first."""
    if searcher := searcher_of(view):
        return searcher.rate(effort)
    return [Rated(view.game.definition.strategy.normal(view.round, view.seat, effort.rng), 0)]


def _easy(view: View[Any], rng: Random) -> Move:
    strategy = view.game.definition.strategy
    if strategy.easy:
        return strategy.easy(view.round, view.seat, rng)
    if rng.random() < _LAPSE_CHANCE:
        searcher = searcher_of(view)
        return rng.choice(searcher.contenders() if searcher else view.legal())
    return strategy.normal(view.round, view.seat, rng)
