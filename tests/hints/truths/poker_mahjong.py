from collections import Counter
from functools import cache

from tablegui.core.moves import Move
from tablegui.core.pieces import RANKS, rank_label
from tests.hints.checking import Truths

GAMES = ("poker-mahjong",)
TRUTHS = Truths()
truth = TRUTHS.of


@cache
def is_win(*ranks):
    aces_low = [1 if rank == 14 else rank for rank in ranks]
    in_a_row = any(len({*each}) == 5 and max(each) - min(each) == 4 for each in (ranks, aces_low))
    return in_a_row or sorted(Counter(ranks).values()) == [2, 3]


def wins(cards):
    return is_win(*sorted(card.rank for card in cards))


def kept(case):
    return [card for card in case.round.hands[case.seat] if card not in case.move.cards]


def unseen(case):
    return case.round.unseen(case.seat)


def winners(cards, pool):
    return [card for card in pool if wins([*cards, card])]


def swaps(cards, new):
    return [[new, *(card for card in cards if card != old)] for old in cards]


def readiers(cards, pool):
    def readies(new):
        rest = [card for card in pool if card != new]
        return any(winners(hand, rest) for hand in swaps(cards, new))

    return sum(map(readies, pool))


def chows(case):
    return swaps(kept(case), case.round.discards.top)


def widest(case):
    pool = unseen(case)
    return max(len(winners(hand, pool)) for hand in chows(case))


def waited_ranks(case):
    return [rank for rank in RANKS if is_win(*sorted([rank, *(card.rank for card in kept(case))]))]


@truth("It wins {points} points now")
def wins_now(case, points):
    real = case.real.copy()
    for seat in real.claims.asked:
        real.claims.give(seat, Move("pass"))
    real.apply(case.seat, case.move)
    if not real.result:
        real.apply(case.seat, Move("win"))
    return wins(real.hands[case.seat]) and real.result.scores[case.seat] == points


@truth("Drawing any of {n} cards among the {all} unseen would win at least {points}")
def draws_to_win(case, n, all, points):
    round, cards = case.round, winners(kept(case), unseen(case))
    flush = len({card.suit for card in (*cards, *kept(case))}) == 1
    extra = round.players - 1 if case.seat == round.dealer else 1
    least = (30 if flush else 10) * (round.players - 1) + extra
    return (n, all, points) == (len(cards), len(unseen(case)), least)


@truth("{n} of the {all} unseen cards would make you ready")
def draws_to_be_ready(case, n, all):
    return (n, all) == (readiers(kept(case), unseen(case)), len(unseen(case)))


@truth("With it you are ready, and can wait for {n} card")
def chow_readies(case, n):
    return n == widest(case) > len(winners(kept(case), unseen(case)))


@truth("It doesn't widen your wait, and costs you a draw")
def chow_is_no_wider(case):
    return widest(case) <= len(winners(kept(case), unseen(case))) > 0


@truth("With it, {n} unseen cards would make you ready")
def chow_helps(case, n):
    pool = unseen(case)
    return n == max(readiers(hand, pool) for hand in chows(case))


@truth("It doesn't make you ready, and costs you a draw")
def chow_is_not_enough(case):
    return not widest(case)


@truth("Leaves you waiting for {ranks}, with {n} such card unseen")
def waits(case, ranks, n):
    labels = tuple(map(rank_label, waited_ranks(case)))
    return (ranks, n) == (labels, len(winners(kept(case), unseen(case))))


@truth("{cards} would give you a straight flush")
def waits_for_a_flush(case, cards):
    suits = {card.suit for card in kept(case)}
    return {*cards} == {card for card in winners(kept(case), unseen(case)) if {card.suit} == suits}


@truth("Every card that you would wait for has gone")
def waits_in_vain(case):
    return waited_ranks(case) and not winners(kept(case), unseen(case))


@truth("{n} unseen card would then make you ready")
def nears(case, n):
    return not winners(kept(case), unseen(case)) and n == readiers(kept(case), unseen(case))


@truth("It keeps {n} cards of one suit")
def keeps_a_suit(case, n):
    return n == max(Counter(card.suit for card in kept(case)).values())


@truth("It throws away a winning hand")
def spurns_a_win(case):
    return wins(case.round.hands[case.seat])


@truth("{who} chowed {cards}, and may be waiting close by")
def is_close(case, who, cards):
    chowed = case.round.hands[who.seat].known_to(case.seat)
    return {*cards} == {card for card in chowed if abs(card.rank - case.move.card.rank) in (1, 2)}


@truth("Nobody won on {cards}, so that rank is safer")
def is_safer(case, cards):
    return {*cards} == {card for card in case.real.discards if card.rank == case.move.card.rank}


@truth("That rank fits {n} of the ten straights, so others may want it")
def is_central(case, n):
    card = case.move.card
    return n == sum(bool({card.rank, card.number} & {*range(low, low + 5)}) for low in range(1, 11))
