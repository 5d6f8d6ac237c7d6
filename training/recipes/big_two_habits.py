"""Big Two: what a player's turns tell of the hand. It plays by the network of `big-two`."""

from math import ceil

from training.climbing.reading import habits
from training.climbing.self_play import Table

HANDS = 2000


def fit(scale: float) -> dict:
    return {"signs": habits(Table("big-two", 4), ceil(HANDS * scale))}
