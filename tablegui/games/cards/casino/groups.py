"""Which cards can be gathered into groups that each add up to one number."""

from collections.abc import Sequence
from functools import lru_cache

from tablegui.core.pieces import DECK, KING, TEN, Card
from tablegui.games.mechanics.card_bits import CARD_OF, bits_of, cards_of, each_bit

# By a card's bit length, its number.
NUMBER = [0, *(card.number for card in CARD_OF.values())]
# By number, the cards that have it, and those that have no more.
OF_NUMBER = [bits_of(c for c in DECK if c.number == number) for number in range(KING + 1)]
UP_TO = [sum(OF_NUMBER[: number + 1]) for number in range(TEN + 1)]
_CACHED = 1 << 15


def is_face(card: Card) -> bool:
    return card.number > TEN


def total(cards: Sequence[Card]) -> int:
    return sum(card.number for card in cards)


@lru_cache(maxsize=_CACHED)
def sums_in(cards: int) -> int:
    """A bit for each number that some of the number cards add up to, 0 included."""
    sums = 1
    for card in each_bit(cards & UP_TO[TEN]):
        sums |= sums << NUMBER[card.bit_length()]
    return sums


def gather(cards: int, value: int) -> tuple[int, ...]:
    """Every choice of the cards that splits into groups worth `value`, the largest first."""
    return _gatherings(cards & UP_TO[value], value)


@lru_cache(maxsize=_CACHED)
def _gatherings(cards: int, value: int) -> tuple[int, ...]:
    partial = [(0, value)]
    for card in each_bit(cards):
        number = NUMBER[card.bit_length()]
        partial += [(group | card, room - number) for group, room in partial if number <= room]
    unions = {0}
    for group in [group for group, room in partial if not room]:
        unions |= {union | group for union in unions if not union & group}
    unions.remove(0)
    return tuple(sorted(unions, key=_listed) if len(unions) > 1 else unions)


@lru_cache(maxsize=_CACHED)
def _listed(cards: int) -> tuple[int, tuple[Card, ...]]:
    """Of equally many, those with the lower top card come first."""
    return -cards.bit_count(), cards_of(cards)[::-1]


def splits(cards: Sequence[Card], value: int) -> bool:
    """Whether all the cards, or none, form groups worth `value`."""
    return not cards or bits_of(cards) in gather(bits_of(cards), value)
