"""The general search: deal the unseen pieces many ways, and play each move out."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tablegui.core.chance import RandomChance
from tablegui.core.game import Definition
from tablegui.core.moves import Move
from tablegui.core.round import Round
from tablegui.core.strategy import Effort, Rated, lead
from tablegui.core.view import View
from tablegui.search.imagine import imagine
from tablegui.search.race import race

MOST_MOVES = 12


def sensible_moves(view: View[Any]) -> Sequence[Move]:
    strategy = view.game.definition.strategy
    if strategy.search and (searcher := strategy.search(view.round, view.seat)):
        return searcher.contenders()
    sensible = strategy.sensible
    return sensible(view.round, view.seat) if sensible else view.legal()


def search(view: View[Any], effort: Effort) -> list[Rated]:
    usual = view.game.definition.strategy.normal(view.round, view.seat, effort.rng)
    return compare(view, list(dict.fromkeys([usual, *sensible_moves(view)[:MOST_MOVES]])), effort)


def compare(view: View[Any], moves: Sequence[Move], effort: Effort) -> list[Rated]:
    definition = view.game.definition

    def trial(contenders: Sequence[Move]) -> list[float]:
        world = imagine(view.round, view.seat, effort.rng)
        luck = effort.rng.getrandbits(32)
        return [_play_out(definition, world, view.seat, move, luck) for move in contenders]

    return race(moves, trial, definition.strategy.playouts, effort)


def _play_out(definition: Definition[Any], world: Round, seat: int, move: Move, luck: int) -> float:
    strategy = definition.strategy
    policy = strategy.playout or strategy.normal
    # Every move meets the same luck, so that the differences are the moves' own.
    rng = Random(luck)
    round = world.copy()
    round.chance = RandomChance(Random(luck + 1))
    round.apply(seat, move)
    played = 0
    while round.result is None:
        if strategy.estimate and played >= strategy.horizon:
            return strategy.estimate(round, seat)
        mover = round.to_act()[0]
        round.apply(mover, policy(round, mover, rng))
        played += 1
    return lead(round.result.scores, seat, definition.lowest_wins)
