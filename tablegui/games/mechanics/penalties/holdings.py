"""Hands as four holdings, one for each suit, for the fastest playouts.

A holding is the ranks held, as the bits of a small number, and a card is a holding of one. Hence
`card - 1` holds the cards below a card, and a card beats a holding if it is the greater number.
Small numbers can index tables, and Python adds and compares them faster than it masks large ones.
"""

from collections.abc import Iterable
from struct import Struct
from typing import Final

from tablegui.core.pieces import DECK, RANKS, SUITS, Card

# The four holdings, by suit.
Holdings = list[int]
# A suit, and a card of it.
Pick = tuple[int, int]

CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
EACH_SUIT = (CLUBS, DIAMONDS, HEARTS, SPADES)
WHOLE_SUIT = (1 << len(RANKS)) - 1

# Every table holds these same objects, and so stays in the processor's cache.
CARDS = [1 << place for place in range(len(RANKS))]

_HOLDINGS = range(1, WHOLE_SUIT + 1)
# By holding: its size, and its highest and lowest card or 0.
COUNT = [0, *(holding.bit_count() for holding in _HOLDINGS)]
TOP = [0, *(CARDS[holding.bit_length() - 1] for holding in _HOLDINGS)]
LOW = [0, *(TOP[holding & -holding] for holding in _HOLDINGS)]


def pick_of(card: Card) -> Pick:
    return SUITS.index(card.suit), 1 << card.rank - RANKS[0]


def card_of(pick: Pick) -> Card:
    suit, card = pick
    return Card(RANKS[card.bit_length() - 1], SUITS[suit])


# A packed hand is one number, the sum of its cards', with two bytes to each holding.
PACKED = {card_of((suit, card)): card << 16 * suit for suit, card in map(pick_of, DECK)}
_holdings_in = Struct(">4H").unpack


def packed(cards: Iterable[Card]) -> int:
    """Face-down cards are left out."""
    return sum([PACKED.get(card, 0) for card in cards])


def unpacked(hand: int) -> Holdings:
    spades, hearts, diamonds, clubs = _holdings_in(hand.to_bytes(8))
    return [clubs, diamonds, hearts, spades]


def hand_of(cards: Iterable[Card]) -> Holdings:
    return unpacked(packed(cards))
