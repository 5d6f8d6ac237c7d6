"""Fits the weights of a `melding.network.Network`."""

import numpy as np

_BATCH = 256
_RATE = 0.004
_MOMENTUM, _MEMORY = 0.9, 0.99
# Holds the hidden units back until there are rows enough to justify them.
_RIDGE = 40


class Learner:
    """Values every row at 0 until it is first fitted."""

    def __init__(self, units: int, rng: np.random.Generator) -> None:
        self._units, self._rng = units, rng
        self._weights: list[np.ndarray] = []

    def __call__(self, row: list[float]) -> float:
        return float(self.values(np.array(row, np.float32))) if self._weights else 0.0

    def values(self, rows: np.ndarray) -> np.ndarray:
        if not self._weights:
            return np.zeros(len(rows))
        offset, direct, hidden, biases, outputs = self._plain
        return offset + rows @ direct + np.tanh(rows @ hidden + biases) @ outputs

    def numbers(self) -> dict:
        offset, direct, hidden, biases, outputs = self._plain
        parts = {"direct": direct, "hidden": hidden.T, "biases": biases, "outputs": outputs}
        return {"offset": offset.item()} | {name: part.tolist() for name, part in parts.items()}

    def fit(self, rows: np.ndarray, targets: np.ndarray, epochs: int) -> None:
        """By Adam, from where the last fit left off, at a rate that falls to nothing."""
        if not self._weights:
            self._start(rows, targets)
        rows = (rows - self._centre) / self._spread
        targets = (targets / self._unit).astype(np.float32)
        order = np.concatenate([self._rng.permutation(len(rows)) for _ in range(epochs)])
        batches = np.array_split(order, 1 + len(order) // _BATCH)
        means, squares = ([np.zeros_like(each) for each in self._weights] for _ in range(2))
        for step, batch in enumerate(batches):
            rate = _RATE * (1 - step / len(batches))
            slopes = self._slopes(rows[batch], targets[batch], _RIDGE / len(rows))
            for part, slope, mean, square in zip(
                self._weights, slopes, means, squares, strict=True
            ):
                mean += (1 - _MOMENTUM) * (slope - mean)
                square += (1 - _MEMORY) * (slope**2 - square)
                part -= rate * mean / (np.sqrt(square) + 1e-6)
        offset, direct, hidden, biases, outputs = self._weights
        direct, hidden = self._unit * direct / self._spread, hidden / self._spread[:, None]
        offset, biases = self._unit * offset - self._centre @ direct, biases - self._centre @ hidden
        # For features and points as they come.
        self._plain = offset, direct, hidden, biases, self._unit * outputs

    def _start(self, rows: np.ndarray, targets: np.ndarray) -> None:
        self._centre, self._unit = rows.mean(0), float(targets.std()) or 1.0
        spread = np.maximum(rows.std(0), np.ptp(rows, axis=0) / 6)
        self._spread = np.where(spread > 0, spread, 1).astype(np.float32)
        width, units, normal = rows.shape[1], self._units, self._rng.normal
        hidden = normal(0, width**-0.5, (width, units))
        parts = (0, np.zeros(width), hidden, normal(0, 0.5, units), normal(0, 0.05, units))
        self._weights = [np.array(part, np.float32) for part in parts]

    def _slopes(self, rows: np.ndarray, targets: np.ndarray, ridge: float) -> list[np.ndarray]:
        offset, direct, hidden, biases, outputs = self._weights
        levels = np.tanh(rows @ hidden + biases)
        errors = (offset + rows @ direct + levels @ outputs - targets) / len(rows)
        inner = np.outer(errors, outputs) * (1 - levels**2)
        return [
            errors.sum(),
            errors @ rows + ridge * direct,
            rows.T @ inner + ridge * hidden,
            inner.sum(0),
            errors @ levels + ridge * outputs,
        ]
