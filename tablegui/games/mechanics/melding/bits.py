"""Sets of cards as the bits of a number: one lane for each suit, aces low.

Not the order of `card_bits`: here a shift finds a card's neighbours in a run, and the gap between
lanes keeps a king from touching the next suit's ace.
"""

from collections.abc import Iterable

from tablegui.core.pieces import DECK, Card
from tablegui.games.mechanics.card_bits import each_bit

LANE = 16
ONE_SUIT = (1 << 13) - 1
ACES = sum(1 << LANE * suit for suit in range(4))

BIT = {card: 1 << LANE * (card.suit - 1) + card.number - 1 for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
ALL_CARDS = sum(CARD)


def bits_of(cards: Iterable[Card]) -> int:
    """Cards that lie face down, and jokers, are left out."""
    return sum([BIT.get(card, 0) for card in cards])


def cards_of(bits: int) -> tuple[Card, ...]:
    """The cards in the order that a move names them."""
    return tuple(sorted([CARD[bit] for bit in each_bit(bits)]))


def same_rank(card: int) -> int:
    """All four cards of this card's rank."""
    return ACES << (card.bit_length() - 1) % LANE


def beside(cards: int) -> int:
    """The cards one above and one below these in their suits."""
    return (cards << 1 | cards >> 1) & ALL_CARDS
