"""Sets of cards as the bits of a number, from the lowest 3 in bit 0 to the highest 2 in bit 51.

A rank's place runs from 0 for the 3s to 12 for the 2s, and owns four bits.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, product

from tablegui.core.pieces import RANKS, SUITS, Card, Suit
from tablegui.games.mechanics.card_bits import each_bit

CardSet = int
# How many cards there are of each rank, in that rank's four bits.
Counts = int

ACES, TWOS = 11, 12

RANK_AT = (*RANKS[1:], RANKS[0])
# The lowest bit of every rank, which is also the whole of the lowest suit.
EVERY_RANK = sum(1 << 4 * place for place in range(TWOS + 1))
WHOLE_SUITS = tuple(EVERY_RANK << suit for suit in range(4))
EVERY_CARD = 15 * EVERY_RANK
_ODD_SUITS, _LOW_SUITS = 5 * EVERY_RANK, 3 * EVERY_RANK
# By a count, what carries it into a rank's top bit.
_CARRIES = [(8 - count) * EVERY_RANK for count in range(5)]
_ALL_TWOS = 15 << 4 * TWOS
_LOW_RANKS = (1 << 4 * 6) - 1


class Ranking:
    """Which card each bit stands for. The order of the suits is told here and nowhere else."""

    def __init__(self, suits: Sequence[Suit]) -> None:
        self.suits = suits
        self._cards = tuple(Card(rank, suit) for rank in RANK_AT for suit in suits)
        self._bits = {card: 1 << index for index, card in enumerate(self._cards)}

    def bit(self, card: Card) -> CardSet:
        """A face-down card has none."""
        return self._bits.get(card, 0)

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        return sum([self._bits.get(card, 0) for card in cards])

    def cards_of(self, cards: CardSet) -> tuple[Card, ...]:
        return tuple([self._cards[card.bit_length() - 1] for card in each_bit(cards)])

    def best(self, cards: CardSet) -> Card:
        return self._cards[cards.bit_length() - 1]


USUAL_RANKING = Ranking(SUITS)


def lowest(cards: CardSet) -> CardSet:
    return cards & -cards


def highest(cards: CardSet) -> CardSet:
    return 1 << cards.bit_length() - 1


def top_place(cards: CardSet) -> int:
    return (cards.bit_length() - 1) // 4


def of_rank(cards: CardSet, place: int) -> CardSet:
    return cards & 15 << 4 * place


def counts_of(cards: CardSet) -> Counts:
    pairs = cards - (cards >> 1 & _ODD_SUITS)
    return (pairs & _LOW_SUITS) + (pairs >> 2 & _LOW_SUITS)


def at_least(counts: Counts, count: int) -> CardSet:
    """The lowest bit of each rank of which there are at least so many cards."""
    return (counts + _CARRIES[count]) >> 3 & EVERY_RANK


def ranks_held(cards: CardSet, count: int = 1) -> CardSet:
    return at_least(counts_of(cards), count)


@cache
def _places(ranks: CardSet) -> tuple[int, ...]:
    return tuple(top_place(bit) for bit in each_bit(ranks))


def places_held(cards: CardSet, count: int = 1) -> tuple[int, ...]:
    return _places(ranks_held(cards, count))


def lowest_of_each_rank(cards: CardSet) -> CardSet:
    # Taking 1 from a rank clears its lowest card. The top suit keeps an empty rank from borrowing.
    filled = cards | WHOLE_SUITS[-1]
    return cards & ~(filled - EVERY_RANK)


def whole_ranks(places: Iterable[int]) -> CardSet:
    return sum([15 << 4 * place for place in places])


def lone_cards(hand: CardSet) -> CardSet:
    """The cards that have no other of their rank, and the 2s, unless they are all four."""
    lone = hand & ~(15 * ranks_held(hand, 2))
    # Each 2 can win a lead of its own.
    return lone if hand & _ALL_TWOS == _ALL_TWOS else lone | hand & _ALL_TWOS


@lru_cache(maxsize=1 << 12)
def _apart(cards: CardSet) -> tuple[CardSet, ...]:
    return tuple(each_bit(cards))


def apart(cards: CardSet) -> list[CardSet]:
    """Each card as a set of its own, lowest first. In halves, few sets need remembering."""
    return [*_apart(cards & _LOW_RANKS), *_apart(cards & ~_LOW_RANKS)]


def in_one_suit(cards: CardSet) -> bool:
    return cards & WHOLE_SUITS[(cards.bit_length() - 1) % 4] == cards


@cache
def _subsets(same_rank: CardSet, count: int) -> tuple[CardSet, ...]:
    return tuple(map(sum, combinations(each_bit(same_rank), count)))


def ways_to_take(hand: CardSet, places: Iterable[int], count: int, every: bool) -> list[CardSet]:
    """So many cards of each rank, which the hand holds: in every choice of suits, or the lowest."""
    choices = [_subsets(hand & 15 << 4 * place, count) for place in places]
    if every:
        return list(map(sum, product(*choices)))
    return [sum([choice[0] for choice in choices])]
