"""Melds by brute force from the rules, sharing nothing with the solver."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from tablegui.core.pieces import DECK


def crowded_hand(rng, size):
    """Cards from a few neighbouring ranks, or from any number, so that melds often compete."""
    first, count = rng.randrange(13), rng.randint(4, 13)
    return rng.sample([card for card in DECK if (card.number - first) % 13 < count], size)


class Melding(NamedTuple):
    """Hands and melds are frozen sets of cards, and a table is a tuple of melds."""

    high_aces: bool = False
    sevens: bool = False

    def is_meld(self, cards):
        if len(cards) < 3 and not (self.sevens and any(card.rank == 7 for card in cards)):
            return False
        if len({card.rank for card in cards}) == 1:
            return True
        orders = [[card.number for card in cards]] + self.high_aces * [[c.rank for c in cards]]
        in_a_row = any(max(ranks) - min(ranks) == len(cards) - 1 for ranks in orders)
        return in_a_row and len({card.suit for card in cards}) == 1

    def points(self, cards):
        return sum(20 if self.sevens and card.rank == 7 else min(card.number, 10) for card in cards)

    def unmelded(self, hand, table=()):
        return min(map(self.points, self.leftovers(hand, table)))

    def leftovers(self, hand, table=()):
        """Every set of cards that melding and laying off could leave."""
        return _leftovers(self, frozenset(hand), table)


@cache
def _growths(melding, meld, kin):
    subsets = (each for size in range(len(kin) + 1) for each in combinations(kin, size))
    return [frozenset(each) for each in subsets if melding.is_meld(meld.union(each))]


def growths(melding, meld, hand):
    """The sets of cards from the hand that make a meld with these."""
    one = min(meld)
    by_rank = frozenset(card for card in hand if card.rank == one.rank)
    by_suit = frozenset(card for card in hand if card.suit == one.suit)
    return {*_growths(melding, meld, by_rank), *_growths(melding, meld, by_suit)}


@cache
def _leftovers(melding, hand, table):
    if table:
        rests = (hand - cards for cards in growths(melding, table[0], hand))
        return {left for rest in rests for left in _leftovers(melding, rest, table[1:])}
    if not hand:
        return {hand}
    first = frozenset([min(hand)])
    found = {left | first for left in _leftovers(melding, hand - first, ())}
    for cards in growths(melding, first, hand - first):
        found |= _leftovers(melding, hand - first - cards, ())
    return found
