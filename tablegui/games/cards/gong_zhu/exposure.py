"""When a card is worth exposing, by the rules of thumb."""

from tablegui.core.pieces import RANKS, Card
from tablegui.games.cards.gong_zhu.scoring import EXPOSABLE, GOAT, HEART_ACE
from tablegui.games.mechanics.tricks.holdings import COUNT, WHOLE_SUIT, Holdings, above, pick_of

_LOWER_HALF = (1 << len(RANKS) // 2) - 1


def backing(card: Card, hand: Holdings) -> int:
    """The diamonds above the goat, the hearts of the lower half, or the cards under the others."""
    suit, bit = pick_of(card)
    if card == HEART_ACE:
        return hand[suit] & _LOWER_HALF
    return hand[suit] & (above(bit) if card == GOAT else bit - 1)


def is_backed(card: Card, hand: Holdings, players: int) -> bool:
    """By most of the goat's catchers, twice a share of low hearts, or over a share of the suit."""
    held, there_are = (COUNT[backing(card, each)] for each in (hand, [WHOLE_SUIT] * 4))
    if card == GOAT:
        return 2 * held > there_are
    return held * players >= 2 * there_are if card == HEART_ACE else held * players > len(RANKS)


def usual_exposure(hand: Holdings, players: int) -> list[Card]:
    held = (card for card in EXPOSABLE if hand[pick_of(card)[0]] & pick_of(card)[1])
    return [card for card in held if is_backed(card, hand, players)]
