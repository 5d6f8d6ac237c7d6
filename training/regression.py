"""Weights for named features, from what came of choices or from which was taken."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

Features = Mapping[str, float]


class Tried(NamedTuple):
    features: Features
    outcome: float


class Chosen(NamedTuple):
    among: Sequence[Features]
    index: int


def _matrix(rows: Sequence[Features]) -> tuple[list[str], csr_array]:
    names = sorted({name for row in rows for name in row})
    column = {name: index for index, name in enumerate(names)}
    amounts = [float(amount) for row in rows for amount in row.values()]
    columns = [column[name] for row in rows for name in row]
    starts = np.cumsum([0, *map(len, rows)])
    return names, csr_array((amounts, columns, starts), shape=(len(rows), len(names)))


def _membership(sizes: Sequence[int]) -> csr_array:
    """A row for each position, with a 1 for each of its choices."""
    starts = np.cumsum([0, *sizes])
    return csr_array((np.ones(starts[-1]), np.arange(starts[-1]), starts))


def fit_outcomes(positions: Iterable[Sequence[Tried]], ridge: float = 10) -> dict[str, float]:
    """Least squares on the differences between the choices of each position."""
    positions = list(positions)
    sizes = np.array([len(each) for each in positions])
    names, features = _matrix([tried.features for each in positions for tried in each])
    outcomes = np.array([tried.outcome for each in positions for tried in each])
    members = _membership(sizes)
    outcomes = outcomes - members.T @ (members @ outcomes / sizes)
    sums = members @ features
    products = (features.T @ features - sums.T @ (sums / sizes[:, None])).toarray()
    weights = np.linalg.solve(products + ridge * np.eye(len(names)), features.T @ outcomes)
    return dict(zip(names, map(float, weights), strict=True))


def fit_choices(choices: Iterable[Chosen], ridge: float = 1) -> dict[str, float]:
    """The likeliest weights, if each choice is taken with odds of e to its weighted sum."""
    choices = list(choices)
    sizes = [len(each.among) for each in choices]
    names, features = _matrix([row for each in choices for row in each.among])
    members = _membership(sizes)
    starts = members.indptr[:-1]
    taken = starts + [each.index for each in choices]

    def loss_and_slope(weights: np.ndarray) -> tuple[float, np.ndarray]:
        merits = features @ weights
        odds = np.exp(merits - np.repeat(np.maximum.reduceat(merits, starts), sizes))
        chances = odds / np.repeat(members @ odds, sizes)
        loss = ridge * weights @ weights / 2 - np.log(chances[taken]).sum()
        chances[taken] -= 1
        return loss, ridge * weights + features.T @ chances

    weights = minimize(loss_and_slope, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, map(float, weights), strict=True))
