"""A `Network` while it is being trained."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count

import numpy as np
from scipy.sparse import csr_array

from tablegui.games.mechanics.climbing.network import GAIN, STEP

MOST_INPUTS = 600
_FIRST_SPREAD = 0.1
_MOMENTUM, _MEMORY, _DECAY = 0.9, 0.995, 0.02


class Vocabulary:
    """Numbers the inputs as they first appear."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = defaultdict(count().__next__)

    def matrix(self, rows: Sequence[Sequence[str]]) -> csr_array:
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        numbers = map(self.numbers.__getitem__, chain.from_iterable(rows))
        columns = np.fromiter(numbers, np.int32, starts[-1])
        if len(self.numbers) > MOST_INPUTS:
            raise ValueError("there are more inputs than the networks have room for")
        ones = np.ones(len(columns), np.float32)
        return csr_array((ones, columns, starts), shape=(len(rows), MOST_INPUTS))


class Learner:
    def __init__(self, width: int, rng: np.random.Generator) -> None:
        self.weights = rng.normal(0, _FIRST_SPREAD, (MOST_INPUTS, width)).astype(np.float32)
        self._gains = np.repeat(np.float32([GAIN, -GAIN]), width // 2)
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._steps = 0

    def outputs(self, sums: np.ndarray) -> np.ndarray:
        return np.maximum(sums, 0) @ self._gains

    def pulls(self, sums: np.ndarray, wishes: np.ndarray) -> np.ndarray:
        """On each hidden unit, from how much each output should rise."""
        return (sums > 0) * self._gains * wishes.astype(np.float32).reshape(-1, 1)

    def climb(self, slope: np.ndarray, rate: float) -> None:
        """By AdamW."""
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (slope - self._mean)
        self._square += (1 - _MEMORY) * (slope * slope - self._square)
        spread = np.sqrt(self._square / (1 - _MEMORY**self._steps))
        # An input that is seldom on would otherwise leap at every sighting.
        spread += spread.mean() / 10 + 1e-9
        self.weights += rate * (self._mean / spread - _DECAY * self.weights)

    def exported(self, vocabulary: Vocabulary) -> dict[str, str]:
        steps = np.rint(self.weights / STEP).astype(int)
        numbered = sorted(vocabulary.numbers.items())
        return {name: " ".join(map(str, steps[number])) for name, number in numbered}
