"""Tests a match's own shuffles and throws for uniformity, by chi-squared.

python -m benchmarks.trials.fairness [--count 1000000]

The seeds come from the system, as in play, so about one run in 1,000 fails by chance.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from random import Random
from statistics import NormalDist

from benchmarks.trials.support import Outcome, report
from tablegui.core.chance import KeptChance
from tablegui.core.pieces import DECK, FACES

DRAWS_A_MATCH = 20
# At either end, for each of the five tests. Too even is as wrong as too uneven.
LEAST_LIKELY = 0.0001


def chance_of_worse(counts: Iterable[int], cells: int, freedom: int, scale: float = 1) -> float:
    """The p-value against equally likely cells, by Wilson and Hilferty's approximation."""
    counts = list(counts)
    expected = sum(counts) / cells
    chi_squared = scale * (sum(count**2 for count in counts) / expected - sum(counts))
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, variance**0.5).cdf((chi_squared / freedom) ** (1 / 3))


def trial(count: int, seeds: Random | None = None, kind: type = KeptChance) -> Outcome:
    places = [Counter() for _ in DECK]
    top_pairs, next_deals, faces, throws = Counter(), Counter(), Counter(), Counter()
    for _ in range(count // DRAWS_A_MATCH):
        chance, orders = kind(seeds.getrandbits(256) if seeds else None), []
        for number in range(DRAWS_A_MATCH):
            chance.go_to(number, chance.faces_used)
            orders.append(chance.shuffle(DECK))
            throw = chance.throw(3)
            faces.update(throw)
            throws[tuple(throw)] += 1
        for place, cards in zip(places, zip(*orders, strict=True), strict=True):
            place.update(cards)
        tops = [order[0] for order in orders]
        top_pairs.update((order[0], order[1]) for order in orders)
        next_deals.update(zip(tops[::2], tops[1::2], strict=True))
    n, sides = len(DECK), len(FACES)
    by_place = [times for place in places for times in place.values()]
    tests = {
        # A shuffle fills each row and column once, which inflates the sum by n / (n - 1).
        "card by place": chance_of_worse(by_place, n * n, (n - 1) ** 2, scale=(n - 1) / n),
        "top two cards": chance_of_worse(top_pairs.values(), n * (n - 1), n * (n - 1) - 1),
        "successive deals": chance_of_worse(next_deals.values(), n * n, n * n - 1),
        "faces": chance_of_worse(faces.values(), sides, sides - 1),
        "three dice": chance_of_worse(throws.values(), sides**3, sides**3 - 1),
    }
    faults = [name for name, p in tests.items() if not LEAST_LIKELY < p < 1 - LEAST_LIKELY]
    figures = ", ".join(f"{name} p = {p:.2f}" for name, p in tests.items())
    return f"{count} shuffles and throws: {figures}", faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=1_000_000)
    report(*trial(parser.parse_args().count))
