"""The exact worth of each way to set four tiles, counted over every hand that could oppose it.

A bet returns P(high wins) + P(low wins) - 1, so the two hands can be counted apart.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations_with_replacement
from typing import NamedTuple

from tablegui.core.pieces import Tile
from tablegui.games.dominoes.pai_gow.hands import worth
from tablegui.games.mechanics.tiles import SUPREME, TILES

# The worths of a high hand and a low.
Worths = tuple[int, int]
Options = tuple[Worths, ...]

# About the share of a bet that the banker wins by ties.
BANKERS_EDGE = 0.015

_KINDS = sorted(set(TILES))
WORTHS = worth(SUPREME, False) + 1


class Holding(NamedTuple):
    """Four tiles that an opponent might hold, and the settings of them worth a thought."""

    tiles: tuple[Tile, ...]
    # For each tile, its place in `draw_factors`.
    draws: tuple[int, ...]
    options: Options


class Rival(NamedTuple):
    """One way in which an opponent sets a holding, and how often."""

    draws: tuple[int, ...]
    way: Worths
    share: float


def draw_factors(gone: Sequence[Tile]) -> list[float]:
    """For each kind of tile, the factors that drawing one, and then a second, adds to a count."""
    left = Counter(TILES) - Counter(gone)
    return [factor for kind in _KINDS for factor in (left[kind], max(0, left[kind] - 1) / 2)]


def worth_a_thought(ways: Iterable[Worths]) -> Options:
    """The settings that no other equals or betters in both hands, the best high hand first."""
    options: list[Worths] = []
    for high, low in sorted(ways, reverse=True):
        if not options or low > options[-1][1]:
            options.append((high, low))
    return tuple(options)


@cache
def holdings(any_seven: bool) -> tuple[Holding, ...]:
    found, copies = [], Counter(TILES)
    first_draw = {kind: 2 * index for index, kind in enumerate(_KINDS)}
    for four in combinations_with_replacement(_KINDS, 4):
        if any(four.count(tile) > copies[tile] for tile in four):
            continue
        a, b, c, d = four
        splits = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
        pairs = [(worth(one, any_seven), worth(other, any_seven)) for one, other in splits]
        options = worth_a_thought((max(pair), min(pair)) for pair in pairs)
        draws = tuple([first_draw[tile] + (tile in four[:at]) for at, tile in enumerate(four)])
        found.append(Holding(four, draws, options))
    return tuple(found)


def returns(
    four: Sequence[Tile], rivals: Iterable[Rival], banker: bool
) -> Callable[[Worths], float]:
    """What a bet of 1 returns to each setting of these tiles, which no rival can hold."""
    factors = draw_factors(four)
    highs, lows = [0.0] * WORTHS, [0.0] * WORTHS
    for (a, b, c, d), (high, low), share in rivals:
        weight = share * factors[a] * factors[b] * factors[c] * factors[d]
        highs[high] += weight
        lows[low] += weight
    # Entry n now counts the hands worth less than n. The banker also beats those worth n.
    highs, lows = (list(accumulate(each, initial=0.0)) for each in (highs, lows))

    def returned(way: Worths) -> float:
        high, low = way
        return (highs[high + banker] + lows[low + banker]) / highs[-1] - 1

    return returned
