from collections import Counter
from functools import cache
from itertools import product

from tablegui.games.dice.poker_dice.hands import poker_hand
from tests.hints.checking import Truths, reads_as

GAMES = ("poker-dice",)
TRUTHS = Truths()
truth = TRUTHS.of

LOW_TO_HIGH = (2, 3, 4, 5, 6, 1)
LOWEST_STRAIGHT, LOWEST_FOUR = poker_hand((1, 2, 3, 4, 5)), poker_hand((2, 2, 2, 2, 3))


def own(case):
    return poker_hand(case.real.cups.faces(case.seat))


def kept(case):
    return tuple((Counter(own(case).faces) - Counter(case.move.numbers)).elements())


@cache
def outcomes(held):
    throws = product(range(1, 7), repeat=5 - len(held))
    return Counter(poker_hand(tuple(sorted(held + throw))).rank for throw in throws)


def share(case, wanted):
    ranks = outcomes(kept(case))
    return sum(ways for rank, ways in ranks.items() if wanted(rank)) / ranks.total()


def shown(case):
    return [hand.rank for hand in case.real.shown.values()]


@truth("It can't match what {who} threw: {hand}")
def gives_up(case, who, hand):
    theirs = case.real.shown[who.seat]
    ended = case.seat in case.after.shown or case.after.tie_breaks
    return ended and theirs.name == hand and not share(case, lambda rank: rank >= theirs.rank)


@truth("Everyone else has shown, and your hand beats them all")
def wins(case):
    return case.after.result and case.after.result.scores[case.seat]


@truth("{hand} is the best hand so far")
def leads(case, hand):
    return own(case).name == hand and all(own(case).rank >= rank for rank in shown(case))


@truth("This throw beats the best so far ({hand}) {chance} of the time")
def beats(case, hand, chance):
    best = max(case.real.shown.values(), key=lambda each: each.rank)
    return best.name == hand and reads_as(share(case, lambda rank: rank > best.rank), chance)


@truth("It makes four alike or better {chance} of the time")
def makes_four(case, chance):
    return reads_as(share(case, lambda rank: rank[0] >= LOWEST_FOUR.rank[0]), chance)


@truth("It makes a straight or better {chance} of the time")
def makes_a_straight(case, chance):
    return reads_as(share(case, lambda rank: rank[0] >= LOWEST_STRAIGHT.rank[0]), chance)


@truth("It builds on your {face}s: 1s rank highest, then 6 down to 2")
def builds(case, face):
    return kept(case) and face == max(LOW_TO_HIGH[::-1], key=kept(case).count)


@truth("It betters your hand {chance} of the time")
def betters(case, chance):
    return reads_as(share(case, lambda rank: rank > own(case).rank), chance)
