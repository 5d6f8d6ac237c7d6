"""Opponents for Twenty-Nine: leave gaps that are hard to fill, and keep many values in hand."""

from collections.abc import Hashable
from functools import cached_property
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.strategy import Strategy
from tablegui.games.cards.twenty_nine.policy import POLICY, aim
from tablegui.games.cards.twenty_nine.position import (
    GOAL,
    VALUES,
    TwentyNinePosition,
    tally,
    value,
)
from tablegui.games.cards.twenty_nine.rules import TwentyNine, step_for
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

_PLAYOUTS = 1600
# The odds that a seat holds a card with which it could once have made 29, and didn't.
_OVERLOOKED = 0.05
# With no more cards than this in all the hands, the ending is solved.
HORIZON = 8


class TwentyNineKnowledge(Knowledge[TwentyNine, TwentyNinePosition, int]):
    """A piece is the value of a card."""

    policy = staticmethod(POLICY.choose)

    def clues(self) -> Clues:
        round, seats = self.round, range(self.round.players)

        def odds(seat: int, each: int) -> float:
            if each < round.lowest[seat]:
                return 0
            return _OVERLOOKED if each in round.missed[seat] else 1

        gaps = [sum(card.hidden for card in hand) for hand in round.hands]
        return Clues(self._unseen, gaps, {n: {s: odds(s, n) for s in seats} for n in VALUES})

    def position(self, deal: Deal, rng: Random) -> TwentyNinePosition:
        position = self._known.copy()
        for other in self.round.others(self.seat):
            position.hands[other] = tally(deal[other])
        return position

    def step_for(self, move: Move) -> int:
        return step_for(move)

    def liking(self, move: Move, position: TwentyNinePosition, worth: float) -> float:
        return aim(position, self.seat)

    def playouts(self, choices: int) -> int:
        return _PLAYOUTS

    def contenders(self) -> list[Move]:
        usual = POLICY.choose(self._known)
        return sorted(self.round.legal(self.seat), key=lambda move: step_for(move) != usual)

    def likeness(self, move: Move) -> Hashable:
        return step_for(move)

    def near_the_end(self) -> bool:
        return sum(map(len, self.round.hands)) <= HORIZON

    @cached_property
    def _unseen(self) -> list[int]:
        return list(map(value, self.round.unseen(self.seat)))

    @cached_property
    def _known(self) -> TwentyNinePosition:
        position = self.round.position()
        position.unplayed = tally([*self._unseen, *map(value, self.round.hands[self.seat])])
        return position


def _normal(round: TwentyNine, seat: int, rng: Random) -> Move:
    return TwentyNineKnowledge(round, seat).contenders()[0]


def _easy(round: TwentyNine, seat: int, rng: Random) -> Move:
    """Takes a trick that is there, and otherwise plays any card."""
    cards = round.playable(seat)
    winning = [card for card in cards if round.count + value(card) == GOAL]
    return make("play", rng.choice(winning or cards))


STRATEGY = Strategy(_normal, _easy, search=TwentyNineKnowledge)
