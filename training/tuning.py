"""Tunes numbers that no regression can reach, by how well they play."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import cma

Numbers = dict[str, float]


class Guess(NamedTuple):
    """Where a number starts, and about how far off that may be."""

    start: float
    spread: float


def tune(
    guesses: Mapping[str, Guess],
    lead: Callable[[Numbers, int], float],
    generations: int,
    population: int = 12,
) -> Numbers:
    """By CMA-ES. `lead` gets the generation, so that all of one can play the same deals."""
    options = {"seed": 1, "popsize": population, "verbose": -9, "CMA_diagonal": True}
    evolution = cma.CMAEvolutionStrategy([0.0] * len(guesses), 1.0, options)

    def numbers(steps: list[float]) -> Numbers:
        pairs = zip(guesses.items(), steps, strict=True)
        return {name: guess.start + guess.spread * float(step) for (name, guess), step in pairs}

    for generation in range(generations):
        tried = evolution.ask()
        evolution.tell(tried, [-lead(numbers(steps), generation) for steps in tried])
    return numbers(evolution.result.xfavorite)
