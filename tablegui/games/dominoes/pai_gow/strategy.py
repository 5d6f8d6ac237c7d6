"""Pai Gow's opponents: by eye, or as counting every hand has shown to be best."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.dominoes.pai_gow.hands import set_as
from tablegui.games.dominoes.pai_gow.odds import BANKERS_EDGE, Worths, returns
from tablegui.games.dominoes.pai_gow.rules import PaiGow, arrange
from tablegui.games.dominoes.pai_gow.solved import solved_rivals, solved_shares
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.stakes.rules import bet
from tablegui.games.mechanics.stakes.strategy import (
    least_bet_over,
    modest_bet,
    tempered_bet,
    with_bets,
)
from tablegui.search.reckoner import Reckoner


def _solved_setting(round: PaiGow, seat: int, rng: Random) -> Move:
    shares = solved_shares(round.hands[seat], round.any_seven, seat == round.dealer)
    (drawn,) = rng.choices(list(shares), list(shares.values()))
    return next(arrange(way) for way in round.settings(seat) if round.worths(way) == drawn)


def _normal(round: PaiGow, seat: int, rng: Random) -> Move:
    return _solved_setting(round, seat, rng) if round.dealt else THROW


def _easy(round: PaiGow, seat: int, rng: Random) -> Move:
    """Makes the best high hand, whatever that leaves."""
    return arrange(round.settings(seat)[0]) if round.dealt else THROW


class ThriftReckoner(Reckoner[PaiGow]):
    """Every bet costs a little, since the banker wins ties."""

    def value(self, move: Move) -> float:
        return -BANKERS_EDGE * move.number

    def error(self, move: Move) -> float:
        """A careless banker gives the whole edge away, so no size of bet is a clear mistake."""
        return BANKERS_EDGE * move.number

    def rate(self, effort: Effort) -> list[Rated]:
        """A last bet is for the match rather than the chips."""
        first = bet(least_bet_over(self.round.last_deficit(self.seat)))
        return sorted(super().rate(effort), key=lambda each: each.move != first)


class TileReckoner(Reckoner[PaiGow]):
    @cached_property
    def _returns(self) -> Callable[[Worths], float]:
        round, banker = self.round, self.seat == self.round.dealer
        rivals = solved_rivals(round.any_seven, not banker)
        return returns(round.hands[self.seat].pieces, rivals, banker)

    def value(self, move: Move) -> float:
        round = self.round
        stake = sum(round.bets.values()) if self.seat == round.dealer else round.bets[self.seat]
        return stake * self._returns(round.worths(set_as(move.tiles, round.any_seven)))

    def rate(self, effort: Effort) -> list[Rated]:
        """A few holdings are set by lot."""
        first = _solved_setting(self.round, self.seat, effort.rng)
        return sorted(super().rate(effort), key=lambda each: each.move != first)


STRATEGY = with_bets(
    Strategy(modest_bet, search=ThriftReckoner, tempered=tempered_bet),
    Strategy(_normal, _easy, search=TileReckoner),
)
