"""Blunders that a count of the seat's own pieces proves."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.view import View

_CARDS_OF_A_RANK = 4


def _all_but(view: View[Any], right: Sequence[Move]) -> list[Move]:
    return [move for move in view.legal() if move not in right] if right else []


def false_claim_let_stand(view: View[Any]) -> list[Move]:
    """Throwing out cards uses no turn, so it lets nothing stand."""
    claim, hand = view.round.open_claim, view.round.hands[view.seat]
    if not view.allows(Move("challenge")):
        return []
    held = sum(card.number == claim.number or card.joker for card in hand)
    jokers = sum(card.joker for card in view.round.pack)
    if held + claim.cards <= _CARDS_OF_A_RANK + jokers:
        return []
    return _all_but(view, [move for move in view.legal() if move.verb in ("challenge", "discard")])


def false_bid_let_stand(view: View[Any]) -> list[Move]:
    round, bid = view.round, view.round.bid
    if not bid:
        return []
    counting = {bid.face, 1} if round.wild() else {bid.face}
    misses = sum(face not in counting for face in round.cups.faces(view.seat))
    return _all_but(view, [Move("challenge")]) if bid.number > round.total - misses else []


def setting_bettered(view: View[Any]) -> list[Move]:
    """Pai Gow's, where another makes one hand better and neither worse."""
    settings = [move for move in view.legal() if move.verb == "arrange"]
    worths = {move: view.round.worths((move.tiles[:2], move.tiles[2:])) for move in settings}

    def is_bettered(own: tuple[int, int]) -> bool:
        rivals = (other for other in worths.values() if other != own)
        return any(high >= own[0] and low >= own[1] for high, low in rivals)

    return [move for move in settings if is_bettered(worths[move])]


def gin_missed(view: View[Any]) -> list[Move]:
    hand = set(view.round.hands[view.seat])
    knocks = [move for move in view.legal() if move.verb == "knock"]
    return _all_but(view, [move for move in knocks if _all_melds(sorted(hand - {move.card}))])


def _all_melds(cards: list[Card]) -> bool:
    if not cards:
        return True
    first, *rest = cards
    for size in (2, 3, 4):
        for others in combinations(rest, size):
            if _is_meld([first, *others]) and _all_melds([c for c in rest if c not in others]):
                return True
    return False


def _is_meld(cards: list[Card]) -> bool:
    numbers = {card.number for card in cards}
    one_suit = len({card.suit for card in cards}) == 1
    return len(numbers) == 1 or (one_suit and max(numbers) - min(numbers) == len(cards) - 1)
