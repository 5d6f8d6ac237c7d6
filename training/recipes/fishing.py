"""Fishing, by the recipe of Pick Red Points. With no card worth more, there is less to learn."""

from training.recipes.pick_red import fit_game

HANDS_BY_ROUND = (100, 900)


def fit(scale: float) -> dict:
    return fit_game("fishing", HANDS_BY_ROUND, scale)
