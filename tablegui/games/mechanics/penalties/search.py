"""The search in the games of penalties, where a move may also be made with a sweep in mind."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from tablegui.core.moves import Move, make
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, NOBODY_YET, PenaltyPosition
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.penalties.sweeps import SweepMinding
from tablegui.games.mechanics.tricks.holdings import Pick
from tablegui.games.mechanics.tricks.search import TrickKnowledge
from tablegui.search.sampler import Deal

H = TypeVar("H", bound=PenaltyRound[Any])

# The verb of a move that is tried with a sweep in mind.
SWEEP = "sweep"
# Real opponents keep more high cards than the rules of thumb do, so a sweep is counted short.
_SWEEP_TRUSTED = 0.7


class PenaltyKnowledge(TrickKnowledge[H, PenaltyPosition]):
    cards_searched = 120_000
    player: SweepMinding

    def plans(self, moves: Sequence[Move]) -> Sequence[Move]:
        return [*moves, *(Move(SWEEP, move.args) for move in moves if self.may_sweep(move))]

    def move_of(self, plan: Move) -> Move:
        return Move("play" if self.round.in_play else "give", plan.args)

    def may_sweep(self, move: Move) -> bool:
        """From either end of a suit, while the seat could still make a sweep."""
        held = self.round.holding(self.seat, move.card.suit)
        ends = [self.likeness(make("play", card)) for card in (held[0], held[-1])]
        return self.known.collector in (NOBODY_YET, self.seat) and self.likeness(move) in ends

    def contenders(self) -> Sequence[Move]:
        return self._covers() or super().contenders()

    def _covers(self) -> list[Move]:
        """The cards that stop a looming sweep for sure, where no later chance is as sure.

        Playouts undervalue them, since they don't deal the collector the hand that it must have.
        """
        round, position = self.round, self.known
        if position.behind or not self.player.must_cover(position):
            return []
        harmless = (move for move in super().contenders() if move.card != BLACK_QUEEN)
        return [move for move in harmless if round.would_head(move.card)]

    def position(self, deal: Deal, rng: Random) -> PenaltyPosition:
        self.player.imagine_others(self.seat, rng)
        return super().position(deal, rng)

    def play_out(self, position: PenaltyPosition, move: Move, rng: Random) -> None:
        self.player.plan_sweep(self.seat if move.verb == SWEEP else NOBODY_YET)
        self.player.finish(position, self.begin(position, move))

    def begin(self, position: PenaltyPosition, move: Move) -> Pick | None:
        """Gives the card to play first, unless it makes the move itself."""
        return self.step_for(move)

    def worth(self, position: PenaltyPosition) -> float:
        swept = position.taken[self.seat] & position.sweep == position.sweep
        return super().worth(position) * (_SWEEP_TRUSTED if swept else 1)
