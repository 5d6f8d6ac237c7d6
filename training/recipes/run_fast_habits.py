"""Run Fast: what a player's turns tell of the hand. It plays by the network of `run-fast`."""

from math import ceil

from training.climbing.reading import habits
from training.climbing.self_play import Table

HANDS = 1000


def fit(scale: float) -> dict:
    return {"signs": habits(Table("run-fast", 4), ceil(HANDS * scale))}
