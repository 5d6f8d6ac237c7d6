"""How the opponents bid, and then steer for their bid."""

from random import Random
from typing import Any

from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.exact_bids.search import BidKnowledge, nearest_bids, own_tricks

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


STRATEGY: Strategy[Any] = Strategy(_normal, _easy, search=BidKnowledge)
