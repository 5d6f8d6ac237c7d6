"""Hearts and Gong Zhu: keep clear of the cards that cost, and catch the one that pays."""

from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from tablegui.core.messages import Message, msg
from tablegui.games.mechanics.penalties.position import (
    ALL_HEARTS,
    JACK,
    POT_SCALE,
    QUEEN,
    SEVERAL,
    PenaltyPosition,
)
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.holdings import Pick
from tablegui.progress.puzzles.problems.tricks import TrickProblem


class Aim(NamedTuple):
    """Its cards are pots."""

    words: Message
    shunned: int
    wanted: int = 0
    # What must still be at stake for the words to make sense.
    named: int = 0
    # What must not be, or the goal could be reached by taking something worse.
    gone: int = 0


class Dodging(TrickProblem[PenaltyRound[Any], PenaltyPosition]):
    """Set only once nobody can sweep, since a sweep would turn what each card is worth."""

    aims: ClassVar[Mapping[str, Aim]]

    def can_be_set(self) -> bool:
        if not super().can_be_set():
            return False
        position, aim = self._start, self.aims[self.goal]
        makes_sense = position.at_stake & (aim.named | aim.gone) == aim.named
        return position.collector == SEVERAL and makes_sense and self.outcome(position) is None

    def wording(self) -> Message:
        return self.aims[self.goal].words

    def outcome(self, position: PenaltyPosition) -> bool | None:
        own, wanted = position.taken[self.seat], self._wanted
        if own & self._shunned or wanted & ~(own | position.at_stake):
            return False
        return None if position.at_stake & (self._shunned | wanted) else True

    def stake(self, position: PenaltyPosition) -> Hashable:
        led = position.led
        pot = position.thrown + (position.played & position.scoring[led]) * POT_SCALE[led]
        return bool(pot & self._shunned), pot & self._wanted

    def role(self, pick: Pick) -> Hashable:
        suit, card = pick
        pot = (card & self._start.scoring[suit]) * POT_SCALE[suit]
        return bool(pot & self._shunned), pot & self._wanted

    @cached_property
    def _start(self) -> PenaltyPosition:
        return self.position_of(self.round)

    @cached_property
    def _shunned(self) -> int:
        return self.aims[self.goal].shunned & self._start.at_stake

    @cached_property
    def _wanted(self) -> int:
        return self.aims[self.goal].wanted


class HeartsProblem(Dodging):
    aims: ClassVar = {
        "clean": Aim(msg("Take no more penalty points."), ALL_HEARTS | QUEEN),
        "queen": Aim(msg("Don't take the queen of spades, which costs 13."), QUEEN, named=QUEEN),
    }
    goals = tuple(aims)


class GongZhuProblem(Dodging):
    aims: ClassVar = {
        "goat-clean": Aim(
            msg("Catch the goat (J♦), with no hearts and no pig."),
            ALL_HEARTS | QUEEN,
            wanted=JACK,
            named=JACK,
        ),
        "goat": Aim(msg("Catch the goat (J♦), which is worth 100."), 0, JACK, JACK, gone=QUEEN),
        "clean": Aim(msg("Take no more hearts, and not the pig."), ALL_HEARTS | QUEEN, named=QUEEN),
        "hearts": Aim(msg("Take no more hearts."), ALL_HEARTS, gone=QUEEN),
        "pig": Aim(msg("Don't take the pig (Q♠), which costs 100."), QUEEN, named=QUEEN),
    }
    goals = tuple(aims)
