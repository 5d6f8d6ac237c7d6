"""Opponents for Heart Attack: human reaction times, and a slip now and then."""

from random import Random
from typing import NamedTuple

from tablegui.core.messages import Message, msg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.cards.heart_attack.rules import FLIP, HeartAttack

# Nobody tells a card from the count faster than this, in milliseconds.
_QUICKEST = 250
_SPREAD = 0.4
# A card next to the count tempts so many times more than any other.
_NEAR_MISS = 8


class Reflexes(NamedTuple):
    # In milliseconds.
    median: int
    # The chances of staring at a match, and of slapping an ordinary card.
    freezes: float
    slips: float

    def react(self, round: HeartAttack, seat: int, rng: Random) -> Move:
        if not round.answers.asked:
            return FLIP
        time = _QUICKEST + int((self.median - _QUICKEST) * rng.lognormvariate(0, _SPREAD))
        if round.matched:
            slaps = rng.random() >= self.freezes and time <= round.window
        else:
            near = abs(round.pile.top.number - round.count) == 1
            slaps = rng.random() < self.slips * (_NEAR_MISS if near else 1) and time <= round.pace
        return make("slap", time) if slaps else PASS


EASY = Reflexes(median=1150, freezes=0.05, slips=0.005)
NORMAL = Reflexes(median=780, freezes=0.02, slips=0.002)
HARD = Reflexes(median=540, freezes=0.005, slips=0.001)


def _hard(round: HeartAttack, seat: int, effort: Effort) -> list[Rated]:
    return [Rated(HARD.react(round, seat, effort.rng), 0.0)]


def _sensible(round: HeartAttack, seat: int) -> list[Move]:
    if not round.answers.asked:
        return [FLIP]
    return [make("slap", HARD.median) if round.matched else PASS]


def _estimate(round: HeartAttack, seat: int) -> float:
    shares = [len(hand) / len(round.pack) for hand in round.hands]
    return lead(shares, seat, lowest_wins=True)


def _reason(round: HeartAttack, seat: int, move: Move) -> Message:
    if round.matched:
        return msg("The card matches the count, and the last hand down takes the pile")
    return msg("The card doesn't match the count, and a slap would take the pile")


STRATEGY = Strategy(
    NORMAL.react,
    EASY.react,
    _hard,
    _reason,
    playouts=20,
    sensible=_sensible,
    estimate=_estimate,
    horizon=8,
)
