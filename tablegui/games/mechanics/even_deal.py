"""Dealing the whole deck evenly, by leaving out some cards of one rank."""

from tablegui.core.pieces import DECK, SUITS, Card


def spare_cards(rank: int, players: int) -> list[Card]:
    """The cards of that rank to leave out, clubs first."""
    return [Card(rank, suit) for suit in SUITS[: len(DECK) % players]]
