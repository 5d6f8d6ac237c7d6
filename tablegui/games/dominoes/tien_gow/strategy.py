"""Opponents for Tien Gow: get a stack early, and keep a way to win the last trick."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random

from tablegui.core.files import fitted
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.dominoes.tien_gow.clues import Suspect, Turns
from tablegui.games.dominoes.tien_gow.payments import HAND
from tablegui.games.dominoes.tien_gow.plays import (
    ONE,
    TileSet,
    each_one,
    leads_in,
    set_of,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.policy import Policy, casual_step, is_wasteful
from tablegui.games.dominoes.tien_gow.position import TienGowPosition
from tablegui.games.dominoes.tien_gow.rules import TienGow, move_for, step_for
from tablegui.games.dominoes.tien_gow.run_out import run_out
from tablegui.games.dominoes.tien_gow.tricks import Step
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.tiles import height, is_civil
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

_NUMBERS = fitted("tien-gow")
POLICY = Policy(_NUMBERS["policy"])
# With no more tiles than this in all the hands, the ending is solved.
HORIZON = 8
# The turns of play that a search can afford, and what dealing for a playout costs in turns.
_TURNS = 40_000
_DEALING = 28
_EXCHANGES = 6
_MOST_MOVES = 7
# How far out `normal`'s sense of a step is, in points.
_MISJUDGEMENT = 2


class _AnyDeal(Knowledge[TienGow, TienGowPosition, Step]):
    """What can be proved: any unseen tile may lie in any hand, or face down."""

    def clues(self) -> Clues:
        unseen = list(each_one(self._unseen))
        gaps = [len(self.round.hands[other]) for other in self.round.others(self.seat)]
        return Clues(unseen, [*gaps, len(unseen) - sum(gaps)])

    def position(self, deal: Deal, rng: Random) -> TienGowPosition:
        hands = [self._hand] * self.round.players
        for other, share in zip(self.round.others(self.seat), deal, strict=False):
            hands[other] = sum(share)
        return TienGowPosition(self.round.tricks, hands)

    def step_for(self, move: Move) -> Step:
        return step_for(move)

    def policy(self, position: TienGowPosition, rng: Random) -> Step:
        return POLICY.choose(position, position.hands[position.turn])

    def play_out(self, position: TienGowPosition, move: Move, rng: Random) -> None:
        position.play(step_for(move))
        while position.left:
            # Discards are face down, so the moves of one deal often leave a seat the same choice.
            if (step := self._chosen.get(sight := position.sight())) is None:
                step = self._chosen[sight] = POLICY.choose(position, position.hands[position.turn])
            position.play(step)

    def playouts(self, choices: int) -> int:
        # Solving the ending takes the rest of the time.
        turns = _TURNS // 2 if self.near_the_end() else _TURNS
        return turns // (sum(map(len, self.round.hands)) + _DEALING)

    def contenders(self) -> list[Move]:
        steps = POLICY.ranked(self.round.tricks, self._hand)
        # Tiles that would beat the trick go face down only if they are the least useful.
        moves = [
            move_for(step) for step in steps if step == steps[0] or step > 0 or -step not in steps
        ]
        kinds = list(dict.fromkeys(map(self.likeness, moves)))[:_MOST_MOVES]
        return [move for move in moves if self.likeness(move) in kinds]

    def likeness(self, move: Move) -> Hashable:
        return move.verb, *sorted(self._standings[one] for one in each_one(set_of(move.tiles)))

    def near_the_end(self) -> bool:
        return sum(map(len, self.round.hands)) <= HORIZON

    def sure_wins(self) -> list[Move]:
        """Those that leave the order of play that pays best."""
        tricks, hand = self.round.tricks, self._hand
        ends = {play: run_out(tricks, play, hand, self._unseen) for play in tricks.plays(hand)}
        scores = {play: end.scores()[self.seat] for play, end in ends.items() if end}
        return [move_for(play.tiles) for play in scores if scores[play] == max(scores.values())]

    def seen(self, step: Step) -> Hashable:
        return max(step, 0)

    @cached_property
    def _chosen(self) -> dict[Hashable, Step]:
        return {}

    @cached_property
    def _hand(self) -> TileSet:
        return self.round.held(self.seat)

    @cached_property
    def _unseen(self) -> TileSet:
        return set_of(self.round.unseen(self.seat))

    @cached_property
    def _standings(self) -> dict[TileSet, tuple[int, ...]]:
        """A tile that combines with none of the hand is only a place among the unseen ones."""
        plays = leads_in(self._hand, self.round.tricks.civil_supreme)
        joined = {tile for play in plays if play.size > 1 for tile in tiles_of(play.tiles)}
        standings: dict[TileSet, tuple[int, ...]] = {}
        for tile in tiles_of(self._hand):
            out = [height(t) for t in tiles_of(self._unseen) if is_civil(t) == is_civil(tile)]
            place = is_civil(tile), sum(h > height(tile) for h in out), out.count(height(tile))
            standings[ONE[tile]] = (height(tile),) if tile in joined else place
        return standings


class TienGowKnowledge(_AnyDeal):
    """Guesses at all that each seat hasn't shown, and then at which of it was discarded."""

    def clues(self) -> Clues:
        suspects = self._suspects
        return Clues(
            list(each_one(self._unseen)),
            [HAND - len(each_one(suspect.shown)) for suspect in suspects],
            likelihood=lambda home, unshown, least: suspects[home].likelihood(unshown),
            exchanges=_EXCHANGES,
        )

    def position(self, deal: Deal, rng: Random) -> TienGowPosition:
        shares = zip(self._suspects, deal, strict=True)
        return super().position([[each.holding(sum(share), POLICY)] for each, share in shares], rng)

    def sound_moves(self) -> Sequence[Move] | None:
        return _AnyDeal(self.round, self.seat).sound_moves()

    @cached_property
    def _suspects(self) -> list[Suspect]:
        turns: dict[int, Turns] = {other: [] for other in self.round.others(self.seat)}
        for before, play in self.round.past():
            turns.get(before.turn, []).append((before, play))
        dealt_wins = self.round.rules.flag("dealt_wins")
        return [Suspect(each, _NUMBERS["habits"], dealt_wins) for each in turns.values()]


def _search(round: TienGow, seat: int) -> TienGowKnowledge | None:
    return TienGowKnowledge(round, seat) if round.dealt else None


def _normal(round: TienGow, seat: int, rng: Random) -> Move:
    """Judges as the policy does, but roughly, and so gets close choices wrong."""
    if not round.dealt:
        return THROW
    tricks, hand = round.tricks, round.held(seat)

    def appeal(step: Step) -> tuple[bool, float]:
        merit = rng.gauss(POLICY.merit(tricks, hand, step), _MISJUDGEMENT)
        return not is_wasteful(tricks, hand, step), merit

    return move_for(max(tricks.steps(hand), key=appeal))


def _easy(round: TienGow, seat: int, rng: Random) -> Move:
    return move_for(casual_step(round.tricks, round.held(seat), rng)) if round.dealt else THROW


STRATEGY = Strategy(_normal, _easy, search=_search)
