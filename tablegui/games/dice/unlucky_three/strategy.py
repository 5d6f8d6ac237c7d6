"""Whom to name in Unlucky Three: the rival who is likeliest to drink the least."""

from itertools import product
from math import exp, sqrt
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.core.strategy import Effort, Rated, Strategy, Unit, by_value
from tablegui.games.dice.unlucky_three.rules import Effect, UnluckyThree, effects
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.forfeits import driest_rival, naming, naming_reason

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


def _hard(round: UnluckyThree, seat: int, effort: Effort) -> list[Rated]:
    """A cup is worth as much as the rival's estimated share of the threat."""
    if not round.must_name:
        return [Rated(THROW, 0)]
    totals = _forecast(round, seat)
    doubt = _CUPS_OF_DOUBT_A_ROUND * sqrt(round.rules.number("rounds") - round.start.number)
    least = min(totals[other] for other in round.others(seat))
    threats = {other: exp((least - totals[other]) / doubt) for other in round.others(seat)}
    whole = sum(threats.values())
    rated = (Rated(naming(other), threat / whole) for other, threat in threats.items())
    return by_value(rated)


def _reason(round: UnluckyThree, seat: int, move: Move) -> Message:
    if move == THROW:
        return msg("Throw the dice first")
    driest = driest_rival(round, seat)
    if driest == round.dealer != move.number:
        return msg("The dealer drinks for every 3 anyway, so another rival needs the cup more")
    return naming_reason(round, seat, move.number)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, unit=Unit.ORDER)
