"""Writes resources/tables/gin-rummy.json, the weights by which `hard` judges a hand.

The positions come from hands that `normal` plays. In each, every choice is played out by the
rules of thumb on the same few orders of the stock. Least squares then fits the differences between
the outcomes of a position's choices to the differences between their features.
"""

import json
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from tablegui.core.files import bundled
from tablegui.games.cards.gin_rummy.playout import RulesOfThumb, play_out
from tablegui.games.cards.gin_rummy.prospects import DRAWS, LOOSE_CARDS, TABLE, Features, Prospects
from tablegui.games.cards.gin_rummy.rules import GinRummy, best_knock
from tablegui.games.cards.gin_rummy.strategy import OUT_WORTH, STRATEGY, discards, prize
from tablegui.games.matches import new_match
from tablegui.games.mechanics.melding.bits import BIT

SEED = 0
HANDS = 5000
STOCK_ORDERS = 4
DIGITS = 3
PLAYER = RulesOfThumb((), OUT_WORTH)


class Choice(NamedTuple):
    features: Features
    outcome: float


def stock_orders(round: GinRummy, rng: Random) -> list[list[int]]:
    stock = [BIT[card] for card in round.stock]
    return [rng.sample(stock, len(stock)) for _ in range(STOCK_ORDERS)]


def outcome(
    round: GinRummy, kept: int, thrown: int, stock: list[int], knocks: bool = False
) -> float:
    """For the player in turn, who ends that turn so."""
    other = round.held(round.after(round.turn))
    if knocks:
        return prize(best_knock(round.meld_table, kept, other).score)
    return prize(play_out([PLAYER, PLAYER], [kept, other], stock.copy(), thrown, round.turns + 1))


def discard_choices(round: GinRummy, rng: Random) -> Iterator[Choice]:
    prospects, hand = Prospects(round, round.turn), round.held(round.turn)
    orders = stock_orders(round, rng)
    for card in (BIT[move.card] for move in discards(round, round.turn)):
        mean = fmean(outcome(round, hand ^ card, card, stock) for stock in orders)
        yield Choice(prospects.after_discarding(hand, card), mean)


def source_choices(round: GinRummy, rng: Random) -> Iterator[Choice]:
    """Drawing and taking, unless taking allows a knock and so needs no judgement."""
    prospects, hand = Prospects(round, round.turn), round.held(round.turn)
    top, orders = BIT[round.discards.top], stock_orders(round, rng)
    thrown, knocks = PLAYER.ends_turn(hand | top, top, prospects.live)
    if knocks:
        return
    mean = fmean(outcome(round, (hand | top) ^ thrown, thrown, stock) for stock in orders)
    yield Choice(prospects.after_taking(hand, top, thrown), mean)
    outcomes = []
    for *stock, card in orders:
        thrown, knocks = PLAYER.ends_turn(hand | card, 0, prospects.live)
        outcomes.append(outcome(round, (hand | card) ^ thrown, thrown, stock, knocks))
    yield Choice(prospects.after_drawing(hand), fmean(outcomes))


def gather(rng: Random) -> tuple[list[list[Choice]], list[list[Choice]]]:
    """The choices of every discard, and of every draw."""
    throws, sources = [], []
    for _ in range(HANDS):
        round = new_match("gin-rummy", seed=rng.getrandbits(64)).round
        while round.result is None:
            move = STRATEGY.normal(round, round.turn, rng)
            if move.verb == "discard":
                throws.append(list(discard_choices(round, rng)))
            elif not round.drawn:
                sources.append(list(source_choices(round, rng)))
            round.apply(round.turn, move)
    return throws, sources


def fit(
    positions: Sequence[Sequence[Choice]], names: Sequence[str], fixed: dict[str, float]
) -> dict[str, float]:
    """The weights of the named features, given the `fixed` weights of the others."""
    equations = [[0.0] * (len(names) + 1) for _ in names]
    for choices in filter(None, positions):
        rows = []
        for features, result in choices:
            explained = sum(fixed.get(name, 0) * amount for name, amount in features.items())
            rows.append([*(features.get(name, 0) for name in names), result - explained])
        means = [fmean(column) for column in zip(*rows, strict=True)]
        for row in rows:
            centred = [value - mean for value, mean in zip(row, means, strict=True)]
            for equation, factor in zip(equations, centred, strict=False):
                for place, value in enumerate(centred):
                    equation[place] += factor * value
    return dict(zip(names, solve(equations), strict=True))


def solve(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. Normal equations need no pivoting."""
    for place, pivot in enumerate(equations):
        pivot[:] = [value / pivot[place] for value in pivot]
        for other in equations:
            if other is not pivot:
                factor = other[place]
                other[:] = [own - factor * value for own, value in zip(other, pivot, strict=True)]
    return [equation[-1] for equation in equations]


def main() -> None:
    throws, sources = gather(Random(SEED))
    names = {name for choices in throws for choice in choices for name in choice.features}
    weights = fit(throws, sorted(names - {LOOSE_CARDS}), {})
    weights |= fit(sources, [LOOSE_CARDS, DRAWS], weights)
    table = {name: round(weight, DIGITS) for name, weight in weights.items()}
    bundled(*TABLE).write_text(json.dumps(table, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
