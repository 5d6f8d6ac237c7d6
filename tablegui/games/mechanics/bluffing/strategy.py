"""Opponents for the bluffing games: they count the rank, and learn who lies and who doubts."""

from random import Random

from tablegui.core.moves import PASS, Move
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.bluffing.outlook import Outlook
from tablegui.games.mechanics.bluffing.plays import honest_play, is_brazen, small_lie
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing
from tablegui.games.mechanics.bluffing.standing import READINESS
from tablegui.games.mechanics.bluffing.temperament import tempered
from tablegui.games.mechanics.bluffing.weights import Weights, weights_for

_CASUAL_DOUBT, _CASUAL_DOUBT_OF_LAST_CARDS, _CASUAL_LIES = 0.08, 0.7, 0.3
# `normal` can't tell moves apart whose values are this close, and loses its nerve so often.
_NORMAL_VARIETY, _NORMAL_QUALMS = 0.03, 0.4


def _easy(round: Bluffing, seat: int, rng: Random) -> Move:
    """Challenges on a whim or on the evidence of its own hand, and lies now and then."""
    claim = round.open_claim
    if claim and round.challengeable:
        own = round.count_true(round.hands[seat], claim.number)
        doubt = _CASUAL_DOUBT_OF_LAST_CARDS if round.going_out else _CASUAL_DOUBT
        if own + round.claimed_so_far(claim.number) > round.most_true or rng.random() < doubt:
            return CHALLENGE
        if round.only_doubting:
            return PASS
    if move := next(iter(round.free_moves(seat)), None) or honest_play(round, seat, rng):
        return move
    return small_lie(round, seat) if not claim or rng.random() < _CASUAL_LIES else PASS


def rough_move(round: Bluffing, seat: int, rng: Random, weights: Weights) -> Move:
    """Weighs moves as `hard` does, but roughly, and often just tells the truth or passes."""
    outlook = Outlook(round, seat, keen=False, weights=weights)
    unhurried = not (round.only_doubting or round.free_moves(seat) or outlook.sound_moves())
    if unhurried and rng.random() < _NORMAL_QUALMS:
        if honest := honest_play(round, seat, rng):
            return honest
        if round.open_claim:
            return PASS
    return outlook.pick(_NORMAL_VARIETY, rng)


def _normal(round: Bluffing, seat: int, rng: Random) -> Move:
    """Gives no thought to having a true card ready for its next turn."""
    weights = weights_for(round)
    winning = {name: each for name, each in weights.winning.items() if name not in READINESS}
    move = rough_move(round, seat, rng, weights._replace(winning=winning))
    return (honest_play(round, seat, rng) or PASS) if is_brazen(round, seat, move) else move


STRATEGY: Strategy[Bluffing] = Strategy(_normal, _easy, search=Outlook, tempered=tempered)
