"""Big Two: the network that chooses a play, by self-play from nothing."""

from math import ceil

from training.climbing.self_play import Table, learned

BATCHES = 1700
OTHER_TABLES = (
    (3, {}),
    (4, {"pass_locks": False}),
    (5, {"triples": True}),
    (4, {}),
    (4, {"five_cards": "poker_order", "triples": True}),
    (6, {}),
    (3, {"five_cards": "poker_order", "pass_locks": False}),
    (4, {}),
)


def fit(scale: float) -> dict:
    others = [Table("big-two", players, rules) for players, rules in OTHER_TABLES]
    return learned(Table("big-two", 4), others, ceil(BATCHES * scale))
