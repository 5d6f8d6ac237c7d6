"""Pai Gow: each level's setting of four tiles, valued by counting every hand that opposes it."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations
from random import Random

from benchmarks.strength.measure import REPORT_SEED, STEPS, Row, mean_and_error, scaled
from tablegui.ai.levels import choose
from tablegui.core.pieces import Tile
from tablegui.core.strategy import Effort
from tablegui.games.dominoes.pai_gow.hands import Setting, set_as, settings, worth
from tablegui.games.dominoes.pai_gow.odds import Worths
from tablegui.games.dominoes.pai_gow.solved import solved_mixes
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tiles import TILES

_LEVELS = ("random", "easy", "normal", "hard")
_DEALS = 1000
# Of a bet. The table is solved numerically, to half of this.
_EQUAL = 1e-5


@cache
def _hard_settings(banker: bool) -> dict[tuple[Tile, ...], list[tuple[Worths, float]]]:
    """How often `hard` sets every holding each way."""
    return {
        holding.tiles: list(zip(holding.options, mix, strict=True))
        for holding, mix in solved_mixes(False, banker).items()
    }


def _against_hard(four: list[Tile], banker: bool) -> dict[Setting, float]:
    """What each setting wins against the 20,475 other hands, one comparison at a time."""
    left = sorted(TILES)
    for tile in four:
        left.remove(tile)
    theirs, rivals = _hard_settings(not banker), Counter()
    for rival, count in Counter(combinations(left, 4)).items():
        for way, share in theirs[rival]:
            rivals[way] += count * share

    def value(setting: Setting) -> float:
        high, low = (worth(hand, False) + banker for hand in setting)
        won = sum(n for (top, bottom), n in rivals.items() if high > top and low > bottom)
        lost = sum(n for (top, bottom), n in rivals.items() if high <= top and low <= bottom)
        return (won - lost) / rivals.total()

    return {setting: value(setting) for setting in settings(four, False)}


def _values(deal: int) -> Iterator[dict[str, float]]:
    """For the player and then the banker: what each level's setting wins, and the best one."""
    match = new_match("pai-gow", 2, seed=REPORT_SEED + deal)
    match.play(0, "bet 10")
    match.play(1, "throw")
    for seat in (0, 1):
        values = _against_hard(match.round.hands[seat].pieces, banker=seat == 1)
        moves = {each: choose(match.view(seat), each, Effort(Random(deal))) for each in _LEVELS}
        found = {level: values[set_as(move.tiles, False)] for level, move in moves.items()}
        yield found | {"exact": max(values.values())}


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if "pai-gow" not in game_ids:
        return
    hands = [each for deal in range(scaled(_DEALS, scale)) for each in _values(deal)]
    for better, worse in STEPS:
        gains = [100 * (hand[better] - hand[worse]) for hand in hands]
        gain, error = mean_and_error(gains)
        figure = f"{gain:+.3f} ± {error:.3f} per 100 bet ({len(hands)} hands)"
        measure = f"`{better}` over `{worse}`, setting"
        yield Row("pai-gow", measure, figure, "2 standard errors", gain > 2 * error)
    losses = [hand["exact"] - hand["hard"] for hand in hands]
    missed = sum(loss > _EQUAL for loss in losses)
    figure = f"{missed} of {len(hands)} hands differ by 0.001% of the bet"
    yield Row("pai-gow", "`hard` against the exact best reply to it", figure, "Equal", not missed)
