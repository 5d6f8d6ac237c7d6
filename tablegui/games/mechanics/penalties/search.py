"""The search in the games of penalties, where a move may also be made with a sweep in mind."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import exp
from random import Random
from statistics import fmean
from typing import Any, ClassVar, TypeVar

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, lead
from tablegui.games.mechanics.penalties.clues import choices_in, signs
from tablegui.games.mechanics.penalties.nerve import has_best_heart
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.penalties.position import NOBODY_YET, PenaltyPosition
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.holdings import HEARTS, Pick, pick_of
from tablegui.games.mechanics.tricks.search import Doubt, TrickKnowledge
from tablegui.search.sampler import Deal

H = TypeVar("H", bound=PenaltyRound[Any])

# The verb of a move that is tried with a sweep in mind.
SWEEP = "sweep"
# Below this promise, a sweep isn't worth the playouts.
_LEAST_PROMISE = -2.0
# A move that ends in a sweep so often is explained as a try for one.
_LEAST_SWEEPS = 1 / 3
# The weight of the policy's opinion beside the playouts, which steadies a close choice.
_PRIOR = 0.25
# Odds nearer to even than this aren't worth the sampler's time.
_EVEN = 0.75
# Setting a playout up and scoring it take about as long as so many of its cards.
_OVERHEAD = 14


class PenaltyKnowledge(TrickKnowledge[H, PenaltyPosition]):
    most_deals = 1000
    # A card may be right for the sake of one deal in twenty, on which there is a sweep.
    first_cut = 64
    player: Dodging
    # The weights of the signs that a seat holds a card.
    habits: ClassVar[Mapping[str, float]]

    def __init__(self, round: H, seat: int, player: Dodging) -> None:
        super().__init__(round, seat, player)
        self._imagined_sweeper = NOBODY_YET
        # By plan, whether the seat swept in each playout.
        self._swept: dict[Move, list[bool]] = defaultdict(list)

    def rate(self, effort: Effort) -> list[Rated]:
        return [replace(each, plan=self._aim_of(each)) for each in super().rate(effort)]

    def _aim_of(self, rated: Rated) -> Move | None:
        """By what came of it, since the policy may sweep unbidden, or fail when bidden."""
        likeness = self.likeness(rated.plan or rated.move)
        swept = next(each for plan, each in self._swept.items() if self.likeness(plan) == likeness)
        return Move(SWEEP, rated.move.args) if fmean(swept) >= _LEAST_SWEEPS else None

    def usual_move(self) -> Move:
        self._aim_as_usual()
        return super().usual_move()

    def _aim_as_usual(self) -> None:
        is_bold = self.player.would_sweep(self.known, self.seat)
        self.player.plan_sweep(self.seat if is_bold else NOBODY_YET)

    def more_signs(self, seat: int, pick: Pick) -> Counter[str]:
        return Counter()

    def doubts(self) -> Iterator[Doubt]:
        round, known, habits = self.round, self.known, self.habits
        tricks = [*(trick.plays for trick in round.history), round.plays]
        choices = choices_in(known, [[(s, pick_of(c)) for s, c in plays] for plays in tricks])
        for card in self.unseen:
            pick, odds = pick_of(card), {}
            for other in round.others(self.seat):
                if round.could_hold(round.hands[other], card):
                    found = signs(known, other, choices[other], pick) + self.more_signs(other, pick)
                    odds[other] = exp(sum([habits.get(name, 0) * n for name, n in found.items()]))
            most = max(odds.values(), default=1)
            if min(odds.values(), default=1) < _EVEN * most:
                yield from (Doubt(other, card, each / most) for other, each in odds.items())

    @property
    def could_sweep(self) -> bool:
        return self._promises(_LEAST_PROMISE)

    def _promises(self, least: float) -> bool:
        is_open = self.known.collector in (self.seat, NOBODY_YET)
        return is_open and self.player.nerve.promise(self.known, self.seat) > least

    def plans(self, moves: Sequence[Move]) -> Sequence[Move]:
        if self.could_sweep:
            return [*moves, *(Move(SWEEP, move.args) for move in moves if self.may_sweep(move))]
        return moves

    def playouts(self, choices: int) -> int:
        count = min(self.cards_searched // (self.cards_left + _OVERHEAD), self.most_deals * choices)
        # Where sweeps are likely and are played twice, fewer fit in the time.
        return count // 2 if not self._has_best_heart and self._promises(0) else count

    def move_of(self, plan: Move) -> Move:
        return Move("play", plan.args)

    def may_sweep(self, move: Move) -> bool:
        """From either end of a suit."""
        held = self.round.holding(self.seat, move.card.suit)
        return self.run_of(move.card) in (self.run_of(held[0]), self.run_of(held[-1]))

    def position(self, deal: Deal, rng: Random) -> PenaltyPosition:
        position = super().position(deal, rng)
        self.player.imagine_others(self.seat, rng)
        self._imagined_sweeper = NOBODY_YET
        if position.collector == NOBODY_YET:
            hearts = [hand[HEARTS] for hand in position.hands]
            other = hearts.index(max(hearts))
            if other != self.seat and self.player.would_sweep(position, other):
                self._imagined_sweeper = other
        return position

    def outcome(self, start: PenaltyPosition, move: Move, rng: Random) -> PenaltyPosition:
        """A sweep without the best heart may be a gift, so it must come off again if resisted.

        Only sweeps are played again: alert seats take hearts on purpose, which would flatter a
        move that merely collects them.
        """
        end = super().outcome(start, move, rng)
        if end.collector == self.seat and not self._has_best_heart:
            end = start.copy()
            self._play(end, move, self._alert_player)
        return end

    def play_out(self, position: PenaltyPosition, move: Move, rng: Random) -> None:
        self._play(position, move, self.player)

    def _play(self, position: PenaltyPosition, move: Move, player: Dodging) -> None:
        sweeper = self.seat if move.verb == SWEEP else self._imagined_sweeper
        if sweeper != player.sweeper:
            player.plan_sweep(sweeper)
        position.play_on(self.begin(position, move), player)

    @cached_property
    def _has_best_heart(self) -> bool:
        return has_best_heart(self.known, self.seat)

    @cached_property
    def _alert_player(self) -> Dodging:
        """It has no whims, and so never throws a stopper by chance."""
        usual = self.player
        return type(usual)(self.round.players, usual.merits, usual.nerve.alerted())

    def begin(self, position: PenaltyPosition, move: Move) -> Pick | None:
        """Gives the card to play first, unless it makes the move itself."""
        return self.step_for(move)

    def worth(self, position: PenaltyPosition) -> float:
        """Real opponents are more alert than the policy, so an untested sweep is counted short."""
        worth = lead(position.returns(), self.seat)
        is_untested = position.collector == self.seat and self._has_best_heart
        return worth * self.player.nerve.trust if is_untested else worth

    def liking(self, move: Move, position: PenaltyPosition, worth: float) -> float:
        self._swept[move].append(position.collector == self.seat)
        return worth - self._misgivings.get(move, 0)

    @cached_property
    def _misgivings(self) -> dict[Move, float]:
        """A card that the policy doesn't weigh is as good as the least of its suit."""
        if not self.round.in_play:
            return {}
        self._aim_as_usual()
        merits, found = self.player.weigh_up(self.known), {}
        for move in self.round.legal(self.seat):
            pick = self.step_for(move)
            in_suit = [merit for (suit, _), merit in merits.items() if suit == pick[0]]
            merit = merits.get(pick, min(in_suit or merits.values()))
            found[move] = _PRIOR * (max(merits.values()) - merit)
        return found
