"""What a player with a perfect memory could write down: the memory aid."""

from collections import Counter
from typing import Any

from tablegui.core.pieces import SUITS, Card, Suit, Tile
from tablegui.core.state import only
from tablegui.core.view import View


def seen_pieces(view: View[Any]) -> Counter[Card | Tile]:
    """The cards or tiles whose place the seat knows, its own among them."""
    return Counter(view.round.pack) - Counter(view.round.unseen(view.seat))


def voids(view: View[Any]) -> dict[int, tuple[Suit, ...]]:
    """The suits that each other seat has shown itself to lack, while some are still out."""
    round = view.round
    unseen = [piece for piece in round.unseen(view.seat) if isinstance(piece, Card)]
    found = {}
    for seat in round.others(view.seat):
        hands = [pile for pile in round.piles() if pile.visible == only(seat) and pile]
        held = {card.suit for hand in hands for card in hand if isinstance(card, Card)}
        possible = {c.suit for c in unseen if any(round.could_hold(hand, c) for hand in hands)}
        lacking = {card.suit for card in unseen} - possible - held
        if hands and (suits := tuple(suit for suit in SUITS if suit in lacking)):
            found[seat] = suits
    return found
