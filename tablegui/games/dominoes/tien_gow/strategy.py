"""Opponents for Tien Gow: get a stack early, and keep a way to win the last trick."""

from collections.abc import Hashable, Sequence
from functools import cached_property, partial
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
from tablegui.games.dominoes.tien_gow.policy import Policy, casual_step, tile_traits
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
_TURNS = 36_000
_DEALING = 12
_EXCHANGES = 8
_MOST_MOVES = 7
# By up to how many points another player may rate a tile otherwise, in choosing what to discard.
_TASTE = 0.5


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
        choose, hands = POLICY.choose, position.hands
        position.play(step_for(move))
        while position.left:
            position.play(choose(position, hands[position.turn]))

    def playouts(self, choices: int) -> int:
        return _TURNS // (sum(map(len, self.round.hands)) + _DEALING)

    def contenders(self) -> list[Move]:
        tricks, hand = self.round.tricks, self._hand
        natural, merit = POLICY.choose(tricks, hand), partial(POLICY.merit, tricks, hand)
        steps = sorted(tricks.steps(hand), key=lambda step: (step != natural, -merit(step)))
        # Tiles that would beat the trick go face down only if they are the least useful.
        moves = [
            move_for(step) for step in steps if step == natural or step > 0 or -step not in steps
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
    """Guesses at all that each seat hasn't shown, of which it will have kept the best."""

    def clues(self) -> Clues:
        turns: dict[int, Turns] = {other: [] for other in self.round.others(self.seat)}
        for before, play in self.round.past():
            turns.get(before.turn, []).append((before, play))
        dealt_wins = self.round.rules.flag("dealt_wins")
        suspects = [Suspect(each, _NUMBERS["habits"], dealt_wins) for each in turns.values()]
        return Clues(
            list(each_one(self._unseen)),
            [HAND - sum(play.size for _, play in each if play) for each in turns.values()],
            likelihood=lambda home, unshown, least: suspects[home].likelihood(unshown),
            exchanges=_EXCHANGES,
        )

    def position(self, deal: Deal, rng: Random) -> TienGowPosition:
        others = self.round.others(self.seat)
        return super().position(
            [self._kept(*each, rng) for each in zip(others, deal, strict=True)], rng
        )

    def sound_moves(self) -> Sequence[Move] | None:
        return _AnyDeal(self.round, self.seat).sound_moves()

    def _kept(self, seat: int, unshown: list[TileSet], rng: Random) -> list[TileSet]:
        held = len(self.round.hands[seat])
        if 0 < held < len(unshown):
            tiles = tile_traits(self.round.tricks, sum(unshown), seat)
            unshown.sort(key=lambda one: POLICY.weigh(tiles[one]) + _TASTE * rng.random())
        return unshown[:held]


def _search(round: TienGow, seat: int) -> TienGowKnowledge | None:
    return TienGowKnowledge(round, seat) if round.dealt else None


def _normal(round: TienGow, seat: int, rng: Random) -> Move:
    return move_for(POLICY.choose(round.tricks, round.held(seat))) if round.dealt else THROW


def _easy(round: TienGow, seat: int, rng: Random) -> Move:
    return move_for(casual_step(round.tricks, round.held(seat), rng)) if round.dealt else THROW


STRATEGY = Strategy(_normal, _easy, search=_search)
