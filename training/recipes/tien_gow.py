"""Tien Gow: a policy by policy iteration, and then the habits by which its players are read.

Each round plays hands by the last policy, with lapses and casual moves. At every choice it plays
the steps out on the real deal, and fits the weights to the differences, of this round and the
last.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import ceil
from random import Random

from tablegui.core.strategy import lead
from tablegui.games.dominoes.tien_gow.clues import Turns, signs_of
from tablegui.games.dominoes.tien_gow.payments import HAND, PLAYERS, Stakes
from tablegui.games.dominoes.tien_gow.plays import ALL_TILES, GROUPS, TileSet, each_one
from tablegui.games.dominoes.tien_gow.policy import Policy, casual_step, features_of
from tablegui.games.dominoes.tien_gow.position import TienGowPosition
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks
from tablegui.search.position import OVER, after
from training.regression import Chosen, Tried, fit_choices, fit_outcomes
from training.tables import SEEDS

HANDS_BY_ROUND = (200, 500, 1600, 3000)
HANDS_FOR_HABITS = 1200
# How often each kind of player makes a casual move, and how often anyone makes any move at all.
CASUAL = (0, 0.05, 0.2, 0.5)
LAPSE = 0.03
MOST_TRIED = 4
# A seat's real tiles are told from so many sets drawn at random.
DECOYS = 7
RIDGE = 100

Hand = list[tuple[TienGowPosition, Step]]


def self_play(policy: Policy, hands: int, rng: Random) -> Iterator[Hand]:
    for _ in range(hands):
        tiles = rng.sample(each_one(ALL_TILES), HAND * PLAYERS)
        tricks = Tricks(Stakes(banker=0, multiplier=2, bonuses=False), civil_supreme=True)
        position = TienGowPosition(tricks, [sum(tiles[seat::PLAYERS]) for seat in range(PLAYERS)])
        casual, turns = rng.choices(CASUAL, k=PLAYERS), []
        while position.to_act != OVER:
            held = position.hands[position.turn]
            if rng.random() < LAPSE:
                step = rng.choice(position.legal())
            elif rng.random() < casual[position.turn]:
                step = casual_step(position, held, rng)
            else:
                step = policy.choose(position, held)
            turns.append((position, step))
            position = after(position, step)
        yield turns


def tried(position: TienGowPosition, policy: Policy, rng: Random) -> list[Tried]:
    """The policy's own step, and some others, plays before discards."""
    seat, hand = position.turn, position.hands[position.turn]
    natural, found = policy.choose(position, hand), []
    steps = sorted(position.legal(), key=lambda step: (step != natural, step < 0, rng.random()))
    for step in steps[:MOST_TRIED]:
        future = after(position, step)
        while future.to_act != OVER:
            future.play(policy.choose(future, future.hands[future.turn]))
        # The banker's doubled stakes would drown the other seats' lessons.
        outcome = lead(future.returns(), seat) / (2 if seat == position.stakes.banker else 1)
        found.append(Tried(features_of(position, hand, step), outcome))
    return found


def trials(policy: Policy, hands: int, rng: Random) -> list[list[Tried]]:
    return [
        tried(position, policy, rng)
        for hand in self_play(policy, hands, rng)
        for position, _ in hand
        if position.left > (position.top.size if position.top else 1)
    ]


def among_decoys(hand: Hand, seat: int, rng: Random) -> Chosen:
    """The tiles that a seat hasn't shown by the end of these turns, and others it might have."""
    turns: Turns = [(each, each.play_of(step)) for each, step in hand if each.turn == seat]
    real = hand[0][0].hands[seat] - sum(play.tiles for _, play in turns if play)
    pool = each_one(ALL_TILES - after(*hand[-1]).seen)
    decoys = [sum(rng.sample(pool, len(each_one(real)))) for _ in range(DECOYS)]
    signs = cache(lambda part, group: signs_of(part, group, turns))

    def features(unshown: TileSet) -> Counter[str]:
        found: Counter[str] = Counter()
        for group in GROUPS:
            found.update(signs(unshown & group, group) if unshown & group else ())
        return found

    return Chosen([features(each) for each in (real, *decoys)], 0)


def habits(policy: Policy, hands: int, rng: Random) -> dict[str, float]:
    choices = []
    for hand in self_play(policy, hands, rng):
        so_far = hand[: rng.randrange(PLAYERS, len(hand))]
        choices += [among_decoys(so_far, seat, rng) for seat in range(PLAYERS)]
    return fit_choices(choices, ridge=10)


def fit(scale: float) -> dict:
    rng, weights, latest = Random(SEEDS[0]), {}, []
    for hands in HANDS_BY_ROUND:
        earlier, latest = latest, trials(Policy(weights), ceil(hands * scale), rng)
        weights = fit_outcomes(earlier + latest, RIDGE)
    read = habits(Policy(weights), ceil(HANDS_FOR_HABITS * scale), rng)
    return {"policy": weights, "habits": read}
