"""Opponents for Heart Attack: human reaction times, and below `hard` a slip now and then."""

from random import Random
from typing import NamedTuple

from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, Unit, by_value
from tablegui.games.cards.heart_attack.rules import FLIP, HeartAttack
from tablegui.search.reckoner import Reckoner

# Nobody tells a card from the count faster than this, in milliseconds.
_QUICKEST = 250
_SPREAD = 0.4
# A card next to the count tempts so many times more than any other.
_NEAR_MISS = 8


class Reflexes(NamedTuple):
    # In milliseconds.
    median: int
    # The chances of staring at a match, and of slapping an ordinary card.
    freezes: float = 0
    slips: float = 0

    def time(self, rng: Random) -> int:
        return _QUICKEST + int((self.median - _QUICKEST) * rng.lognormvariate(0, _SPREAD))

    def react(self, round: HeartAttack, seat: int, rng: Random) -> Move:
        if not round.answers.asked:
            return FLIP
        time = self.time(rng)
        if round.matched:
            slaps = rng.random() >= self.freezes and time <= round.window
        else:
            near = abs(round.pile.top.number - round.count) == 1
            slaps = rng.random() < self.slips * (_NEAR_MISS if near else 1) and time <= round.pace
        return make("slap", time) if slaps else PASS


EASY = Reflexes(median=1150, freezes=0.05, slips=0.005)
NORMAL = Reflexes(median=780, freezes=0.02, slips=0.002)
HARD = Reflexes(median=540)


class SlapReckoner(Reckoner[HeartAttack]):
    """Only whether to slap is judged. How soon is no choice."""

    def value(self, move: Move) -> float:
        round = self.round
        return 0 if round.slaps_in_time(move) == round.matched else -len(round.pile)

    def contenders(self) -> list[Move]:
        return self._answers(HARD.median)

    def rate(self, effort: Effort) -> list[Rated]:
        return by_value(self.compare(self._answers(HARD.time(effort.rng)), effort))

    def _answers(self, time: int) -> list[Move]:
        if not self.round.answers.asked:
            return [FLIP]
        return [PASS, make("slap", min(time, self.round.window))]


STRATEGY = Strategy(NORMAL.react, EASY.react, search=SlapReckoner, unit=Unit.ORDER)
