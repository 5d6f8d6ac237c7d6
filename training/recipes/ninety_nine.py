"""Ninety-Nine: how far the ways out gather in the hands as play goes on, by counting them."""

from collections import Counter
from math import ceil

from tablegui.games.cards.ninety_nine.strategy import turns_each
from training.tables import SEEDS, turns

HANDS = 600
# Later turns count as this one.
LAST_TURN = 5


def fit(scale: float) -> dict:
    held, in_stock = ([Counter() for _ in range(LAST_TURN + 1)] for _ in range(2))
    for match, seat, _ in turns("ninety-nine", SEEDS[: ceil(HANDS * scale)]):
        round = match.round
        turn, is_way_out = min(turns_each(round), LAST_TURN), round.effects.is_way_out
        others = (card for other in round.others(seat) for card in round.hands[other])
        held[turn].update(map(is_way_out, others))
        in_stock[turn].update(map(is_way_out, round.stock))

    def odds(counts: Counter) -> float:
        return (counts[True] + 1) / (counts[False] + 1)

    pairs = zip(held, in_stock, strict=True)
    return {"hoarding": [odds(hands) / odds(stock) for hands, stock in pairs]}
