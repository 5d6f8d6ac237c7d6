"""Hands as four holdings, one for each suit.

A holding is the ranks held, as the bits of a small number, and a card is a holding of one. Hence
`card - 1` holds the cards below a card, and a card beats a holding if it is the greater number.
Small numbers can index tables, and Python adds and compares them faster than it masks large ones.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from struct import Struct
from typing import Final, TypeVar

from tablegui.core.pieces import BIG_JOKER, DECK, LITTLE_JOKER, RANKS, SUITS, Card, Suit

Worth = TypeVar("Worth", int, float)

# The four holdings, by suit.
Holdings = list[int]
# A suit, and a card of it.
Pick = tuple[int, int]

CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
NO_SUIT: Final = -1
EACH_SUIT = (CLUBS, DIAMONDS, HEARTS, SPADES)
WHOLE_SUIT = (1 << len(RANKS)) - 1

# The jokers rank above the ace of whichever suit they go with. On their own they go with clubs.
_RANKS = (*RANKS, LITTLE_JOKER.rank, BIG_JOKER.rank)
# Every table holds these same objects, and so stays in the processor's cache.
CARDS = [1 << place for place in range(len(_RANKS))]
LITTLE, BIG = CARDS[-2:]
JOKERS = LITTLE + BIG

# By holding: its size, and its highest and lowest card or 0. Each higher card doubles the tables.
COUNT, TOP, LOW = [0], [0], [0]
for _card in CARDS:
    COUNT += [count + 1 for count in COUNT]
    TOP += [_card] * len(TOP)
    LOW += [_card, *LOW[1:]]


def above(holding: int) -> int:
    """Every card that beats it."""
    return -1 << holding.bit_length()


@cache
def cards_in(holding: int) -> tuple[int, ...]:
    return tuple(card for card in CARDS if card & holding)


def by_holding(by_rank: Mapping[int, Worth]) -> list[Worth]:
    """For each holding without jokers, the sum of what its ranks are worth."""
    worths: list[Worth] = [0]
    for rank in RANKS:
        worths += [each + by_rank[rank] for each in worths]
    return worths


def picks_in(hand: Holdings) -> list[Pick]:
    return [(suit, card) for suit in EACH_SUIT for card in cards_in(hand[suit])]


def suit_index(suit: Suit) -> int:
    return SUITS.index(suit) if suit else NO_SUIT


@cache
def pick_of(card: Card) -> Pick:
    return CLUBS if card.joker else SUITS.index(card.suit), CARDS[_RANKS.index(card.rank)]


def card_of(pick: Pick) -> Card:
    suit, card = pick
    return Card(_RANKS[card.bit_length() - 1], Suit.NONE if card & JOKERS else SUITS[suit])


# A packed hand is one number, the sum of its cards', with two bytes to each holding.
_PICKS = [pick_of(card) for card in (*DECK, LITTLE_JOKER, BIG_JOKER)]
PACKED = {card_of((suit, card)): card << 16 * suit for suit, card in _PICKS}
PICK_OF_PACKED = {piece: pick_of(card) for card, piece in PACKED.items()}
_holdings_in = Struct(">4H").unpack


def packed(cards: Iterable[Card]) -> int:
    """Face-down cards are left out."""
    return sum([PACKED.get(card, 0) for card in cards])


def unpacked(hand: int) -> Holdings:
    spades, hearts, diamonds, clubs = _holdings_in(hand.to_bytes(8))
    return [clubs, diamonds, hearts, spades]


def hand_of(cards: Iterable[Card]) -> Holdings:
    return unpacked(packed(cards))
