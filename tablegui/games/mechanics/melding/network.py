"""Turns a row of features into points, by weights that were learned in self-play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import tanh
from operator import mul

from tablegui.core.files import fitted

Row = list[float]
Networks = Mapping[str, Callable[[Row], float]]


@dataclass(frozen=True)
class Network:
    """A weighted sum of the features, and of one layer of hidden units."""

    offset: float
    direct: Sequence[float]
    # For each hidden unit: its weights for the features, its bias, and its weight in the sum.
    hidden: Sequence[Sequence[float]]
    biases: Sequence[float]
    outputs: Sequence[float]

    def __call__(self, row: Row) -> float:
        assert len(row) == len(self.direct), "the features have changed, so train again"
        total: float = self.offset + sum(map(mul, self.direct, row))
        for weights, bias, output in zip(self.hidden, self.biases, self.outputs, strict=True):
            total += output * tanh(bias + sum(map(mul, weights, row)))
        return total


@cache
def networks_of(name: str) -> Networks:
    return {part: Network(**weights) for part, weights in fitted(name).items()}
