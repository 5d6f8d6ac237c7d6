"""Chinese Poker: the table of well-set hands that arrangements are judged against.

Hands are first set back first, as a beginner does. Then, pass after pass, half of them are set
again as the best reply to the rest.
"""

from math import ceil
from random import Random

from tablegui.core.pieces import DECK
from tablegui.games.cards.chinese_poker.arrangements import HAND_SIZE, Arrangement, Splits
from tablegui.games.cards.chinese_poker.duels import Payments
from tablegui.games.cards.chinese_poker.field import Odds, Rival, sweep_shares, write_line
from tablegui.games.cards.chinese_poker.specials import is_dragon
from tablegui.games.cards.chinese_poker.strategy import back_first
from training.tables import SEEDS

HANDS = 8000
OPPONENTS = 3
PASSES = 10
SWEEP_SAMPLE = 600


def deal_choices(rng: Random) -> list[Arrangement]:
    while is_dragon(hand := tuple(sorted(rng.sample(DECK, HAND_SIZE)))):
        pass
    return Splits(hand, wheel_second=False).contenders


def as_rivals(chosen: list[Arrangement]) -> list[Rival]:
    return [Rival(*each.strengths, sweeping=0) for each in chosen]


def best_reply(choices: list[Arrangement], odds: Odds) -> Arrangement:
    return max(choices, key=lambda each: odds.points(each.strengths, OPPONENTS, Payments()))


def fit(scale: float) -> dict:
    rng = Random(SEEDS[0])
    choices = [deal_choices(rng) for _ in range(ceil(HANDS * scale))]
    chosen = [back_first(each) for each in choices]
    for number in range(PASSES):
        odds = Odds(as_rivals(chosen))
        # Half at a time, so that the whole field doesn't chase its own tail.
        half = slice(number % 2, None, 2)
        chosen[half] = [best_reply(each, odds) for each in choices[half]]
    sample = as_rivals(chosen[:SWEEP_SAMPLE])
    lines = [write_line(each.rows, sweep_shares(each.strengths, sample)[0]) for each in chosen]
    return {"hands": lines}
