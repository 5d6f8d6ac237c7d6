"""Rules of thumb for Ninety-Nine: spend the big numbers early and keep the ways out."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import KING, Card
from tablegui.core.strategy import Strategy
from tablegui.games.cards.ninety_nine.rules import CEILING, NinetyNine


def _is_way_out(round: NinetyNine, card: Card) -> bool:
    """Whether the card can be played even at 99."""
    return min(round.amounts(card)) <= 0 or card.rank == KING or round.resets(card)


def _best_first(round: NinetyNine, seat: int) -> list[Move]:
    ways_out = [card for card in round.hands[seat] if _is_way_out(round, card)]
    # Whoever holds nothing but ways out wants the others pressed at once.
    pressing = len(ways_out) == len(round.hands[seat])

    def merit(move: Move) -> tuple[bool, bool, int]:
        too_early = move.card.rank == KING and not pressing
        return move.card not in ways_out, not too_early, round.total_after(move)

    return sorted(round.legal(seat), key=merit, reverse=True)


def _normal(round: NinetyNine, seat: int, rng: Random) -> Move:
    return _best_first(round, seat)[0]


def _different_choices(round: NinetyNine, seat: int) -> list[Move]:
    """Suits don't matter, so one card of a rank stands for the others."""
    choices: dict[object, Move] = {}
    for move in _best_first(round, seat):
        choices.setdefault((move.card.rank, round.total_after(move), move.numbers), move)
    return list(choices.values())


def _reason(round: NinetyNine, seat: int, move: Move) -> Message:
    total = round.total_after(move)
    if not _is_way_out(round, move.card):
        return msg("Uses up {card} while it still fits", card=move.card)
    if total == CEILING:
        return msg("Leaves the total at 99, so the next player needs a special card")
    if total < round.total:
        return msg("Brings the total down to {total}, making room for number cards", total=total)
    return msg("Stays safe at {total} with a special card", total=total)


STRATEGY = Strategy(_normal, reason=_reason, sensible=_different_choices, playouts=160)
