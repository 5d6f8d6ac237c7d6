"""Sets of cards as integers: 13 bits a suit, from the ace up to the king."""

from collections.abc import Iterable
from functools import cache

from tablegui.core.pieces import DECK, Card
from tablegui.games.mechanics.card_bits import each_bit

SEVEN = 7
SUIT_SIZE = 13
WHOLE_SUIT = (1 << SUIT_SIZE) - 1
SHIFTS = tuple(range(0, len(DECK), SUIT_SIZE))

BIT = {card: 1 << (SHIFTS[card.suit - 1] + card.number - 1) for card in DECK}
CARD_OF = {bit: card for card, bit in BIT.items()}


def bits_of(cards: Iterable[Card]) -> int:
    """Those that are face down count for nothing."""
    return sum(BIT.get(card, 0) for card in cards)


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


@cache
def road_to(card: Card) -> int:
    """The cards that must be laid before this one."""
    numbers = range(SEVEN, card.number, 1 if card.number > SEVEN else -1)
    return bits_of(each for each in DECK if each.suit == card.suit and each.number in numbers)


def outermost(cards: int) -> int:
    """Of each run, the card that is furthest from its seven."""
    return cards & ~((cards & _HIGH) >> 1 | (cards & _LOW) << 1)


@cache
def _suit_points(suit: int) -> int:
    return sum(bit.bit_length() for bit in each_bit(suit))


def points(cards: int) -> int:
    """Their numbers, added up."""
    total = 0
    while cards:
        total += _suit_points(cards & WHOLE_SUIT)
        cards >>= SUIT_SIZE
    return total
