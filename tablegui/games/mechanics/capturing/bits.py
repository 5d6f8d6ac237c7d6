"""Sets of cards as integers. They lie by rank, as cards sort, since moves are listed that way."""

from collections.abc import Iterable

from tablegui.core.pieces import DECK, Card
from tablegui.games.mechanics.card_bits import each_bit

BIT = {card: 1 << index for index, card in enumerate(DECK)}
CARD_OF = {bit: card for card, bit in BIT.items()}
EVERY_CARD = sum(CARD_OF)


def bits_of(cards: Iterable[Card]) -> int:
    """Those that are face down count for nothing."""
    return sum([BIT.get(card, 0) for card in cards])


def cards_of(bits: int) -> tuple[Card, ...]:
    return tuple([CARD_OF[bit] for bit in each_bit(bits)])
