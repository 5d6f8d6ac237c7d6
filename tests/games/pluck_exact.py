"""Whether any call in Pluck does better than the one that takes fewest of the caller's dice.

Works out seat 0's lead in every position when all call so, sharing nothing with the opponents.
If no position then has a better call, no way of playing is better.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import comb, prod

from tablegui.core.pieces import FACES
from tablegui.core.strategy import lead
from tablegui.games.mechanics.removal.rules import DICE_EACH

NAMED = 2
# Enough for the values to settle, as a call seldom leaves every cup as it was.
SWEEPS = 40

Held = tuple[int, ...]
# By the dice held and the seat to call.
Leads = dict[tuple[Held, int], float]


@cache
def _kept_by_caller(dice: int) -> dict[int, float]:
    kept: Counter[int] = Counter()
    for faces in product(FACES, repeat=dice):
        rarest = sorted(map(faces.count, FACES))[:NAMED]
        kept[dice - sum(rarest)] += 1
    return {count: ways / kept.total() for count, ways in kept.items()}


@cache
def _kept_by_another(dice: int) -> dict[int, float]:
    taken = NAMED / len(FACES)
    return {
        count: comb(dice, count) * (1 - taken) ** count * taken ** (dice - count)
        for count in range(dice + 1)
    }


def _after_call(leads: Leads, held: Held, caller: int, kept: dict[int, float]) -> float:
    cups = [kept if seat == caller else _kept_by_another(dice) for seat, dice in enumerate(held)]
    total = 0.0
    for left in product(*cups):
        chance = prod(cup[count] for cup, count in zip(cups, left, strict=True))
        if all(left):
            total += chance * leads[left, (caller + 1) % len(held)]
        else:
            total += chance * lead([-(count == 0) for count in left], 0)
    return total


def exact_leads(players: int) -> Leads:
    leads: Leads = {}
    # Dice are only ever lost, so each position needs only itself and those before it.
    for held in product(range(1, DICE_EACH + 1), repeat=players):
        leads |= {(held, caller): 0.0 for caller in range(players)}
        for _ in range(SWEEPS):
            before = leads[held, 0]
            for caller in reversed(range(players)):
                kept = _kept_by_caller(held[caller])
                leads[held, caller] = _after_call(leads, held, caller, kept)
            if leads[held, 0] == before:
                break
    return leads


def sparing_is_best(players: int) -> list[bool]:
    """For each position, whether every further die that the caller keeps raises its lead."""
    leads = exact_leads(players)
    verdicts = []
    for held in product(range(1, DICE_EACH + 1), repeat=players):
        by_kept = [_after_call(leads, held, 0, {kept: 1}) for kept in range(held[0] + 1)]
        verdicts.append(by_kept == sorted(by_kept))
    return verdicts
