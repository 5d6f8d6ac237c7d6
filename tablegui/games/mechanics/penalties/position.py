"""Tricks without trumps in which only certain cards score."""

from collections.abc import Hashable, Iterable
from operator import mul
from typing import ClassVar, Self

from tablegui.core.pieces import RANKS, Card, card
from tablegui.games.mechanics.tricks.holdings import WHOLE_SUIT, Holdings, pick_of
from tablegui.games.mechanics.tricks.position import Layout, TrickPosition

# A pot is a set of scoring cards in one number: the hearts, shifted above the others, which all
# differ in rank and so keep the bits that they have in their own suits.
HEARTS_SHIFT = len(RANKS)
POT_SCALE = (1, 1, 1 << HEARTS_SHIFT, 1)
ALL_HEARTS = WHOLE_SUIT << HEARTS_SHIFT
BLACK_QUEEN = card("QS")
# The one card that is worth winning, where it scores at all.
PRIZE = card("JD")
_, QUEEN = pick_of(BLACK_QUEEN)
JACK = QUEEN >> 1
# Who has taken the cards of a sweep, where it isn't one seat.
NOBODY_YET, SEVERAL = -1, -2


def pot_of(scoring: Iterable[Card]) -> int:
    return sum(bit * POT_SCALE[suit] for suit, bit in map(pick_of, scoring))


class PenaltyPosition(TrickPosition):
    """It is over once the last scoring card has been taken."""

    # The pot that makes a sweep, which turns the score in the taker's favour.
    sweep: ClassVar[int]

    def __init__(self, layout: Layout, scoring: Holdings, taken: list[int]) -> None:
        super().__init__(layout)
        self.scoring = tuple(scoring)
        # Pots: by seat, still to be taken, and thrown on this trick from other suits.
        self.taken = taken
        self.at_stake = sum(map(mul, scoring, POT_SCALE)) - sum(taken)
        self.thrown = 0
        takers = [seat for seat, pot in enumerate(taken) if pot & self.sweep]
        self.collector = SEVERAL if len(takers) > 1 else max(takers, default=NOBODY_YET)
        # How many of those cards the collector has.
        self.progress = (taken[takers[0]] & self.sweep).bit_count() if len(takers) == 1 else 0

    def throw(self, suit: int, card: int) -> None:
        if card & self.scoring[suit]:
            self.thrown += card * POT_SCALE[suit]

    def gather(self) -> None:
        led, winner = self.led, self.winner
        if pot := self.thrown + (self.played & self.scoring[led]) * POT_SCALE[led]:
            self.taken[winner] += pot
            self.at_stake -= pot
            self.thrown = 0
            if self.collector != SEVERAL and (needed := pot & self.sweep):
                if self.progress and self.collector != winner:
                    self.collector, self.progress = SEVERAL, 0
                else:
                    self.collector = winner
                    self.progress += needed.bit_count()
            if not self.at_stake:
                self.tricks_left = 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.scoring, twin.taken, twin.at_stake = self.scoring, self.taken.copy(), self.at_stake
        twin.thrown, twin.collector, twin.progress = self.thrown, self.collector, self.progress
        return twin

    def key(self) -> Hashable:
        return super().key(), self.thrown, *self.taken
