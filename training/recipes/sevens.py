"""Sevens: a policy by policy iteration, and then the habits by which its players are read.

Each round plays hands by the last policy, with lapses. At every choice it plays each card out on
the real deal, and fits the weights to the differences.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, log
from random import Random

from scipy.optimize import minimize

from tablegui.core.strategy import lead
from tablegui.games.cards.sevens import clues
from tablegui.games.cards.sevens.bits import CARD_OF, SUIT_SIZE, each_bit
from tablegui.games.cards.sevens.policy import STAGES, Policy, features_of, worth_weighing
from tablegui.games.cards.sevens.position import SevensPosition, fitting_cards
from tablegui.search.position import OVER, after
from training.regression import Tried, fit_outcomes
from training.tables import SEEDS

HANDS_BY_ROUND = (300, 1000, 5000)
HANDS_FOR_HABITS = 600
PLAYERS = 4
# Other players weigh cards otherwise than this policy, so it may not be read more sharply.
MOST_SHARPNESS = 0.8
# How often each kind of player takes any card.
LAPSES = (0.03, 0.1, 0.3)


def self_play(policy: Policy, hands: int, rng: Random) -> Iterator[list[SevensPosition]]:
    """Every position of each hand."""
    for _ in range(hands):
        cards = rng.sample(list(CARD_OF), len(CARD_OF))
        held = [sum(cards[seat::PLAYERS]) for seat in range(PLAYERS)]
        first = cards.index(fitting_cards(0)) % PLAYERS
        position = SevensPosition(held, [0] * PLAYERS, 0, fitting_cards(0), first)
        lapses, positions = rng.choices(LAPSES, k=PLAYERS), [position]
        while position.to_act != OVER:
            lapse = rng.random() < lapses[position.to_act]
            card = rng.choice(position.legal()) if lapse else policy.choose(position)
            positions.append(position := after(position, card))
        yield positions


def tried(position: SevensPosition, card: int, policy: Policy) -> Tried:
    seat, future = position.to_act, position.copy()
    future.play(card)
    while future.to_act != OVER:
        future.play(policy.choose(future))
    return Tried(features_of(card, position, position.down[seat]), lead(future.returns(), seat))


def improved(policy: Policy, hands: int, rng: Random) -> dict[str, dict[str, float]]:
    found = {name: [] for name in STAGES}
    for positions in self_play(policy, hands, rng):
        for position in positions[:-1]:
            if len(cards := worth_weighing(position)) > 1:
                late = policy.stage(position.hands[position.to_act]) is policy.late
                found[STAGES[late]].append([tried(position, card, policy) for card in cards])
    return {name: fit_outcomes(each) for name, each in found.items()}


def habits(policy: Policy, hands: int, rng: Random) -> clues.Habits:
    plays, held, down = [], Counter(), Counter()
    for positions in self_play(policy, hands, rng):
        for position, following in pairwise(positions):
            seat = position.to_act
            if card := following.laid ^ position.laid:
                plays.append((clues.Choice(card, position.fitting, card), position.hands[seat]))
            if position.down[seat]:
                held.update(CARD_OF[each].number for each in each_bit(position.hands[seat]))
                down.update(CARD_OF[each].number for each in each_bit(position.down[seat]))

    def surprise(numbers: list[float]) -> float:
        guess = clues.Habits(*numbers, [])
        return -sum(log(clues.chance_of(choice, hand, guess, policy)) for choice, hand in plays)

    sharpness, guessing = minimize(surprise, [1, 0.2], bounds=[(0, MOST_SHARPNESS), (0.01, 1)]).x
    usual = down.total() / held.total()
    odds = [(down[number] + 1) / (held[number] + 1) / usual for number in range(1, SUIT_SIZE + 1)]
    return clues.Habits(float(sharpness), float(guessing), odds)


def fit(scale: float) -> dict:
    rng, weights = Random(SEEDS[0]), {name: {} for name in STAGES}
    for hands in HANDS_BY_ROUND:
        weights = improved(Policy(weights), ceil(hands * scale), rng)
    read = habits(Policy(weights), ceil(HANDS_FOR_HABITS * scale), rng)
    return {"policy": weights, "habits": read._asdict()}
