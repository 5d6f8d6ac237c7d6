"""Sets of cards as integers: 13 bits a suit, from the ace up to the king."""

from collections.abc import Iterable

from tablegui.core.pieces import DECK, Card

SEVEN = 7
SUIT_SIZE = 13
WHOLE_SUIT = (1 << SUIT_SIZE) - 1
SHIFTS = tuple(range(0, len(DECK), SUIT_SIZE))

BIT = {card: 1 << (SHIFTS[card.suit - 1] + card.number - 1) for card in DECK}
CARD_OF = {bit: card for card, bit in BIT.items()}


def bits_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


_SEVENS = bits_of(card for card in DECK if card.number == SEVEN)
_HIGH = bits_of(card for card in DECK if card.number > SEVEN)
_LOW = bits_of(card for card in DECK if card.number < SEVEN)


def openings(laid: int) -> int:
    """The cards that fit the layout."""
    return ((laid << 1 & _HIGH) | (laid >> 1 & _LOW) | _SEVENS) & ~laid


def reach(laid: int, cards: int) -> int:
    """The layout once all that can be has been played of these cards."""
    while fitting := openings(laid) & cards:
        laid |= fitting
    return laid
