"""How the opponents bid, and then steer for their bid."""

from random import Random
from typing import Any

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.exact_bids.search import BidKnowledge, nearest_bids, own_tricks
from tablegui.games.mechanics.tricks.reasons import plain_reason

_EASY_LAPSE = 0.3


def _normal(round: ExactBids, seat: int, rng: Random) -> Move:
    return BidKnowledge(round, seat).usual_move()


def _easy(round: ExactBids, seat: int, rng: Random) -> Move:
    """Guesses loosely, then plays high while short of the bid and low after."""
    if round.bidding:
        guess = own_tricks(round, seat) + rng.uniform(-1, 1) * round.size / 10
        return nearest_bids(round, seat, guess)[0]
    legal = sorted(round.legal(seat), key=lambda move: round.power(move.card))
    if rng.random() < _EASY_LAPSE:
        return legal[len(legal) // 2]
    wanted = round.needs(seat) > 0 and round.would_head(legal[-1].card)
    return legal[-1] if wanted else legal[0]


def _reason(round: ExactBids, seat: int, move: Move) -> Message:
    if round.bidding:
        tricks, points = f"{own_tricks(round, seat):.1f}", round.points(move.number, move.number)
        return msg(
            "These cards are worth about {tricks} tricks, and this bid would score {points}",
            tricks=tricks,
            points=points,
        )
    needed = round.needs(seat)
    if not round.would_head(move.card) and needed <= 0:
        return msg("You want no more tricks, and this card is sure to lose")
    if round.plays and round.would_head(move.card) and needed > 0:
        return nmsg(
            "You need {n} more trick, and this heads the trick",
            "You need {n} more tricks, and this heads the trick",
            needed,
        )
    return plain_reason(round, seat, move.card)


STRATEGY: Strategy[Any] = Strategy(_normal, _easy, reason=_reason, search=BidKnowledge)
