"""Sets of cards as the bits of an integer, for fast playouts. A card is a set of one.

Four bits make a rank, so a higher bit is never a lower card. Hence `card - 1` holds the cards
below a card, and `-card` that card and all above it.
"""

from collections.abc import Iterable

from tablegui.core.pieces import BIG_JOKER, DECK, LITTLE_JOKER, SUITS, Card, Suit

BIT = {
    card: 1 << 4 * (card.rank - 2) + max(0, card.suit - 1)
    for card in (*DECK, LITTLE_JOKER, BIG_JOKER)
}
CARD_OF = {bit: card for card, bit in BIT.items()}


def set_of(cards: Iterable[Card]) -> int:
    """Face-down cards are left out."""
    return sum([BIT.get(card, 0) for card in cards])


SUIT_SET = {suit: set_of(card for card in DECK if card.suit == suit) for suit in Suit}
SUIT_SETS = tuple(SUIT_SET[suit] for suit in SUITS)
JOKERS = set_of([LITTLE_JOKER, BIG_JOKER])
# Indexed by a card's `bit_length`; a joker has no suit.
SUIT_AT = (0, *(SUIT_SETS * 13), *[0] * 8)


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def over(cards: int) -> int:
    """Everything above the highest of the cards."""
    return -1 << cards.bit_length()


def masters(held: int, out: int) -> int:
    """The cards that are higher than any still out in their suit."""
    tops = 0
    for suit in SUIT_SETS:
        tops |= held & suit & -1 << (out & suit).bit_length()
    return tops
