"""How the rows of Sevens grow and what each card costs, under the options in force."""

from functools import cache
from typing import NamedTuple

from tablegui.core.pieces import ACE, DECK, RANKS, SPADES, Card, Suit
from tablegui.games.mechanics.card_bits import BIT, OF_RANK, SUIT_AT, bits_of, each_bit

SEVEN = 7
SEVENS = OF_RANK[SEVEN]
ALL_CARDS = bits_of(DECK)
SUIT_SIZE = len(RANKS)
_ONE_SUIT = (1 << SUIT_SIZE) - 1
_ACE_TO_TWO = SUIT_SIZE - 1


class Terms(NamedTuple):
    doubling: bool = True
    # A face-down card costs 1, rather than its number.
    by_cards: bool = False
    first_suit: Suit = SPADES
    ace_high: bool = False
    closing: bool = False
    all_down: bool = False


class Rows:
    """A card is its bit. Each suit's row has two sides, which run outward from its seven."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.opener = BIT[Card(SEVEN, terms.first_suit)]
        self.number = {BIT[card]: card.rank if terms.ace_high else card.number for card in DECK}
        self.cost = {card: 1 if terms.by_cards else each for card, each in self.number.items()}
        # By card: those that must be laid before it, and those that wait for it.
        self.road = {card: self._road_to(card) for card in self.number}
        self.beyond = {
            card: sum(later for later, road in self.road.items() if road & card)
            for card in self.number
        }
        # The cards that close their suit.
        self.ends = sum(card for card in self.number if terms.closing and not self.beyond[card])
        self._high = sum(card for card, number in self.number.items() if number > SEVEN)
        self._low_aces = 0 if terms.ace_high else OF_RANK[ACE]
        self._low = ALL_CARDS & ~(self._high | self._low_aces | SEVENS)
        # By the length of a card's bit: itself, and those that take its place among what fits.
        self.turnover = [0, *(card | self.next_to(card) for card in each_bit(ALL_CARDS))]
        self._suit_costs = [0]
        for card in each_bit(_ONE_SUIT):
            self._suit_costs += [cost + self.cost[card] for cost in self._suit_costs]

    def _road_to(self, card: int) -> int:
        number = self.number[card]
        before = range(SEVEN, number, 1 if number > SEVEN else -1)
        return sum(each for each in each_bit(suit_of(card)) if self.number[each] in before)

    def fitting(self, laid: int) -> int:
        if not laid & self.opener:
            return self.opener
        return (SEVENS | self.next_to(laid)) & ~laid & ~self.shut_out(laid)

    def next_to(self, cards: int) -> int:
        """Those that come straight after these."""
        return (
            cards << 1 & self._high | cards >> 1 & self._low | cards << _ACE_TO_TWO & self._low_aces
        )

    def shut_out(self, laid: int) -> int:
        """What is left of the suits that are closed."""
        return sum(map(suit_of, each_bit(laid & self.ends))) & ~laid

    def cut_off(self, lost: int) -> int:
        """These cards, and all that wait for them."""
        for card in each_bit(lost):
            lost |= self.beyond[card]
        return lost

    def reach(self, laid: int, cards: int) -> int:
        """The layout with all of these cards that need no others."""
        while more := (SEVENS | self.next_to(laid)) & cards & ~laid:
            laid |= more
        return laid

    def outermost(self, cards: int) -> int:
        """Of each run, the card that is furthest from its seven."""
        followed = (cards & self._high) >> 1 | (cards & self._low) << 1
        return cards & ~(followed | (cards & self._low_aces) >> _ACE_TO_TWO)

    def cost_of(self, cards: int) -> int:
        total = 0
        while cards:
            total += self._suit_costs[cards & _ONE_SUIT]
            cards >>= SUIT_SIZE
        return total


def suit_of(card: int) -> int:
    return SUIT_AT[card.bit_length()]


def shift_of(card: int) -> int:
    """How far it is from the same card in clubs."""
    return (card.bit_length() - 1) // SUIT_SIZE * SUIT_SIZE


rows_for = cache(Rows)
