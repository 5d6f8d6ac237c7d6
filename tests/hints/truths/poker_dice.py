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


def bankers(case):
    return case.real.shown.get(case.real.dealer)


@truth("{hand} already beats the banker")
def beats_the_banker(case, hand):
    return own(case).name == hand and case.after.outcomes[case.seat] > 0


@truth("A tie with the banker keeps your stake")
def pushes(case):
    return case.after.outcomes[case.seat] == 0


@truth("{hand} sets the players a high mark to beat")
def sets_a_high_mark(case, hand):
    high = own(case).rank[0] >= LOWEST_STRAIGHT.rank[0]
    return case.seat == case.real.dealer and own(case).name == hand and high


@truth("You have won already, and five alike would pay double: {chance} on this throw")
def may_double(case, chance):
    mark = bankers(case).rank
    doubling = share(case, lambda rank: rank > mark and rank[0] > LOWEST_FOUR.rank[0])
    return case.real.rules["double_pay"] and own(case).rank > mark and reads_as(doubling, chance)


@truth("This throw beats the banker ({hand}) {chance} of the time")
def may_beat_the_banker(case, hand, chance):
    mark = bankers(case)
    return mark.name == hand and reads_as(share(case, lambda rank: rank > mark.rank), chance)


@truth("It makes four alike or better {chance} of the time")
def makes_four(case, chance):
    return reads_as(share(case, lambda rank: rank[0] >= LOWEST_FOUR.rank[0]), chance)


@truth("It makes five alike {chance} of the time")
def makes_five(case, chance):
    return reads_as(share(case, lambda rank: rank[0] > LOWEST_FOUR.rank[0]), chance)


@truth("It makes a straight or better {chance} of the time")
def makes_a_straight(case, chance):
    return reads_as(share(case, lambda rank: rank[0] >= LOWEST_STRAIGHT.rank[0]), chance)


@truth("It builds on your {face}s: 1s rank highest, then 6 down to 2")
def builds(case, face):
    return kept(case) and face == max(LOW_TO_HIGH[::-1], key=kept(case).count)


@truth("It betters your hand {chance} of the time")
def betters(case, chance):
    return reads_as(share(case, lambda rank: rank > own(case).rank), chance)
