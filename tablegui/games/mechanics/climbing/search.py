"""`hard`: deals the unseen cards in ways that explain the play so far, and plays them out."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.clues import clues_of
from tablegui.games.mechanics.climbing.plays import BOMBS, Play
from tablegui.games.mechanics.climbing.policy import policy_of
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.games.mechanics.climbing.run_outs import sure_first_plays
from tablegui.games.mechanics.climbing.sense import sensible
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

# A playout costs about as much as there are cards in play.
_PLAYOUTS_TIMES_CARDS = 7000
_MOST_PLAYOUTS = 450
_MOST_PLAYS = 4
# A play with so much less merit than the best isn't worth a playout, unless it is second.
_FAR_BEHIND = 5
# The playouts must find so many points for a play, for each unit of merit that it lacks.
_TRUST = 0.3
# With no more cards than this in all the hands, the ending is solved.
HORIZON = 9
# Cards that were never dealt make many more deals fit.
_HORIZON_WITH_UNDEALT = 7
_FLUSH = 5
_USUAL_HAND = 13


class ClimbingKnowledge(Knowledge[Climbing, ClimbingPosition, Play | None]):
    def __init__(self, round: Climbing, seat: int) -> None:
        super().__init__(round, seat)
        self._policy = policy_of(round.ladder.game)

    def clues(self) -> Clues:
        return clues_of(self.round)

    def position(self, deal: Deal, rng: Random) -> ClimbingPosition:
        hands = [known + sum(share) for known, share in zip(self._known, deal[:-1], strict=True)]
        return self.round.position(hands)

    def step_for(self, move: Move) -> Play | None:
        return self.round.step_for(move)

    def policy(self, position: ClimbingPosition, rng: Random) -> Play | None:
        return self._policy.choose(position)

    def playouts(self, choices: int) -> int:
        contest, slowness = self.round.contest, self.round.ladder.slowness
        # Long hands have more plays to weigh.
        cost = sum(contest.sizes) * max(1, max(contest.sizes) / _USUAL_HAND) * slowness
        return min(_MOST_PLAYOUTS, int(_PLAYOUTS_TIMES_CARDS / cost))

    def contenders(self) -> list[Move]:
        ranked = list(self._behind)
        close = [move for move in ranked[2:_MOST_PLAYS] if self._behind[move] < _FAR_BEHIND]
        paying = [move for move in ranked if self._earns_bonus(self.step_for(move))]
        return list(dict.fromkeys((*ranked[:2], *close, *paying)))

    def likeness(self, move: Move) -> Hashable:
        """Cards of a rank are alike if no unseen card lies between them, and none makes a flush."""
        hand, ranking = self._known[self.seat], self.round.ladder.ranking
        unseen = self.round.contest.in_play ^ hand

        def standing(card: Card) -> Hashable:
            long_suit = sum(each.suit == card.suit for each in ranking.cards_of(hand)) >= _FLUSH
            return card.rank, (unseen & ranking.bit(card) - 1).bit_count(), card.suit * long_suit

        return frozenset(Counter(map(standing, move.cards)).items())

    def liking(self, move: Move, position: ClimbingPosition, worth: float) -> float:
        return worth - _TRUST * min(self._behind.get(move, 0), _FAR_BEHIND)

    def near_the_end(self) -> bool:
        horizon = _HORIZON_WITH_UNDEALT if self.round.stock else HORIZON
        return sum(self.round.contest.sizes) <= horizon

    def sure_wins(self) -> list[Move]:
        plays = sure_first_plays(self.round.position())
        if plays and self.round.tariff.bomb_bonus:
            most = max(map(self._bombs_with, plays))
            plays = [play for play in plays if self._bombs_with(play) == most]
        return list(map(self.round.move_for, plays))

    def _earns_bonus(self, step: Play | None) -> bool:
        return bool(self.round.tariff.bomb_bonus and step and step.line == BOMBS)

    def _bombs_with(self, play: Play) -> int:
        """Those that the hand still has after the play, and the play if it is one."""
        left = self._known[self.seat] ^ play.cards
        return len(self.round.ladder.bombs(left)) + (play.line == BOMBS)

    @cached_property
    def _known(self) -> list[CardSet]:
        return self.round.position().hands

    @cached_property
    def _behind(self) -> dict[Move, float]:
        found = sensible(self.round.position(), self._policy)
        return {self.round.move_for(play): gap for play, gap in found.items()}
