"""The search in the games of penalties, where a move may also be made with a sweep in mind."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from tablegui.core.moves import Move, make
from tablegui.core.strategy import Effort, Rated, by_value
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

    def sweeping_moves(self) -> list[Move]:
        """The highest and lowest card of each suit, while the seat could still make a sweep."""
        if self.known.collector not in (NOBODY_YET, self.seat):
            return []
        cards = [move.card for move in self.round.legal(self.seat)]
        suits = [[each for each in cards if each.suit == card.suit] for card in cards]
        return [make(SWEEP, card) for card in sorted({end(s) for s in suits for end in (min, max)})]

    def contenders(self) -> Sequence[Move]:
        return self._covers() or [*super().contenders(), *self.sweeping_moves()]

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

    def rate(self, effort: Effort) -> list[Rated]:
        return list(self._by_first_plan(super().rate(effort)).values())

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        sweeps = [each for each in self.sweeping_moves() if self._plain(each) in moves]
        best = self._by_first_plan(by_value(super().compare([*moves, *sweeps], effort)))
        return [best[move] for move in moves]

    def _by_first_plan(self, rated: Sequence[Rated]) -> dict[Move, Rated]:
        """Rates each move once, whether or not it was also tried for a sweep."""
        first: dict[Move, Rated] = {}
        for each in rated:
            move = self._plain(each.move)
            first.setdefault(move, replace(each, move=move))
        return first

    def _plain(self, move: Move) -> Move:
        return Move("play" if self.round.in_play else "give", move.args)
