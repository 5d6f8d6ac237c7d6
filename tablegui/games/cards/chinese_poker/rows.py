"""How strong a row of three or five cards is, and what it is called."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import ACE, KING, SPADES, Card, rank_label

FRONT, MIDDLE, BACK = ROWS = range(3)
ROW_SIZES = (3, 5, 5)
ROW_NAMES = (cmsg("row", "Front"), cmsg("row", "Middle"), cmsg("row", "Back"))

Row = tuple[Card, ...]
Rows = tuple[Row, ...]


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


KIND_NAMES = {
    Kind.HIGH_CARD: cmsg("row", "High card"),
    Kind.PAIR: cmsg("row", "Pair"),
    Kind.TWO_PAIR: cmsg("row", "Two pair"),
    Kind.TRIPS: cmsg("row", "Trips"),
    Kind.STRAIGHT: cmsg("row", "Straight"),
    Kind.FLUSH: cmsg("row", "Flush"),
    Kind.FULL_HOUSE: cmsg("row", "Full house"),
    Kind.QUADS: cmsg("row", "Quads"),
    Kind.STRAIGHT_FLUSH: cmsg("row", "Straight flush"),
}
# In English "As" would read as a word.
_OF_ACES = {Kind.PAIR: cmsg("row", "Pair of aces"), Kind.TRIPS: cmsg("row", "Three aces")}

# By the two largest sets of equal rank.
_KINDS_BY_SETS = {
    (2, 1): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3, 1): Kind.TRIPS,
    (3, 2): Kind.FULL_HOUSE,
    (4, 1): Kind.QUADS,
}
_WHEEL = (2, 3, 4, 5, ACE)
_FULL_ROW = 5
_RANK_BITS = 4


def _packed(kind: Kind, ranks: Sequence[int]) -> int:
    """The kind, then five ranks in the order they count. A short row's missing ranks are lowest."""
    value = int(kind)
    for rank in (*ranks, *[0] * (_FULL_ROW - len(ranks))):
        value = value << _RANK_BITS | rank
    return value


_ROYAL_FLUSH = _packed(Kind.STRAIGHT_FLUSH, [ACE])


def strength(row: Sequence[Card], wheel_second: bool) -> int:
    """A number that orders all rows, of any size. The row must be sorted."""
    ranks, suits = zip(*row, strict=True)
    value = _strength(ranks, suits.count(suits[0]) == _FULL_ROW, wheel_second)
    return value + 1 if value == _ROYAL_FLUSH and suits[0] == SPADES else value


@cache
def _strength(ranks: tuple[int, ...], flush: bool, wheel_second: bool) -> int:
    straight = Kind.STRAIGHT_FLUSH if flush else Kind.STRAIGHT
    if ranks == _WHEEL:
        return _packed(straight, [KING, 1] if wheel_second else [5])
    if len(set(ranks)) == _FULL_ROW == ranks[-1] - ranks[0] + 1:
        return _packed(straight, ranks[-1:])
    counting = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    largest, second, *_ = *sorted(map(ranks.count, set(ranks)), reverse=True), 1
    plain = Kind.FLUSH if flush else Kind.HIGH_CARD
    return _packed(_KINDS_BY_SETS.get((largest, second), plain), counting)


def strengths(rows: Rows, wheel_second: bool) -> tuple[int, ...]:
    return tuple([strength(row, wheel_second) for row in rows])


def kind_of(value: int) -> Kind:
    return Kind(value >> _RANK_BITS * _FULL_ROW)


def rank_at(value: int, position: int) -> int:
    """One of a strength's ranks, from the one that counts most."""
    return value >> _RANK_BITS * (_FULL_ROW - 1 - position) & (1 << _RANK_BITS) - 1


def split(cards: Sequence[Card]) -> Rows:
    """Thirteen cards as front, middle and back, each sorted."""
    return tuple(tuple(sorted(row)) for row in (cards[:3], cards[3:8], cards[8:]))


def for_show(row: Sequence[Card]) -> Row:
    """The row as people lay it: sets first, then high to low, with a wheel's ace last."""
    ranks = sorted(card.rank for card in row)
    if tuple(ranks) == _WHEEL:
        return tuple(sorted(row, key=lambda card: -card.number))
    return tuple(sorted(row, key=lambda card: (ranks.count(card.rank), card), reverse=True))


def row_name(row: Sequence[Card]) -> Message:
    value = strength(sorted(row), wheel_second=False)
    kind, rank = kind_of(value), rank_label(rank_at(value, 0))
    if kind is Kind.HIGH_CARD:
        return cmsg("row", "{rank} high", rank=rank)
    if rank_at(value, 0) == ACE and kind in _OF_ACES:
        return _OF_ACES[kind]
    if kind is Kind.PAIR:
        return cmsg("row", "Pair of {rank}s", rank=rank)
    if kind is Kind.TRIPS:
        return cmsg("row", "Three {rank}s", rank=rank)
    return KIND_NAMES[kind]
