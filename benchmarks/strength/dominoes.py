"""Pai Gow: each level's setting of four tiles, valued by counting every hand that opposes it."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import combinations, pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.strength.measure import REPORT_SEED, Row
from tablegui.ai.levels import choose
from tablegui.core.pieces import Tile
from tablegui.core.strategy import Effort
from tablegui.games.dominoes.pai_gow.hands import Setting, set_as, settings, worth
from tablegui.games.dominoes.pai_gow.odds import Worths, holdings, returns
from tablegui.games.dominoes.tiles import TILES
from tablegui.games.matches import new_match

_LEVELS = ("random", "easy", "normal", "hard")
_DEALS = 150
_NOTHING = 1e-9


def _worths(setting: Setting) -> Worths:
    return worth(setting[0], False), worth(setting[1], False)


@cache
def _hard_settings(banker: bool) -> dict[tuple[Tile, ...], Worths]:
    """How `hard` sets every holding."""
    return {
        each.tiles: max(each.options, key=returns(each.tiles, False, banker))
        if len(each.options) > 1
        else each.options[0]
        for each in holdings(False)
    }


def _against_hard(four: list[Tile], banker: bool) -> Callable[[Setting], float]:
    """What a setting wins against each of the 20,475 other hands, one comparison at a time."""
    left = sorted(TILES)
    for tile in four:
        left.remove(tile)
    theirs = _hard_settings(not banker)
    rivals = [theirs[rival] for rival in combinations(left, 4)]

    def value(setting: Setting) -> float:
        high, low = (each + banker for each in _worths(setting))
        won = sum(high > rival[0] and low > rival[1] for rival in rivals)
        lost = sum(high <= rival[0] and low <= rival[1] for rival in rivals)
        return (won - lost) / len(rivals)

    return value


def _values(deal: int) -> Iterator[dict[str, float]]:
    """For the player and then the banker: what each level's setting wins, and the best one."""
    match = new_match("pai-gow", 2, seed=REPORT_SEED + deal)
    match.play(0, "bet 10")
    match.play(1, "throw")
    for seat in (0, 1):
        four = match.round.hands[seat].pieces
        value = cache(_against_hard(four, banker=seat == 1))
        moves = {each: choose(match.view(seat), each, Effort(Random(deal))) for each in _LEVELS}
        found = {level: value(set_as(move.tiles, False)) for level, move in moves.items()}
        yield found | {"exact": max(map(value, settings(four, False)))}


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if "pai-gow" not in game_ids:
        return
    hands = [each for deal in range(max(2, round(_DEALS * scale))) for each in _values(deal)]
    for worse, better in pairwise(_LEVELS):
        gains = [100 * (hand[better] - hand[worse]) for hand in hands]
        gain, error = fmean(gains), stdev(gains) / sqrt(len(gains))
        figure = f"{gain:+.2f} ± {error:.2f} per 100 bet ({len(hands)} hands)"
        measure = f"`{better}` over `{worse}`, setting"
        yield Row("pai-gow", measure, figure, "2 standard errors", gain > 2 * error)
    losses = [100 * (hand["exact"] - hand["hard"]) for hand in hands]
    missed = sum(loss > _NOTHING for loss in losses)
    figure = f"{missed} of {len(hands)} hands differ, costing {fmean(losses):.4f} per 100 bet"
    yield Row("pai-gow", "`hard` against the exact best reply to it", figure, "Equal", not missed)
