"""The exact worth of each way to set four tiles, counted over every hand that could oppose it.

A bet returns P(high wins) + P(low wins) - 1, so the two hands can be counted apart.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from tablegui.core.pieces import Tile
from tablegui.games.dominoes.pai_gow.hands import worth
from tablegui.games.dominoes.tiles import SUPREME, TILES

Four = tuple[Tile, ...]
# The worths of a high hand and a low.
Worths = tuple[int, int]

COPIES = Counter(TILES)
# Rounds of each side answering the other's last way of setting, before the exact count.
_REPLIES = 4


class Holding(NamedTuple):
    """Four tiles that an opponent might hold, and the settings of them worth a thought."""

    tiles: Four
    ways_dealt: int
    options: tuple[Worths, ...]


def ways_to_draw(four: Four, left: Counter[Tile]) -> int:
    return prod([comb(left[tile], four.count(tile)) for tile in set(four)])


@cache
def holdings(any_seven: bool) -> tuple[Holding, ...]:
    found = []
    for four in combinations_with_replacement(sorted(COPIES), 4):
        if dealt := ways_to_draw(four, COPIES):
            a, b, c, d = four
            splits = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
            pairs = [(worth(one, any_seven), worth(other, any_seven)) for one, other in splits]
            options: list[Worths] = []
            for high, low in sorted(((max(pair), min(pair)) for pair in pairs), reverse=True):
                if not options or low > options[-1][1]:
                    options.append((high, low))
            found.append(Holding(four, dealt, tuple(options)))
    return tuple(found)


def _return_against(
    rivals: Iterable[tuple[Worths, int]], banker: bool
) -> Callable[[Worths], float]:
    """What a bet of 1 returns to a setting, against these settings, each dealt so many ways."""
    size = worth(SUPREME, False) + 1
    highs, lows = [0] * size, [0] * size
    for (high, low), dealt in rivals:
        highs[high] += dealt
        lows[low] += dealt
    # Entry n counts the hands worth less than n. The banker also beats those worth n.
    high_below, low_below = (list(accumulate(each, initial=0)) for each in (highs, lows))
    total = high_below[-1]
    return lambda way: (high_below[way[0] + banker] + low_below[way[1] + banker]) / total - 1


@cache
def _usual_settings(any_seven: bool, banker: bool, replies: int) -> tuple[Worths, ...]:
    """How a good player sets each holding."""
    every = holdings(any_seven)
    if not replies:
        return tuple(holding.options[-1] for holding in every)
    theirs = _usual_settings(any_seven, not banker, replies - 1)
    value = _return_against(zip(theirs, (each.ways_dealt for each in every), strict=True), banker)
    return tuple(max(holding.options, key=value) for holding in every)


def returns(four: Sequence[Tile], any_seven: bool, banker: bool) -> Callable[[Worths], float]:
    """What a bet of 1 returns to each setting of these tiles, which no opponent can hold."""
    left, own = COPIES - Counter(four), set(four)
    theirs = _usual_settings(any_seven, not banker, _REPLIES)
    rivals = (
        (way, each.ways_dealt if own.isdisjoint(each.tiles) else ways_to_draw(each.tiles, left))
        for each, way in zip(holdings(any_seven), theirs, strict=True)
    )
    return _return_against(rivals, banker)
