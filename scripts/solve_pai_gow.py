"""Writes resources/tables/pai-gow.json, in under a minute with PyPy and many with CPython.

The banker and a player play a zero-sum game. Most holdings have one clearly best setting, so only
the doubtful ones are solved together, by predictive regret matching. That repeats until no holding
has a setting that would do better against the other side.
"""

import json
from collections import Counter
from functools import cache
from itertools import accumulate, combinations
from math import comb, prod

from tablegui.core.files import bundled
from tablegui.core.pieces import Tile
from tablegui.games.dominoes.pai_gow.odds import WORTHS, Holding, Worths, draw_factors, holdings
from tablegui.games.dominoes.pai_gow.solved import (
    TABLE,
    Mixes,
    first_option,
    holding_key,
    side_key,
)
from tablegui.games.mechanics.tiles import TILES

SIDES = (False, True)
RIVAL_HANDS = comb(28, 4)
PARTS = {part for size in range(5) for part in combinations(sorted(TILES), size)}
PART_NUMBERS = {part: number for number, part in enumerate(sorted(PARTS))}
# Of a bet, for any one holding.
MOST_REGRET = 5e-6
ROUGH_TURNS = 60
CLOSE = 0.001
FIRST_STEPS = 4000
DIGITS = 7

# For the player (False) and the banker (True), a number for each option of each holding.
BySide = dict[bool, dict[Holding, list[float]]]


@cache
def parts(four: tuple[Tile, ...]) -> list[tuple[int, int, int]]:
    """For each part of a holding: its number, its sign, and the deals that complete it."""
    found = []
    for size in range(len(four) + 1):
        for part, times in Counter(combinations(four, size)).items():
            rest = Counter(four) - Counter(part)
            deals = prod(comb(TILES.count(tile) - part.count(tile), n) for tile, n in rest.items())
            found.append((PART_NUMBERS[part], times * (-1) ** size, deals))
    return found


def values(theirs: Mixes, banker: bool) -> dict[Holding, list[float]]:
    """What each option returns, for every holding that has a choice.

    The rivals that hold none of four tiles are counted, by inclusion and exclusion, from those
    that hold each part of the four.
    """
    highs, lows = ([[0.0] * WORTHS for _ in PART_NUMBERS] for _ in range(2))
    for rival, mix in theirs.items():
        for (high, low), share in zip(rival.options, mix, strict=True):
            for number, _, deals in parts(rival.tiles) if share else ():
                highs[number][high] += share * deals
                lows[number][low] += share * deals
    highs, lows = ([list(accumulate(row, initial=0.0)) for row in rows] for rows in (highs, lows))

    def value(holding: Holding, high: int, low: int) -> float:
        beaten = sum(
            sign * (highs[number][high + banker] + lows[number][low + banker])
            for number, sign, _ in parts(holding.tiles)
        )
        return beaten / RIVAL_HANDS - 1

    return {
        holding: [value(holding, *way) for way in holding.options]
        for holding in theirs
        if len(holding.options) > 1
    }


def dot(left: list[float], right: list[float]) -> float:
    total = 0.0
    for place, value in enumerate(left):
        total += value * right[place]
    return total


def shares_of(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total if total else 1 / len(weights) for weight in weights]


def best_reply(worth: list[float]) -> list[float]:
    best = worth.index(max(worth))
    return [float(option == best) for option in range(len(worth))]


def payoff(way: Worths, theirs: Worths, banker: bool) -> int:
    return sum(own + banker > other for own, other in zip(way, theirs, strict=True)) - 1


class Learner:
    """Finds the mix of one doubtful holding, as the other side's doubtful holdings find theirs."""

    def __init__(self, holding: Holding, worth: list[float], doubtful: Mixes, banker: bool) -> None:
        factors = draw_factors(holding.tiles)
        # For each option, what it returns against each option of each doubtful rival.
        self.rows = [
            [
                prod(factors[draw] for draw in rival.draws)
                * payoff(way, theirs, banker)
                / RIVAL_HANDS
                for rival in doubtful
                for theirs in rival.options
            ]
            for way in holding.options
        ]
        shares = [share for mix in doubtful.values() for share in mix]
        self.against_the_rest = [
            whole - dot(row, shares) for whole, row in zip(worth, self.rows, strict=True)
        ]
        self.regrets = [0.0] * len(worth)
        self.mix = shares_of(self.regrets)

    def learn(self, shares: list[float]) -> None:
        worth = [
            rest + dot(row, shares)
            for rest, row in zip(self.against_the_rest, self.rows, strict=True)
        ]
        gains = [each - dot(worth, self.mix) for each in worth]
        self.regrets = [max(0.0, old + gain) for old, gain in zip(self.regrets, gains, strict=True)]
        predicted = [max(0.0, old + gain) for old, gain in zip(self.regrets, gains, strict=True)]
        self.mix = shares_of(predicted)


def settle(mixes: BySide, worths: BySide, doubtful: dict[bool, list[Holding]], steps: int) -> None:
    """Solves the doubtful holdings of both sides, with the rest set as they are."""
    learners = {}
    for side in SIDES:
        rivals = {each: mixes[not side][each] for each in doubtful[not side]}
        learners[side] = {
            each: Learner(each, worths[side][each], rivals, side) for each in doubtful[side]
        }
    for side in SIDES * steps:
        shares = [share for rival in learners[not side].values() for share in rival.mix]
        for learner in learners[side].values():
            learner.learn(shares)
    for side in SIDES:
        mixes[side] |= {each: learner.mix for each, learner in learners[side].items()}


def rough_mixes(any_seven: bool) -> BySide:
    """By fictitious play, in which later replies count for more."""
    mixes = {side: {each: first_option(each) for each in holdings(any_seven)} for side in SIDES}
    for turn in range(ROUGH_TURNS):
        step = 2 / (turn + 2)
        for side in SIDES:
            for holding, worth in values(mixes[not side], side).items():
                pairs = zip(mixes[side][holding], best_reply(worth), strict=True)
                mixes[side][holding] = [old + step * (new - old) for old, new in pairs]
    return mixes


def solve(any_seven: bool) -> BySide:
    mixes = rough_mixes(any_seven)
    doubtful: dict[bool, list[Holding]] = {side: [] for side in SIDES}
    for side, worths in [(side, values(mixes[not side], side)) for side in SIDES]:
        for holding, worth in worths.items():
            mixes[side][holding] = best_reply(worth)
            if max(worth) - sorted(worth)[-2] < CLOSE:
                doubtful[side].append(holding)
    worths = {side: values(mixes[not side], side) for side in SIDES}
    steps = FIRST_STEPS
    while True:
        settle(mixes, worths, doubtful, steps)
        steps *= 2
        worths = {side: values(mixes[not side], side) for side in SIDES}
        worst = 0.0
        for side in SIDES:
            for holding, worth in worths[side].items():
                regret = max(worth) - dot(worth, mixes[side][holding])
                worst = max(worst, regret)
                if regret > MOST_REGRET and holding not in doubtful[side]:
                    doubtful[side].append(holding)
        print(f"{sum(map(len, doubtful.values()))} doubtful holdings, worst regret {worst:.1e}")
        if worst <= MOST_REGRET:
            return mixes


def main() -> None:
    sections = []
    for any_seven in (False, True):
        for banker, mixes in solve(any_seven).items():
            lines = ",\n".join(
                f'"{holding_key(holding.tiles)}": {json.dumps([round(x, DIGITS) for x in mix])}'
                for holding, mix in mixes.items()
                if mix != first_option(holding)
            )
            sections.append(f'"{side_key(any_seven, banker)}": {{\n{lines}\n}}')
    text = ",\n".join(sections)
    bundled(*TABLE).write_text(f"{{\n{text}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
