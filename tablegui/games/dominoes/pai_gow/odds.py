"""The exact worth of each way to set four tiles, counted over every hand that could oppose it.

A bet returns P(high wins) + P(low wins) - 1, so the two hands can be counted apart.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import prod
from typing import NamedTuple

from tablegui.core.pieces import Tile
from tablegui.games.dominoes.pai_gow.hands import worth
from tablegui.games.dominoes.tiles import SUPREME, TILES

# The worths of a high hand and a low.
Worths = tuple[int, int]
Options = tuple[Worths, ...]

_KINDS = sorted(set(TILES))
_WORTHS = worth(SUPREME, False) + 1
# Rounds in which each side answers all the other's earlier ways of setting.
_REPLIES = 12


class Holding(NamedTuple):
    """Four tiles that an opponent might hold, and the settings of them worth a thought."""

    tiles: tuple[Tile, ...]
    # For each tile, its place in `_draws`.
    draws: tuple[int, ...]
    options: Options


class Tally:
    """How often an opponent's high hand, and low hand, has each worth."""

    def __init__(self) -> None:
        self.highs, self.lows = [0.0] * _WORTHS, [0.0] * _WORTHS

    def add(self, way: Worths, weight: float) -> None:
        self.highs[way[0]] += weight
        self.lows[way[1]] += weight

    def returns(self, banker: bool) -> Callable[[Worths], float]:
        """What a bet of 1 returns to each setting that meets these hands."""
        # Entry n counts the hands worth less than n. The banker also beats those worth n.
        highs, lows = (list(accumulate(each, initial=0.0)) for each in (self.highs, self.lows))
        return lambda way: (highs[way[0] + banker] + lows[way[1] + banker]) / highs[-1] - 1


def _draws(gone: Sequence[Tile]) -> list[float]:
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


@cache
def good_play(any_seven: bool) -> dict[bool, dict[Options, Counter[Worths]]]:
    """How often a banker (True) and a player take each option, as learnt by fictitious play.

    No one fixed way of setting is best: each has a reply that beats it a little.
    """
    whole_set = _draws(())
    dealt: dict[Options, float] = {}
    for each in holdings(any_seven):
        ways = prod([whole_set[draw] for draw in each.draws])
        dealt[each.options] = dealt.get(each.options, 0) + ways
    tallies = {False: Tally(), True: Tally()}
    for options, ways in dealt.items():
        tallies[True].add(options[-1], ways)
    taken: dict[bool, dict[Options, list[Worths]]] = {
        side: {options: [] for options in dealt} for side in tallies
    }
    for banker in (False, True) * _REPLIES:
        value = tallies[not banker].returns(banker)
        for options, ways in dealt.items():
            best = max(options, key=value) if len(options) > 1 else options[0]
            taken[banker][options].append(best)
            tallies[banker].add(best, ways)
    return {side: {each: Counter(taken[side][each]) for each in dealt} for side in taken}


@cache
def _rivals(any_seven: bool, banker: bool) -> list[tuple[tuple[int, ...], Worths, int]]:
    habits = good_play(any_seven)[banker]
    return [
        (each.draws, way, times)
        for each in holdings(any_seven)
        for way, times in habits[each.options].items()
    ]


def returns(four: Sequence[Tile], any_seven: bool, banker: bool) -> Callable[[Worths], float]:
    """What a bet of 1 returns to each setting of these tiles, which no opponent can hold."""
    tally, factors = Tally(), _draws(four)
    highs, lows = tally.highs, tally.lows
    for (a, b, c, d), (high, low), times in _rivals(any_seven, not banker):
        weight = times * factors[a] * factors[b] * factors[c] * factors[d]
        highs[high] += weight
        lows[low] += weight
    return tally.returns(banker)
