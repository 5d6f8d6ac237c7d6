"""Sevens: a policy by policy iteration, and then the signs of where a hidden card lies.

Each round plays hands by the last policy, with lapses. At every choice it plays each card out on
the real deal, and fits the weights to the differences.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, log
from random import Random

from tablegui.core.strategy import lead
from tablegui.games.cards.sevens.bits import CARD_OF
from tablegui.games.cards.sevens.clues import signs_face_down, signs_in_hand
from tablegui.games.cards.sevens.policy import LATE, STAGES, Policy, features_of, worth_weighing
from tablegui.games.cards.sevens.position import SevensPosition, fitting_cards
from tablegui.games.cards.sevens.rules import Turn
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.search.position import OVER, after
from training.regression import Chosen, Tried, fit_choices, fit_outcomes
from training.tables import SEEDS

HANDS_BY_ROUND = (300, 1000, 5000)
HANDS_FOR_SIGNS = 3000
PLAYERS = 4
# The sampler itself allows for the room in each home, so this weight isn't kept.
ROOM = "room"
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
                late = position.hands[position.to_act].bit_count() <= LATE
                found[STAGES[late]].append([tried(position, card, policy) for card in cards])
    return {name: fit_outcomes(each) for name, each in found.items()}


def placings(positions: list[SevensPosition], rng: Random) -> Iterator[Chosen]:
    """At one moment of a hand, where each card that seat 0 can't see really lies."""
    moment = rng.randrange(len(positions) // 8, len(positions) * 7 // 8)
    now, turns = positions[moment], [[] for _ in range(PLAYERS)]
    for position, following in pairwise(positions[: moment + 1]):
        turn = Turn(position.to_act, position.fitting, following.laid ^ position.laid)
        turns[turn.seat].append(turn)
    for card in each_bit(sum(now.hands[1:]) + sum(now.down[1:])):
        homes = {}
        for seat in range(1, PLAYERS):
            stuck = [turn.openings for turn in turns[seat] if not turn.played]
            if not (stuck and stuck[-1] & card):
                homes[now.hands[seat]] = signs_in_hand(CARD_OF[card], turns[seat])
            if stuck and not stuck[0] & card:
                homes[now.down[seat]] = signs_face_down(CARD_OF[card], turns[seat])
        among = [signs | {ROOM: log(cards.bit_count())} for cards, signs in homes.items()]
        yield Chosen(among, [bool(cards & card) for cards in homes].index(True))


def signs(policy: Policy, hands: int, rng: Random) -> dict[str, float]:
    played = self_play(policy, hands, rng)
    weights = fit_choices(placing for positions in played for placing in placings(positions, rng))
    del weights[ROOM]
    return weights


def fit(scale: float) -> dict:
    rng, weights = Random(SEEDS[0]), {name: {} for name in STAGES}
    for hands in HANDS_BY_ROUND:
        weights = improved(Policy(weights), ceil(hands * scale), rng)
    read = signs(Policy(weights), ceil(HANDS_FOR_SIGNS * scale), rng)
    return {"policy": weights, "signs": read}
