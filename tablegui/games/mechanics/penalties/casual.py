"""The `easy` player of the games of penalties."""

from random import Random
from typing import Any

from tablegui.core.moves import Move
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, PRIZE
from tablegui.games.mechanics.penalties.round import PenaltyRound


def casual_play(round: PenaltyRound[Any], seat: int, rng: Random) -> Move:
    """Ducks and throws high cards, but counts nothing and plans nothing."""
    legal = round.legal(seat)
    if PRIZE in round.scoring_cards:
        if PRIZE in round.trick and round.would_head(legal[-1].card):
            return legal[-1]
        legal = [move for move in legal if move.card != PRIZE] or legal
    safe = [move for move in legal if move.card not in round.scoring_cards] or legal
    if not round.plays:
        return rng.choice(safe[: (len(safe) + 1) // 2])
    losers = [move for move in legal if not round.would_head(move.card)]
    queen = [move for move in losers if move.card == BLACK_QUEEN]
    return (queen or losers)[-1] if losers else safe[0]
