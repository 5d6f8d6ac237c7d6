"""Run Fast: the network that chooses a play, by self-play from nothing."""

from math import ceil

from training.climbing.self_play import Table, learned

BATCHES = 450
OTHER_TABLES = (
    (3, {}),
    (4, {"must_beat": True}),
    (3, {"must_beat": True, "guard": True, "scoring": "plain"}),
    (3, {}),
    (4, {"guard": True, "scoring": "plain"}),
)


def fit(scale: float) -> dict:
    others = [Table("run-fast", players, rules) for players, rules in OTHER_TABLES]
    return learned(Table("run-fast", 4), others, ceil(BATCHES * scale))
