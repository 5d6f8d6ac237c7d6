"""Learns a game of penalties: its policy by policy iteration, and then how to read its players.

Each round plays hands by the last policy, more or less loosely. At every choice it plays a few of
the cards out on the real deal, and fits the weights to the differences.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain, combinations
from math import ceil, log
from random import Random
from typing import NamedTuple, Protocol

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.sparse.linalg import cg

from tablegui.core.strategy import lead
from tablegui.games.mechanics.penalties.clues import choices_in, signs
from tablegui.games.mechanics.penalties.merits import Lazy, Merits, Scoring, Weight, weight_in
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.penalties.position import NOBODY_YET, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import COUNT, EACH_SUIT, Pick, picks_in
from tablegui.search.position import OVER
from training.regression import Chosen, fit_choices
from training.sweeps import Sweeps

# These are in queens, so that they suit either game's points. How loosely each kind of player
# chooses; how loosely the cards to try are chosen; and the most that one trial may count.
STYLES, CURIOSITY, MOST_DIFFERENCE = (0.02, 0.05, 0.12), 0.2, 2
# A weight below this is dropped.
NEGLIGIBLE = 0.003
CARDS_TRIED = 4
# For each hand of a round: the hands in which sweeps are tried, and in which alarms are.
SWEEP_HANDS, ALARM_HANDS = 2.5, 0.6
# How often a player who is to be read takes any card.
LAPSES = 0.06
# What each round leaves of the weight of the trials before it.
MEMORY = 0.6
# The ridge grows with a feature's family, since each of many says little.
RIDGE_A_FEATURE, MOST_RIDGE = 2, 600
READINGS_A_HAND = 2


class Deal(NamedTuple):
    position: PenaltyPosition
    # By seat, what it gave away and to whom.
    gifts: Sequence[Sequence[Pick]] = ()
    steps: int = 0


class Game(Protocol):
    scoring: Scoring
    player: type[Dodging]

    def deal(self, rng: Random) -> Deal: ...

    def more_signs(self, deal: Deal, reader: int, seat: int, pick: Pick) -> Counter[str]: ...


class Traced(float):
    """A merit that remembers which weights it was summed from, and how much of each."""

    __slots__ = ("terms",)

    def __add__(self, other: float) -> "Traced":
        if not isinstance(other, Traced):
            return traced(float(self) + other, self.terms) if other else self
        return traced(float(self) + float(other), self.terms + other.terms)

    def __mul__(self, factor: float) -> "Traced":
        if factor == 1:
            return self
        if not factor:
            return traced(0, ())
        return traced(float(self) * factor, tuple([(at, each * factor) for at, each in self.terms]))

    __radd__, __rmul__ = __add__, __mul__


def traced(value: float, terms: tuple[tuple[int, float], ...]) -> Traced:
    merit = Traced(value)
    merit.terms = terms
    return merit


class Fit:
    """Ridge regression on more differences than could be kept, of which the older count less."""

    def __init__(self) -> None:
        self.weights: dict[str, float] = {}
        self._columns: Lazy[str, int] = Lazy(lambda name: len(self._columns))
        self._products, self._sums = csr_array((0, 0)), np.zeros(0)
        # The terms of each choice; and two choices, the difference, and how much that counts.
        self._merits: list[tuple[tuple[int, float], ...]] = []
        self._pairs: list[tuple[int, int, float, float]] = []

    def weight(self, name: str) -> Traced:
        return traced(self.weights.get(name, 0.0), ((self._columns[name], 1.0),))

    def add(self, tried: Sequence[tuple[float, float]], most: float) -> None:
        """The merits and outcomes of the choices of one position."""
        first = len(self._merits)
        self._merits += [getattr(merit, "terms", ()) for merit, _ in tried]
        for (one, (_, outcome)), (other, (_, its_outcome)) in combinations(enumerate(tried), 2):
            difference = max(-most, min(most, outcome - its_outcome))
            self._pairs.append((first + one, first + other, difference, len(tried) ** -0.5))

    def _new_rows(self) -> tuple[csr_array, np.ndarray]:
        terms = np.fromiter(chain.from_iterable(chain.from_iterable(self._merits)), float)
        starts = np.cumsum([0, *map(len, self._merits)])
        shape = len(self._merits), len(self._columns)
        merits = csr_array((terms[1::2], terms[::2].astype(int), starts), shape=shape)
        merits.sum_duplicates()
        ones, others, differences, shares = np.array(self._pairs).T
        self._merits, self._pairs = [], []
        rows = merits[ones.astype(int)] - merits[others.astype(int)]
        return diags_array(shares) @ rows, shares * differences

    def solve(self) -> None:
        width, (rows, outcomes) = len(self._columns), self._new_rows()
        self._products.resize((width, width))
        self._products = MEMORY * self._products + rows.T @ rows
        self._sums = MEMORY * np.pad(self._sums, (0, width - len(self._sums))) + rows.T @ outcomes
        families = [name.partition(":")[0] for name in self._columns]
        sizes = Counter(families)
        ridges = [min(MOST_RIDGE, RIDGE_A_FEATURE * sizes[family]) for family in families]
        matrix = self._products + diags_array(np.array(ridges, dtype=float))
        weights, _ = cg(matrix, self._sums, M=diags_array(1 / matrix.diagonal()), maxiter=200)
        self.weights = dict(zip(self._columns, map(float, weights), strict=True))


def loosely(merits: Mapping, spread: float, rng: Random) -> list:
    """The best first, by odds of e to the merit over the spread."""
    return sorted(merits, key=lambda each: spread * log(rng.expovariate(1)) - float(merits[each]))


def without_negligible(weights: Mapping[str, float], least: float) -> dict[str, float]:
    return {
        name: round(weights[name], 2) for name in sorted(weights) if abs(weights[name]) >= least
    }


class SelfPlay:
    def __init__(self, game: Game, weight: Weight, nerve: Nerve, rng: Random) -> None:
        self.game, self.rng, self.queen = game, rng, game.scoring.queen_cost
        self.policies = Lazy(partial(game.player, merits=Merits(game.scoring, weight), nerve=nerve))

    def deal(self) -> tuple[Deal, Dodging]:
        deal = self.game.deal(self.rng)
        seats = range(len(deal.position.hands))
        policy = self.policies[len(seats)]
        bold = (seat for seat in seats if policy.would_sweep(deal.position, seat))
        policy.plan_sweep(next(bold, NOBODY_YET))
        return deal, policy

    def turns(
        self, position: PenaltyPosition, policy: Dodging, lapses: float = 0
    ) -> Iterator[tuple[dict, Pick]]:
        """Plays the position on. Before each card, it gives the merits and the card."""
        styles = self.rng.choices(STYLES, k=len(position.hands))
        while position.to_act != OVER:
            merits = policy.weigh_up(position)
            if self.rng.random() >= lapses:
                pick = loosely(merits, styles[position.to_act] * self.queen, self.rng)[0]
            else:
                pick = self.rng.choice(position.legal())
            yield merits, pick
            position.play(pick)


def improve(fit: Fit, game: Game, nerve: Nerve, hands: int, rng: Random) -> None:
    tracing = SelfPlay(game, fit.weight, nerve, rng)
    quick = SelfPlay(game, weight_in(fit.weights), nerve, rng)
    queen = game.scoring.queen_cost
    for _ in range(hands):
        (position, *_), policy = tracing.deal()
        player = quick.policies[len(position.hands)]
        player.plan_sweep(policy.sweeper)
        for merits, _ in tracing.turns(position, policy):
            if len(merits) < 2:
                continue
            seat, tried = position.to_act, []
            for pick in loosely(merits, CURIOSITY * queen, rng)[:CARDS_TRIED]:
                future = position.copy()
                future.play_on(pick, player)
                tried.append((merits[pick], lead(future.returns(), seat)))
            fit.add(tried, MOST_DIFFERENCE * queen)
    fit.solve()


def even_odds(position: PenaltyPosition, others: Sequence[int]) -> np.ndarray:
    """By suit and other seat: the chance of a card's lying there, by the voids alone."""
    held = np.array([[COUNT[position.hands[seat][suit]] for seat in others] for suit in EACH_SUIT])
    odds = np.array(
        [[1.0 - (lacking >> seat & 1) for seat in others] for lacking in position.lacking]
    )
    for _ in range(10):
        odds *= held.sum(0) / (held.sum(1) @ odds + 1e-9)
        odds /= odds.sum(1, keepdims=True) + 1e-9
    return odds


def readings(game: Game, deal: Deal, tricks: list) -> Iterator[Chosen]:
    """For each card that the seat to act can't see, the signs at each seat that might hold it."""
    position, reader = deal.position, deal.position.to_act
    others = [seat for seat in range(len(position.hands)) if seat != reader]
    choices, odds = choices_in(position, tricks), even_odds(position, others)
    for holder in others:
        for pick in picks_in(position.hands[holder]):
            chances = {s: each for s, each in zip(others, odds[pick[0]], strict=True) if each > 0}
            if len(chances) > 1 and not (deal.gifts and pick in deal.gifts[reader]):
                among = [
                    signs(position, seat, choices[seat], pick)
                    + game.more_signs(deal, reader, seat, pick)
                    for seat in chances
                ]
                for found, chance in zip(among, chances.values(), strict=True):
                    found["even odds"] = log(chance)
                yield Chosen(among, list(chances).index(holder))


def habits(table: SelfPlay, hands: int) -> dict[str, float]:
    game, rng, found = table.game, table.rng, []
    for _ in range(hands):
        deal, policy = table.deal()
        position, tricks = deal.position, []
        cards = position.tricks_left * len(position.hands)
        moments = rng.sample(range(cards // 8, cards * 7 // 8), READINGS_A_HAND)
        for count, (_, pick) in enumerate(table.turns(position, policy, LAPSES)):
            if count in moments:
                found += readings(game, deal, tricks)
            if not position.played:
                tricks.append([])
            tricks[-1].append((position.to_act, pick))
    read = fit_choices(found, ridge=10)
    del read["even odds"]
    return without_negligible(read, 0.03)


def players_of(game: Game, weights: Mapping[str, float]) -> Callable[[int, Nerve], Dodging]:
    merits = Merits(game.scoring, weight_in(weights))
    return cache(lambda players, nerve: game.player(players, merits, nerve))


def learn(
    game: Game,
    rounds: Sequence[int],
    read: int,
    scale: float,
    rng: Random,
    between: Callable = lambda weights, nerve, hands: None,
) -> dict:
    """`rounds` and `read` are numbers of hands. `between` gets the weights after each round."""
    fit, queen = Fit(), game.scoring.queen_cost
    sweeps = Sweeps(lambda: game.deal(rng).position, queen, rng)
    sizes = [int(each * scale) for each in rounds if each * scale > 10] or [1]
    for number, hands in enumerate(sizes, 1):
        improve(fit, game, Nerve(sweeps.numbers), hands, rng)
        between(fit.weights, Nerve(sweeps.numbers), hands)
        players = players_of(game, fit.weights)
        sweeps.fit_promise(players, int(hands * SWEEP_HANDS))
        if number == len(sizes) - 1:
            sweeps.fit_alarms(players, int(sizes[-1] * ALARM_HANDS))
    policy = without_negligible(fit.weights, NEGLIGIBLE * queen)
    table = SelfPlay(game, weight_in(policy), Nerve(sweeps.numbers), rng)
    return {"policy": policy, "sweeps": sweeps.numbers, "habits": habits(table, ceil(read * scale))}
