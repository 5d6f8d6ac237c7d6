"""How `hard` chooses, and how the review judges."""

from collections.abc import Sequence
from functools import cached_property
from math import exp

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, by_value
from tablegui.games.dice.liars_dice.duel import solved_mix
from tablegui.games.dice.liars_dice.manners import Manners
from tablegui.games.dice.liars_dice.reading import Reading
from tablegui.games.dice.liars_dice.rules import CHALLENGE, LiarsDice
from tablegui.search.reckoner import Reckoner, among_sound

# Among moves within about so many points of the best, `hard` varies so as not to be read.
_VARIETY = 0.03
# How far off a value may be. A bid's rests on a guess at how the next player will take it.
_ERROR_OF_A_CHALLENGE, _ERROR_OF_A_BID = 0.04, 0.08


def shaking_move(round: LiarsDice, seat: int) -> Move:
    """Five different faces back no bid, so every level shakes them again."""
    return round.legal(seat)[0]


class BidReckoner(Reckoner[LiarsDice]):
    def __init__(self, round: LiarsDice, seat: int, manners: Manners | None = None) -> None:
        super().__init__(round, seat)
        self._manners = manners

    def value(self, move: Move) -> float:
        if self.round.shaking:
            return 0
        if not self._mix:
            return self._reading.worth(move)
        # The moves of an equilibrium's mix are all as good as any can be.
        return self._best if move in self._mix else min(self._best, self._reading.worth(move))

    def contenders(self) -> list[Move]:
        if self.round.shaking:
            return [shaking_move(self.round, self.seat)]
        return list(dict.fromkeys([*self._mix, *self._reading.plausible()]))

    def sound_moves(self) -> list[Move] | None:
        round = self.round
        if not round.bid:
            return None
        counts = round.possible_counts(self.seat, round.bid)
        if round.bid.number > counts[-1]:
            return [CHALLENGE]
        if round.bid.number <= counts[0]:
            return [move for move in round.legal(self.seat) if move != CHALLENGE] or None
        return None

    def rate(self, effort: Effort) -> list[Rated]:
        rated = by_value(self.compare(among_sound(self.contenders(), self.sound_moves()), effort))
        odds = [float(self._mix.get(each.move, 0)) for each in rated]
        if not any(odds):
            odds = [exp((each.value - rated[0].value) / _VARIETY) for each in rated]
        [chosen] = effort.rng.choices(rated, odds)
        return sorted(rated, key=lambda each: each is not chosen)

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        errors = {CHALLENGE: _ERROR_OF_A_CHALLENGE}
        return [Rated(move, self.value(move), errors.get(move, _ERROR_OF_A_BID)) for move in moves]

    @cached_property
    def _reading(self) -> Reading:
        return Reading(self.round, self.seat, self._manners)

    @cached_property
    def _mix(self) -> dict[Move, int]:
        return {} if self.round.shaking else solved_mix(self.round, self.seat)

    @cached_property
    def _best(self) -> float:
        return max(map(self._reading.worth, self._mix))
