"""Sets of cards held as the bits of a number: 13 a suit, from the 2 up to the ace, then jokers."""

from collections.abc import Iterable, Iterator

from tablegui.core.pieces import BIG_JOKER, DECK, LITTLE_JOKER, RANKS, SUITS, Card

_IN_ORDER = (*(Card(rank, suit) for suit in SUITS for rank in RANKS), BIG_JOKER, LITTLE_JOKER)
BIT = {card: 1 << index for index, card in enumerate(_IN_ORDER)}
CARD_OF = {bit: card for card, bit in BIT.items()}


def bits_of(cards: Iterable[Card]) -> int:
    """Those that are face down count for nothing."""
    return sum([BIT.get(card, 0) for card in cards])


def cards_of(bits: int) -> tuple[Card, ...]:
    """As cards sort, which is by rank."""
    return tuple(sorted([CARD_OF[bit] for bit in each_bit(bits)]))


OF_SUIT = {suit: bits_of(card for card in DECK if card.suit == suit) for suit in SUITS}
OF_RANK = {rank: bits_of(card for card in DECK if card.rank == rank) for rank in RANKS}
# By the length of a card's bit, which is quicker to look up than the bit: the whole of its suit.
SUIT_AT = (0, *(OF_SUIT.get(card.suit, 0) for card in _IN_ORDER))


def each_bit(bits: int) -> Iterator[int]:
    """Each member as a set of its own, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
