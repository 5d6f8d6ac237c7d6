"""The learned weights of a bluffing game's features."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tablegui.core.files import fitted
from tablegui.games.mechanics.bluffing.rules import Bluffing

Features = dict[str, float]


class Weights(NamedTuple):
    """Each gives the logarithm of some odds."""

    # Of a card's lying in a place.
    places: Features
    # Of a claim's being false.
    lies: Features
    # Of a challenge or a play, against a pass.
    answers: Features
    # Of a seat's going out first, and of its being left with most.
    winning: Features
    losing: Features


def weigh(weights: Mapping[str, float], features: Features) -> float:
    return sum([weights.get(name, 0) * amount for name, amount in features.items()])


def weights_for(round: Bluffing) -> Weights:
    return _weights(round.fitted_as)


@cache
def _weights(name: str) -> Weights:
    return Weights(**fitted("bluffing")[name])
