"""Pai Gow's opponents: by eye, or as counting every hand has shown to be best."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.dominoes.pai_gow.hands import set_as
from tablegui.games.dominoes.pai_gow.odds import Worths, returns
from tablegui.games.dominoes.pai_gow.rules import BETS, PaiGow, arrange
from tablegui.games.dominoes.pai_gow.solved import solved_rivals, solved_shares
from tablegui.games.mechanics.dice import THROW
from tablegui.search.reckoner import Reckoner

# About the share of a bet that the banker wins by ties.
_BANKERS_EDGE = 0.015
_MODEST_BETS = BETS[:5]


def _solved_setting(round: PaiGow, seat: int, rng: Random) -> Move:
    shares = solved_shares(round.hands[seat], round.any_seven, seat == round.dealer)
    (drawn,) = rng.choices(list(shares), list(shares.values()))
    return next(arrange(way) for way in round.settings(seat) if round.worths(way) == drawn)


def _normal(round: PaiGow, seat: int, rng: Random) -> Move:
    if round.dealt:
        return _solved_setting(round, seat, rng)
    return THROW if round.bets else make("bet", rng.choice(_MODEST_BETS))


def _easy(round: PaiGow, seat: int, rng: Random) -> Move:
    """Makes the best high hand, whatever that leaves."""
    return arrange(round.settings(seat)[0]) if round.dealt else _normal(round, seat, rng)


def _tempered(round: PaiGow, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The bet is drawn toward the table's limit, or toward its least. The tiles are set alike."""
    if move.verb != "bet":
        return move
    extreme = BETS[-1] if boldness > 0 else BETS[0]
    wanted = move.number + (extreme - move.number) * abs(boldness) + rng.gauss(0, BETS.step)
    return make("bet", min(BETS, key=lambda bet: abs(bet - wanted)))


class TileReckoner(Reckoner[PaiGow]):
    @cached_property
    def _returns(self) -> Callable[[Worths], float]:
        round, banker = self.round, self.seat == self.round.dealer
        rivals = solved_rivals(round.any_seven, not banker)
        return returns(round.hands[self.seat].pieces, rivals, banker)

    def value(self, move: Move) -> float:
        round = self.round
        if not round.dealt:
            return -_BANKERS_EDGE * move.number
        stake = sum(round.bets.values()) if self.seat == round.dealer else round.bets[self.seat]
        return stake * self._returns(round.worths(set_as(move.tiles, round.any_seven)))

    def error(self, move: Move) -> float:
        """A careless banker gives the whole edge away, so no size of bet is a clear mistake."""
        return 0 if self.round.dealt else _BANKERS_EDGE * move.number

    def rate(self, effort: Effort) -> list[Rated]:
        """A few holdings are set by lot, and a last bet is for the match rather than the chips."""
        if self.round.dealt:
            first = _solved_setting(self.round, self.seat, effort.rng)
        else:
            deficit = self.round.last_deficit(self.seat)
            first = make("bet", next((bet for bet in BETS if bet > deficit), BETS[-1]))
        return sorted(super().rate(effort), key=lambda each: each.move != first)


STRATEGY = Strategy(_normal, _easy, search=TileReckoner, tempered=_tempered)
