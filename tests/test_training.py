"""The recipes of the fitted numbers, and the tools that they share."""

from math import log

import pytest

from tablegui.core.files import bundled, fitted
from training.__main__ import NAMES, fit
from training.regression import Chosen, Tried, fit_choices, fit_outcomes
from training.tuning import Guess, tune


def test_every_file_of_fitted_numbers_has_a_recipe():
    assert {path.stem for path in bundled("resources", "fitted").iterdir()} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_recipe_makes_the_parts_of_its_file(name):
    assert fit(name, scale=0.001).keys() == fitted(name).keys()


def test_outcomes_are_fitted_within_each_position():
    # The second position is 100 better whatever is chosen, which says nothing of the choices.
    first = [Tried({"a": 1}, 3), Tried({"a": 0}, 0)]
    second = [Tried({"a": 6}, 118), Tried({"a": 4}, 112), Tried({}, 100)]
    assert fit_outcomes([first, second], ridge=0) == pytest.approx({"a": 3})


def test_a_choice_taken_three_times_in_four_gets_odds_of_three():
    choices = [Chosen([{"a": 1}, {}], index) for index in (0, 0, 0, 1)]
    assert fit_choices(choices, ridge=0) == pytest.approx({"a": log(3)}, abs=0.001)


def test_tuning_climbs_to_the_top():
    guesses = {"x": Guess(0, 2), "y": Guess(0, 2)}
    found = tune(guesses, lambda at, _: -((at["x"] - 3) ** 2) - (at["y"] + 1) ** 2, 40)
    assert found == pytest.approx({"x": 3, "y": -1}, abs=0.05)
