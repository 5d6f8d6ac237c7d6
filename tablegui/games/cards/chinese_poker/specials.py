"""Hands that are paid for as they are dealt, with no rows compared."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import ACE, JACK, RANKS, SUITS, Card
from tablegui.games.cards.chinese_poker.rows import Rows


@dataclass(frozen=True)
class Special:
    name: Message
    points: int


PURE_DRAGON = Special(msg("Pure dragon"), 108)
DRAGON = Special(msg("Dragon"), 36)
ALL_ROYAL = Special(msg("All royal"), 24)
THREE_STRAIGHT_FLUSHES = Special(msg("Three straight flushes"), 22)
THREE_QUADS = Special(msg("Three quads"), 20)
ALL_HIGH = Special(msg("All high"), 15)
ALL_LOW = Special(msg("All low"), 12)
ONE_COLOUR = Special(msg("One colour"), 10)
FOUR_TRIPS = Special(msg("Four trips"), 6)
FIVE_PAIRS_AND_TRIPS = Special(msg("Five pairs and trips"), 5)
THREE_STRAIGHTS = Special(msg("Three straights"), 4)
SIX_PAIRS = Special(msg("Six pairs"), 4)
THREE_FLUSHES = Special(msg("Three flushes"), 3)

# These are declared for their holder, and can't be declined.
DRAGONS = (PURE_DRAGON, DRAGON)
USUAL_SPECIALS = (DRAGON, THREE_STRAIGHTS, SIX_PAIRS, THREE_FLUSHES)

# How rows of 3, 5 and 5 can fall into suits.
_FLUSH_SHAPES = ([3, 5, 5], [5, 8], [3, 10], [13])
_EIGHT = 8

# Of thirteen sorted cards: an order that shows the special hand, if they make it.
_Finder = Callable[[list[Card]], list[Card] | None]


def is_dragon(hand: Sequence[Card]) -> bool:
    return len({card.rank for card in hand}) == len(RANKS)


def special_of(hand: Sequence[Card], played: Collection[Special]) -> tuple[Special, Rows] | None:
    """The dearest that the hand makes of those that are played, and rows that show it."""
    cards = sorted(hand)
    for special, find in _FINDERS.items():
        if special in played and (laid := find(cards)):
            return special, (tuple(laid[:3]), tuple(laid[3:8]), tuple(laid[8:]))
    return None


def _dragon(cards: list[Card]) -> list[Card] | None:
    return cards if is_dragon(cards) else None


def _one_suit(cards: list[Card]) -> list[Card] | None:
    return cards if len({card.suit for card in cards}) == 1 else None


def _one_colour(cards: list[Card]) -> list[Card] | None:
    return cards if len({card.suit.red for card in cards}) == 1 else None


def _within(lowest: int, highest: int) -> _Finder:
    return lambda cards: cards if lowest <= cards[0].rank and cards[-1].rank <= highest else None


def _sets(size: int, wanted: int) -> _Finder:
    """Quads are two pairs, or trips and an odd card."""

    def find(cards: list[Card]) -> list[Card] | None:
        ranks = Counter(card.rank for card in cards)
        if sum(count // size for count in ranks.values()) != wanted:
            return None
        # The odd card goes where it splits the fewest sets between rows.
        odd_last = sorted(cards, key=lambda card: ranks[card.rank] % size != 0)
        return odd_last[::-1] if size == 2 else odd_last

    return find


def _five_pairs_and_trips(cards: list[Card]) -> list[Card] | None:
    laid = _sets(2, 6)(cards)
    return laid if laid and laid[0].rank == laid[2].rank else None


def _three_flushes(cards: list[Card]) -> list[Card] | None:
    suits = Counter(card.suit for card in cards)
    if sorted(suits.values()) not in _FLUSH_SHAPES:
        return None
    return sorted(cards, key=lambda card: (suits[card.suit] % 5 == 0, card.suit))


def _runs(length: int) -> list[tuple[int, ...]]:
    order = (ACE, *RANKS)
    return [order[low : low + length] for low in range(len(order) - length + 1)]


def _three_straights(cards: list[Card]) -> list[Card] | None:
    ranks = [card.rank for card in cards]
    for middle, back in combinations_with_replacement(_runs(5), 2):
        for front in _runs(3):
            if sorted(wanted := front + middle + back) == ranks:
                left = cards.copy()
                return [left.pop([c.rank for c in left].index(rank)) for rank in wanted]
    return None


def _three_straight_flushes(cards: list[Card]) -> list[Card] | None:
    def held(length: int) -> list[list[Card]]:
        runs = ([Card(rank, suit) for rank in run] for run in _runs(length) for suit in SUITS)
        return [run for run in runs if all(card in cards for card in run)]

    for middle, back in combinations(held(5), 2):
        for front in held(3):
            if sorted(laid := front + middle + back) == cards:
                return laid
    return None


# The dearest first.
_FINDERS: dict[Special, _Finder] = {
    PURE_DRAGON: _one_suit,
    DRAGON: _dragon,
    ALL_ROYAL: _within(JACK, ACE),
    THREE_STRAIGHT_FLUSHES: _three_straight_flushes,
    THREE_QUADS: _sets(4, 3),
    ALL_HIGH: _within(_EIGHT, ACE),
    ALL_LOW: _within(2, _EIGHT),
    ONE_COLOUR: _one_colour,
    FOUR_TRIPS: _sets(3, 4),
    FIVE_PAIRS_AND_TRIPS: _five_pairs_and_trips,
    THREE_STRAIGHTS: _three_straights,
    SIX_PAIRS: _sets(2, 6),
    THREE_FLUSHES: _three_flushes,
}
ALL_SPECIALS = tuple(_FINDERS)
