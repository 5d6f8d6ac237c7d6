"""Hands that are paid for as they are dealt, with no rows compared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import ACE, RANKS, Card
from tablegui.games.cards.chinese_poker.rows import Rows


@dataclass(frozen=True)
class Special:
    name: Message
    points: int


DRAGON = Special(msg("Dragon"), 36)
THREE_STRAIGHTS = Special(msg("Three straights"), 4)
SIX_PAIRS = Special(msg("Six pairs"), 4)
THREE_FLUSHES = Special(msg("Three flushes"), 3)

# How rows of 3, 5 and 5 can fall into suits.
_FLUSH_SHAPES = ([3, 5, 5], [5, 8], [3, 10], [13])


def is_dragon(hand: Sequence[Card]) -> bool:
    return len({card.rank for card in hand}) == len(RANKS)


def special_of(hand: Sequence[Card]) -> tuple[Special, Rows] | None:
    """The dearest special that the hand makes, and rows that show it."""
    cards = sorted(hand)
    if is_dragon(hand):
        return DRAGON, _in_rows(cards)
    if rows := _three_straights(cards):
        return THREE_STRAIGHTS, rows
    ranks = Counter(card.rank for card in hand)
    if sum(count // 2 for count in ranks.values()) == len(hand) // 2:
        return SIX_PAIRS, _in_rows(sorted(cards, key=lambda card: ranks[card.rank] % 2 == 0))
    suits = Counter(card.suit for card in hand)
    if sorted(suits.values()) in _FLUSH_SHAPES:
        by_suit = sorted(cards, key=lambda card: (suits[card.suit] % 5 == 0, card.suit))
        return THREE_FLUSHES, _in_rows(by_suit)
    return None


def _in_rows(cards: list[Card]) -> Rows:
    return tuple(cards[:3]), tuple(cards[3:8]), tuple(cards[8:])


def _runs(length: int) -> list[tuple[int, ...]]:
    order = (ACE, *RANKS)
    return [order[low : low + length] for low in range(len(order) - length + 1)]


def _three_straights(cards: list[Card]) -> Rows | None:
    ranks = [card.rank for card in cards]
    for middle, back in combinations_with_replacement(_runs(5), 2):
        for front in _runs(3):
            if sorted(wanted := front + middle + back) == ranks:
                left = cards.copy()
                return _in_rows([left.pop([c.rank for c in left].index(rank)) for rank in wanted])
    return None
