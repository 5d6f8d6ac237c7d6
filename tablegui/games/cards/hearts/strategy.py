"""How the opponents play Hearts."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make_set
from tablegui.core.strategy import Strategy
from tablegui.games.cards.hearts.rules import CARDS_PASSED, Hearts


def _easy(round: Hearts, seat: int, rng: Random) -> Move:
    if round.passing:
        return make_set("give", round.hands[seat].pieces[-CARDS_PASSED:])
    legal = round.legal(seat)
    losers = [move for move in legal if not round.would_head(move.card)]
    return losers[-1] if losers else legal[0]


def _reason(round: Hearts, seat: int, move: Move) -> Message:
    return msg("Keeps you out of trouble")


STRATEGY = Strategy(_easy, reason=_reason, sensible=lambda round, seat: round.legal(seat)[-12:])
