"""Twenty-Nine: a policy by policy iteration.

Each round plays hands by the last policy, with lapses. At every choice it plays each value out on
the real deal, and fits the weights to the differences.
"""

from collections.abc import Iterator
from math import ceil
from random import Random

from tablegui.games.cards.twenty_nine.policy import Policy, aim, features_of
from tablegui.games.cards.twenty_nine.position import TwentyNinePosition
from tablegui.games.matches import new_match
from tablegui.search.position import OVER, after
from training.regression import Tried, fit_outcomes
from training.tables import SEEDS

HANDS_BY_ROUND = (300, 600, 1800)
PLAYERS = (3, 4, 4, 5, 6)
# How often each kind of player takes any card.
LAPSES = (0.03, 0.1, 0.3)


def tried(position: TwentyNinePosition, played: int, policy: Policy) -> Tried:
    future = after(position, played)
    while future.to_act != OVER:
        future.play(policy.choose(future))
    return Tried(features_of(position, played), aim(future, position.to_act))


def choices(policy: Policy, hands: int, rng: Random) -> Iterator[list[Tried]]:
    for _ in range(hands):
        match = new_match("twenty-nine", rng.choice(PLAYERS), seed=rng.choice(SEEDS))
        position, lapses = match.round.position(), rng.choices(LAPSES, k=match.players)
        while position.to_act != OVER:
            legal = position.legal()
            open_choice = len(legal) > 1 and position.room not in legal
            if open_choice:
                yield [tried(position, played, policy) for played in legal]
            lapse = open_choice and rng.random() < lapses[position.to_act]
            position.play(rng.choice(legal) if lapse else policy.choose(position))


def fit(scale: float) -> dict:
    rng, weights = Random(SEEDS[0]), {}
    for hands in HANDS_BY_ROUND:
        weights = fit_outcomes(choices(Policy(weights), ceil(hands * scale), rng))
    return {"policy": weights}
