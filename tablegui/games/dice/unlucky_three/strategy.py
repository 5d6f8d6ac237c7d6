"""Whom to name in Unlucky Three: the rival who is likeliest to drink the least."""

from itertools import product
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.core.strategy import Strategy, Unit
from tablegui.games.dice.unlucky_three.rules import Effect, UnluckyThree, effects
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.forfeits import naming
from tablegui.games.mechanics.naming import ROUGHNESS, driest_rival, threat
from tablegui.search.reckoner import Reckoner

_THROWS = [effects(faces) for faces in product(FACES, repeat=2)]
# A turn ends on a throw without effects, so this is how often each effect comes in a turn.
_PER_TURN = {
    effect: sum(caused.count(effect) for caused in _THROWS) / _THROWS.count([])
    for effect in Effect
    if effect is not Effect.NAMED
}
_CUPS_OF_DOUBT_A_ROUND = 2


def _normal(round: UnluckyThree, seat: int, rng: Random) -> Move:
    return naming(driest_rival(round, seat)) if round.must_name else THROW


def _easy(round: UnluckyThree, seat: int, rng: Random) -> Move:
    """Names anyone, but has the heart to spare the dealer."""
    return naming(rng.choice([other for other in round.others(seat) if other != round.dealer]))


def _forecast(round: UnluckyThree, seat: int) -> list[float]:
    """Each seat's cups when this round ends, on average."""
    totals = [float(round.total(each)) for each in range(round.players)]
    order = round.clockwise(seat)
    for thrower in order[: order.index(round.dealer) + 1]:
        for effect, cups in _PER_TURN.items():
            totals[round.drinker(effect, thrower)] += cups
    return totals


class NamingReckoner(Reckoner[UnluckyThree]):
    def value(self, move: Move) -> float:
        """A cup is worth as much as the rival's share of the threat."""
        totals = _forecast(self.round, self.seat)
        return threat(self.round, self.seat, move.number, totals, _CUPS_OF_DOUBT_A_ROUND)

    def error(self, move: Move) -> float:
        return ROUGHNESS


STRATEGY = Strategy(_normal, _easy, search=NamingReckoner, unit=Unit.ORDER)
