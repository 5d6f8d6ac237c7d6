"""Learns what an outlook is worth in the melding games, by temporal differences.

Each generation plays by the last one's values, in varied styles. An outlook's target is what the
seat's later outlooks and its score came to, plus whatever its style gave away in between.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from tablegui.core.chance import RandomChance
from tablegui.core.moves import PASS, Move
from tablegui.core.strategy import lead
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.games.mechanics.melding.appraiser import PLAYING_ON, Appraiser
from tablegui.games.mechanics.melding.turns import DrawAndDiscard
from training.networks import Learner
from training.tables import SEEDS

# The share of the hands that each generation plays, and how many generations are remembered.
GENERATIONS = (0.02, 0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.15, 0.2, 0.25)
REMEMBERED = 6
UNITS = 24
SWEEPS, EPOCHS = 4, 3
# How far a target looks past the next outlook, from 0 to 1: the λ of TD(λ).
TRACE = 0.6
# Of all moves, those that are any move at all, so that the review can value the worst too.
WILD = 0.03


class Style(NamedTuple):
    # How often it makes `normal`'s move: always, or only where that shows its cards or wins.
    habit: float = 0
    haste: float = 0
    # How often it keeps its cards to itself regardless, and how often it takes any contender.
    patience: float = 0
    lapses: float = 0.04


FIRST_STYLES = (Style(habit=0.8, lapses=1), Style(habit=0.8, patience=1))
STYLES = (*[Style()] * 5, *[Style(haste=1)] * 2, Style(patience=0.8), *[Style(habit=1)] * 2)


class Trail(NamedTuple):
    """Outlooks in order, with what came after each, and whether another of that hand followed."""

    rows: np.ndarray
    rewards: np.ndarray
    goes_on: np.ndarray


@dataclass
class School:
    game_id: str
    # The numbers of players and the options to practise, as often as each is listed.
    tables: Sequence[tuple[int, Mapping[str, object]]]
    # Draws or takes by a rule of thumb, or gives None to have that weighed like any other move.
    source: Callable[[DrawAndDiscard, int, Random], Move | None]
    breadth: int = 2
    # Is shown each turn's contenders, with every card in sight.
    watch: Callable[[Appraiser, Sequence[Move]], None] = lambda appraiser, moves: None
    rng: Random = field(default_factory=lambda: Random(SEEDS[0]))
    networks: dict[str, Learner] = field(default_factory=dict)

    def learner(self, name: str, units: int) -> Learner:
        self.networks[name] = Learner(units, np.random.default_rng(SEEDS[0]))
        return self.networks[name]

    def teach(self, hands: float, between: Callable[[], None] = lambda: None) -> dict:
        learner, seeds, trails = self.learner(PLAYING_ON, UNITS), count(SEEDS[0]), []
        for share in GENERATIONS:
            styles = STYLES if trails else FIRST_STYLES
            played = [self._hand(next(seeds), styles) for _ in range(ceil(hands * share) + 1)]
            trails = [*trails, [trail for hand in played for trail in hand]][-REMEMBERED:]
            known = Trail(*map(np.concatenate, zip(*chain(*trails), strict=True)))
            for _ in range(SWEEPS):
                learner.fit(known.rows, targets_of(known, learner.values(known.rows)), EPOCHS)
            between()
        return {name: network.numbers() for name, network in self.networks.items()}

    def _hand(self, seed: int, styles: Sequence[Style]) -> list[Trail]:
        rng, strategy = self.rng, find_game(self.game_id).definition.strategy
        round = new_match(self.game_id, *rng.choice(self.tables), seed).round.copy()
        round.chance = RandomChance(rng)
        seated = rng.choices(styles, k=round.players)
        rows, rewards = [[] for _ in seated], [[0.0] for _ in seated]
        while not round.result:
            seat = round.to_act()[0]
            if round.claiming and not round.possible_claims(seat):
                move = PASS
            elif seated[seat].habit == 1:
                move = strategy.normal(round, seat, rng)
            elif round.drawn or round.claiming or not (move := self.source(round, seat, rng)):
                move, row, regret = self._choose(round, seat, seated[seat])
                rewards[seat][-1] += regret
                if row:
                    rows[seat].append(row)
                    rewards[seat].append(0.0)
            round.apply(seat, move)
        trails = []
        for seat in (seat for seat in range(round.players) if rows[seat]):
            rewards[seat][-1] += lead(round.result.scores, seat)
            goes_on = np.arange(len(rows[seat]))[::-1] > 0
            trails.append(Trail(np.float32(rows[seat]), np.array(rewards[seat][1:]), goes_on))
        return trails

    def _choose(self, round: DrawAndDiscard, seat: int, style: Style) -> tuple[Move, list, float]:
        """A move, its outlook, and how much worse than the best it seems."""
        strategy, random = find_game(self.game_id).definition.strategy, self.rng.random
        appraiser = strategy.search(round, seat)
        appraiser.networks, appraiser.breadth = self.networks, self.breadth
        moves, rows = appraiser.contenders(), {}
        self.watch(appraiser, moves)
        if len(moves) == 1:
            return moves[0], appraiser.outlook(moves[0]), 0

        def value(move: Move) -> float:
            rows[move] = appraiser.outlook(move)
            return self.networks[PLAYING_ON](rows[move]) if rows[move] else appraiser.value(move)

        values = {move: value(move) for move in moves}
        move = best = max(moves, key=values.get)
        usual = strategy.normal(round, seat, self.rng) if style.habit or style.haste else best
        if random() < (style.habit if usual.verb == "discard" else style.habit + style.haste):
            move = usual
        elif random() < style.patience:
            move = max(moves, key=lambda each: (bool(rows[each]), values[each]))
        elif random() < style.lapses:
            move = self.rng.choice(moves)
        elif random() < WILD:
            move = self.rng.choice(round.legal(seat))
        regret = values[best] - (values[move] if move in values else value(move))
        # Before the first fit, only a win has a value.
        return move, rows[move], regret * (style not in FIRST_STYLES)


def targets_of(trail: Trail, values: np.ndarray) -> np.ndarray:
    """Before the first fit, they are plain sums of what followed."""
    trace, targets = TRACE if values.any() else 1, values
    for _ in range(20):
        following = np.roll((1 - trace) * values + trace * targets, -1)
        targets = trail.rewards + trail.goes_on * following
    return targets
