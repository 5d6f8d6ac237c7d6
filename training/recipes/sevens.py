"""Sevens: a policy by policy iteration, and then the signs of where a hidden card lies.

Each round plays hands by the last policy, blurred. At every choice it plays each card out on the
real deal, and fits the weights to the differences. Closing makes another game, with its own policy.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from random import Random

from tablegui.core.strategy import lead
from tablegui.games.cards.sevens.clues import Reading
from tablegui.games.cards.sevens.features import features_of
from tablegui.games.cards.sevens.policy import DOWN, Policy, stage_of
from tablegui.games.cards.sevens.position import SevensPosition
from tablegui.games.cards.sevens.rows import Rows, Terms
from tablegui.games.cards.sevens.rules import Turn
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.search.position import OVER, after
from training.regression import Chosen, Tried, fit_choices, fit_outcomes
from training.tables import SEEDS

HANDS_BY_ROUND = (300, 1000, 5500)
CLOSING_HANDS_BY_ROUND = (300, 1500)
HANDS_FOR_SIGNS = 3500
SWAPS_A_HAND = 40
PLAYERS = 4
RIDGE = 80
# How far each kind of player's merits are blurred, and how often any takes a card at random.
BLURS = (3, 6, 10)
LAPSES = 0.02

Weights = dict[str, dict[str, float]]


def self_play(
    rows: Rows, policy: Policy, hands: int, rng: Random
) -> Iterator[list[SevensPosition]]:
    """Every position of each hand."""
    for _ in range(hands):
        cards = rng.sample(list(rows.number), len(rows.number))
        held = [sum(cards[seat::PLAYERS]) for seat in range(PLAYERS)]
        first = cards.index(rows.opener) % PLAYERS
        position = SevensPosition(rows, held, [0] * PLAYERS, 0, rows.opener, first)
        blurs, positions = rng.choices(BLURS, k=PLAYERS), [position]
        while position.to_act != OVER:
            if rng.random() < LAPSES:
                card = rng.choice(position.legal())
            else:
                card = policy.choose(position, rng, blurs[position.to_act])
            positions.append(position := after(position, card))
        yield positions


def tried(position: SevensPosition, card: int, policy: Policy, rng: Random) -> Tried:
    seat, future = position.to_act, after(position, card)
    while future.to_act != OVER:
        future.play(policy.choose(future, rng, blur=0))
    known = position.hands[seat], position.laid, position.down[seat]
    return Tried(features_of(position.rows, card, *known), lead(future.returns(), seat))


def improved(rows: Rows, weights: Weights, hands: int, rng: Random) -> Weights:
    policy, found = Policy(rows, weights), defaultdict(list)
    for positions in self_play(rows, policy, hands, rng):
        for position in positions[:-1]:
            if len(cards := policy.worth_weighing(position)) > 1:
                seat = position.to_act
                stage = stage_of(position.hands[seat].bit_count(), not position.down[seat])
                found[stage].append([tried(position, card, policy, rng) for card in cards])
    return {stage: fit_outcomes(each, RIDGE) for stage, each in sorted(found.items())}


def swaps(positions: list[SevensPosition], rng: Random) -> Iterator[Chosen]:
    """At one moment of a hand: two hidden cards as they really lie, and the other way round."""
    moment = rng.randrange(len(positions) // 8, len(positions) * 15 // 16)
    now, turns = positions[moment], [[] for _ in range(PLAYERS)]
    for position, following in pairwise(positions[: moment + 1]):
        turn = Turn(position.to_act, position.fitting, following.laid ^ position.laid)
        turns[turn.seat].append(turn)
    readings = [Reading(now.rows, each, {}) for each in turns]
    places = [
        (seat, shift, card)
        for shift, piles in ((0, now.hands), (DOWN, now.down))
        for seat, pile in enumerate(piles)
        for card in each_bit(pile)
    ]

    def signs(*placed: tuple[int, int, int]) -> Counter:
        total, (one, other) = Counter(), (card for _, _, card in placed)
        hidden = ~((one | other) | (one | other) << DOWN)
        holdings = [
            (hand | down << DOWN) & hidden for hand, down in zip(now.hands, now.down, strict=True)
        ]
        for seat, shift, card in placed:
            total.update(readings[seat].signs(card << shift, holdings[seat]))
            holdings[seat] |= card << shift
        return total

    for _ in range(SWAPS_A_HAND):
        one, other = rng.sample(places, 2)
        swapped = (*one[:2], other[2]), (*other[:2], one[2])
        possible = not any(
            readings[seat].impossible & card << shift for seat, shift, card in swapped
        )
        if possible and one[:2] != other[:2]:
            yield Chosen([signs(one, other), signs(*swapped)], 0)


def policy_weights(rows: Rows, rounds: tuple[int, ...], scale: float, rng: Random) -> Weights:
    weights: Weights = {}
    for hands in rounds:
        weights = improved(rows, weights, ceil(hands * scale), rng)
    return weights


def fit(scale: float) -> dict:
    rng, rows = Random(SEEDS[0]), Rows(Terms())
    weights = policy_weights(rows, HANDS_BY_ROUND, scale, rng)
    played = self_play(rows, Policy(rows, weights), ceil(HANDS_FOR_SIGNS * scale), rng)
    signs = fit_choices(swap for positions in played for swap in swaps(positions, rng))
    closing = policy_weights(Rows(Terms(closing=True)), CLOSING_HANDS_BY_ROUND, scale, rng)
    return {"policy": weights, "closing policy": closing, "signs": signs}
