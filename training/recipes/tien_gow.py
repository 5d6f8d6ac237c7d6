"""Tien Gow: a policy by temporal differences, and then the habits by which its players are read.

Each generation plays by the last one's values, with lapses and casual moves. A step's target is
what the seat's later steps and its score came to, plus whatever its lapses gave away in between.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import ceil
from random import Random

import numpy as np

from tablegui.games.dominoes.tien_gow.clues import Turns, signs_of
from tablegui.games.dominoes.tien_gow.network import UNITS
from tablegui.games.dominoes.tien_gow.payments import HAND, PLAYERS, Stakes
from tablegui.games.dominoes.tien_gow.plays import ALL_TILES, GROUPS, TileSet, each_one
from tablegui.games.dominoes.tien_gow.policy import Policy, casual_step
from tablegui.games.dominoes.tien_gow.position import TienGowPosition
from tablegui.games.dominoes.tien_gow.traits import traits_of
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks
from tablegui.search.position import after
from training.outlooks import Trail, targets_of
from training.rectified import Rectified
from training.regression import Chosen, fit_choices
from training.tables import SEEDS

GENERATIONS, HANDS_EACH = 50, 2600
HANDS_FOR_HABITS = 2000
USUAL = Stakes(banker=0, multiplier=2)
HONG_KONG = USUAL._replace(bonuses=True, plain_surplus=True, low_finish=True, all_stacks=True)
TABLES = [*[Tricks(USUAL, True)] * 15, Tricks(USUAL, False), *[Tricks(HONG_KONG, True)] * 4]
# How often each kind of player makes a casual move, and how often anyone makes any move at all.
CASUAL = (0, 0, 0.05, 0.3)
CASUAL_FOR_HABITS = (0, 0.05, 0.2, 0.5)
LAPSE = 0.1
# Rare great scores, and the banker's doubled ones, would drown the other lessons.
MOST_POINTS = 40
# A seat's real tiles are told from so many sets drawn at random.
DECOYS = 7

# Each position, the step made in it, and the policy's own.
Hand = list[tuple[TienGowPosition, Step, Step]]


def self_play(policy: Policy, hands: float, styles: tuple, rng: Random) -> Iterator[Hand]:
    for _ in range(ceil(hands)):
        tiles = rng.sample(each_one(ALL_TILES), HAND * PLAYERS)
        held = [sum(tiles[seat::PLAYERS]) for seat in range(PLAYERS)]
        position, casual = TienGowPosition(rng.choice(TABLES), held), rng.choices(styles, k=PLAYERS)
        turns = []
        while position.left:
            hand = position.hands[position.turn]
            step = best = policy.choose(position, hand)
            if abs(best) != hand or not position.top:
                if rng.random() < LAPSE:
                    step = any_step(position, rng)
                elif rng.random() < casual[position.turn]:
                    step = casual_step(position, hand, rng)
            turns.append((position, step, best))
            position = after(position, step)
        yield turns


def any_step(position: TienGowPosition, rng: Random) -> Step:
    """Each play is as likely as all the discards together."""
    hand, top = position.hands[position.turn], position.top
    discards = [-sum(rng.sample(each_one(hand), top.size))] if top else []
    return rng.choice([*(play.tiles for play in position.plays(hand)), *discards])


def practise(learner: Rectified, hands: float, rng: Random) -> Trail:
    policy, rows, rewards, goes_on = Policy(learner.weights()), [], [], []
    for hand in self_play(policy, hands, CASUAL, rng):
        scores = after(*hand[-1][:2]).scores()
        choices = [each for each in hand if each[0].left > (each[0].top.size if each[0].top else 1)]
        for seat in range(PLAYERS):
            own = [each for each in choices if each[0].turn == seat]
            rows += [traits_of(position, position.hands[seat], step) for position, step, _ in own]
            rewards += [regret(policy, *each) for each in own[1:]]
            goes_on += [True] * len(own[1:])
            if own:
                score = scores[seat] / (USUAL.multiplier if seat == USUAL.banker else 1)
                rewards.append(max(-MOST_POINTS, min(score, MOST_POINTS)))
                goes_on.append(False)
    return Trail(learner.rows_of(rows), np.array(rewards), np.array(goes_on))


def regret(policy: Policy, position: TienGowPosition, step: Step, best: Step) -> float:
    if step == best:
        return 0
    hand = position.hands[position.turn]
    return policy.merit(position, hand, best) - policy.merit(position, hand, step)


def among_decoys(hand: Hand, seat: int, rng: Random) -> Chosen:
    """The tiles that a seat hasn't shown by the end of these turns, and others it might have."""
    turns: Turns = [(each, each.play_of(step)) for each, step, _ in hand if each.turn == seat]
    real = hand[0][0].hands[seat] - sum(play.tiles for _, play in turns if play)
    pool = each_one(ALL_TILES - after(*hand[-1][:2]).seen)
    decoys = [sum(rng.sample(pool, len(each_one(real)))) for _ in range(DECOYS)]
    signs = cache(lambda part, group: signs_of(part, group, turns))

    def features(unshown: TileSet) -> Counter[str]:
        found: Counter[str] = Counter()
        for group in GROUPS:
            found.update(signs(unshown & group, group) if unshown & group else ())
        return found

    return Chosen([features(each) for each in (real, *decoys)], 0)


def habits(policy: Policy, hands: float, rng: Random) -> dict[str, float]:
    choices = []
    for hand in self_play(policy, hands, CASUAL_FOR_HABITS, rng):
        so_far = hand[: rng.randrange(PLAYERS, len(hand))]
        choices += [among_decoys(so_far, seat, rng) for seat in range(PLAYERS)]
    return fit_choices(choices, ridge=10)


def fit(scale: float) -> dict:
    rng, learner = Random(SEEDS[0]), Rectified(UNITS, np.random.default_rng(SEEDS[0]))
    generations = ceil(GENERATIONS * min(1, scale * 10))
    for done in range(generations):
        trail = practise(learner, GENERATIONS * HANDS_EACH * scale / generations, rng)
        learner.learn(trail.rows, targets_of(trail, learner.values(trail.rows)), done / generations)
    learner.review()
    weights = learner.weights()
    return {"policy": weights, "habits": habits(Policy(weights), HANDS_FOR_HABITS * scale, rng)}
