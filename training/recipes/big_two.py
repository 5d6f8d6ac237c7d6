"""Big Two: the network that chooses a play, by self-play from nothing."""

from math import ceil

from tablegui.games.cards.big_two.options import HONG_KONG, STRICT
from training.climbing.self_play import Table, learned

BATCHES = 3600
OTHER_TABLES = (
    (3, {}),
    (4, STRICT.rules),
    (4, HONG_KONG.rules),
    (2, {}),
    (5, {"triples": True, "double_twos": False}),
    (4, {"pass_locks": False, "double_at": "ten"}),
    (3, HONG_KONG.rules),
    (2, STRICT.rules),
    (6, {"guard": True}),
    (4, {"five_cards": "poker_order", "straights": "no_twos", "scoring": "plain"}),
    (4, HONG_KONG.rules),
    (4, STRICT.rules),
)


def fit(scale: float) -> dict:
    others = [Table("big-two", players, rules) for players, rules in OTHER_TABLES]
    return learned(Table("big-two", 4), others, ceil(BATCHES * scale))
