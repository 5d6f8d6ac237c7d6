"""How each level bets, and how that joins a game's strategy for the rest of the round."""

from collections.abc import Callable
from functools import cached_property, partial
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import TypeVar

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Searcher, Strategy, Unit, by_value
from tablegui.games.mechanics.stakes.rules import BETS, Staking, bet
from tablegui.search.reckoner import Reckoner

S = TypeVar("S", bound=Staking)

_MODEST_BETS = BETS[:5]
# How far out a chance of winning the match may be.
_ROUGHNESS = 0.1


def least_bet_over(chips: float) -> int:
    """Or else the limit."""
    return next((each for each in BETS if each > chips), BETS[-1])


def modest_bet(round: Staking, seat: int, rng: Random) -> Move:
    return bet(rng.choice(_MODEST_BETS))


def tempered_bet(round: Staking, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The bet is drawn toward the table's limit, or toward its least."""
    extreme = BETS[-1] if boldness > 0 else BETS[0]
    wanted = move.number + (extreme - move.number) * abs(boldness) + rng.gauss(0, BETS.step)
    return bet(min(BETS, key=lambda chips: abs(chips - wanted)))


def _easy(round: Staking, seat: int, rng: Random) -> Move:
    """Looks at the scores only before the last bet."""
    return bet(max(modest_bet(round, seat, rng).number, least_bet_over(round.last_deficit(seat))))


def _normal(round: Staking, seat: int, rng: Random) -> Move:
    """Spreads a deficit over the bets that are left, and keeps a lead out of the last one."""
    chips = modest_bet(round, seat, rng).number
    behind, left = round.behind(seat), round.bets_left(seat)
    if behind < 0 and left == 1:
        return bet(min(chips, max(BETS[0], -behind - BETS.step)))
    return bet(max(chips, least_bet_over(behind / left)))


def _tempered(round: Staking, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The last bet goes by the scores, whatever one's nature."""
    if round.bets_left(seat) == 1 and round.behind(seat):
        return move
    return tempered_bet(round, seat, move, boldness, rng)


class BetReckoner(Reckoner[S]):
    """By the chance of ending with the most chips, so it is bold until it is the favourite."""

    def __init__(self, round: S, seat: int, edge: Callable[[S], float]) -> None:
        super().__init__(round, seat)
        self._edge = edge

    @cached_property
    def _doubt(self) -> float:
        """How far the bets of others, and those to come, may yet move a total."""
        open_rounds = self.round.rounds_left - (self.round.players == 2)
        return max(1, fmean(BETS) * sqrt(open_rounds))

    def value(self, move: Move) -> float:
        winning = (1 + self._edge(self.round)) / 2
        won, lost = self._chance_after(move.number), self._chance_after(-move.number)
        return winning * won + (1 - winning) * lost

    def error(self, move: Move) -> float:
        return _ROUGHNESS

    def rate(self, effort: Effort) -> list[Rated]:
        """Of equal bets, the smallest."""
        return by_value(self.compare(self.contenders(), effort))

    def _chance_after(self, gain: int) -> float:
        totals = list(self.round.start.scores)
        totals[self.seat] += gain
        totals[self.round.dealer] -= gain
        weights = [exp((total - max(totals)) / self._doubt) for total in totals]
        return round(weights[self.seat] / sum(weights), 9)


def by_the_standing(edge: Callable[[S], float]) -> Strategy[S]:
    """For the bets alone. `edge` is the share of a stake that a player gains on average."""
    return Strategy(_normal, _easy, Unit.CHANCE, _tempered, partial(BetReckoner, edge=edge))


def with_bets(betting: Strategy[S], playing: Strategy[S]) -> Strategy[S]:
    """The one while the bets are open, and the other afterwards."""

    def now(round: S) -> Strategy[S]:
        return betting if round.betting else playing

    def normal(round: S, seat: int, rng: Random) -> Move:
        return now(round).normal(round, seat, rng)

    def easy(round: S, seat: int, rng: Random) -> Move:
        return (now(round).easy or normal)(round, seat, rng)

    def tempered(round: S, seat: int, move: Move, boldness: float, rng: Random) -> Move:
        temper = now(round).tempered
        return temper(round, seat, move, boldness, rng) if temper else move

    def search(round: S, seat: int) -> Searcher | None:
        searcher = now(round).search
        return searcher(round, seat) if searcher else None

    return Strategy(normal, easy, lambda round: now(round).unit_in(round), tempered, search)
