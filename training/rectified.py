"""Fits the weights of `tien_gow.network`: rectified units, half of them adding and half taking."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, count

import numpy as np
from scipy.sparse import csr_array

from tablegui.games.dominoes.tien_gow.traits import Trait

_MOST_FEATURES = 208
_BATCH = 512
_RATE = 0.0015
_MOMENTUM, _MEMORY = 0.9, 0.998
_RIDGE = 0.1
# It remembers the later half of its lessons, and goes over so many of them with each new one.
_REPLAYED = 2


class Rectified:
    """It learns by Adam, and answers by the mean of its weights over the latest lesson."""

    def __init__(self, units: int, rng: np.random.Generator) -> None:
        self._rng = rng
        self._moving = rng.normal(0, 0.05, (_MOST_FEATURES, units)).astype(np.float32)
        self._mean = self._moving.copy()
        self._drift, self._squares = np.zeros((2, *self._mean.shape), np.float32)
        self._signs = np.repeat(np.float32([1, -1]), units // 2)
        self._columns: dict[str, int] = defaultdict(count().__next__)
        self._lessons: list[tuple[np.ndarray, np.ndarray]] = []

    def rows_of(self, samples: Sequence[Sequence[Trait]]) -> np.ndarray:
        """How often each sample has each feature."""
        traits: dict[Trait, int] = defaultdict(count().__next__)
        by_trait = _counts([[traits[trait] for trait in each] for each in samples])
        names = [[self._columns[name] for name in named(*rest)] for named, *rest in traits]
        return (by_trait @ _counts(names, _MOST_FEATURES)).toarray()

    def weights(self) -> dict[str, list[float]]:
        return {name: self._mean[column].tolist() for name, column in sorted(self._columns.items())}

    def values(self, rows: np.ndarray) -> np.ndarray:
        return np.maximum(rows.astype(np.float32) @ self._mean, 0) @ self._signs

    def learn(self, rows: np.ndarray, targets: np.ndarray, progress: float) -> None:
        """`progress` runs from 0 to 1 over all the lessons."""
        self._lessons.append((rows, targets.astype(np.float32)))
        older = self._rng.integers(len(self._lessons) // 2, len(self._lessons), _REPLAYED)
        self._study([-1, *older], _RATE * max(1 - progress, 0.25))

    def review(self) -> None:
        self._study(range(len(self._lessons) // 2, len(self._lessons)), _RATE / 4)

    def _study(self, lessons: Sequence[int], rate: float) -> None:
        total, steps = np.zeros_like(self._mean), 0
        for rows, targets in (self._lessons[index] for index in lessons):
            for batch in np.array_split(self._rng.permutation(len(rows)), 1 + len(rows) // _BATCH):
                slope = self._slope(rows[batch].astype(np.float32), targets[batch])
                self._drift += (1 - _MOMENTUM) * (slope - self._drift)
                self._squares += (1 - _MEMORY) * (slope**2 - self._squares)
                self._moving -= rate * self._drift / (np.sqrt(self._squares) + 1e-3)
                total += self._moving
                steps += 1
        self._mean = total / steps

    def _slope(self, rows: np.ndarray, targets: np.ndarray) -> np.ndarray:
        levels = np.maximum(rows @ self._moving, 0)
        errors = levels @ self._signs - targets
        return rows.T @ ((levels > 0) * errors[:, None]) * self._signs + _RIDGE * self._moving


def _counts(rows: list[list[int]], width: int | None = None) -> csr_array:
    columns, starts = list(chain(*rows)), list(accumulate(map(len, rows), initial=0))
    shape = len(rows), width or max(columns) + 1
    return csr_array((np.ones(len(columns), np.uint8), columns, starts), shape=shape)
