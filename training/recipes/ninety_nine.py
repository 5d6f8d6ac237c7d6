"""Ninety-Nine: how far the ways out gather in the hands, and who lasts with Taiwan's cards."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random

from tablegui.games.cards.ninety_nine.outlook import standing
from tablegui.games.cards.ninety_nine.rules import PRESETS
from tablegui.games.cards.ninety_nine.strategy import NinetyNineKnowledge, turns_each
from tablegui.games.matches import new_match
from tablegui.search.position import OVER
from training.regression import Chosen, fit_choices
from training.tables import SEEDS, turns

HANDS = 600
# Later turns count as this one.
LAST_TURN = 5
LONG_HANDS = 2500
PLAYERS = (2, 3, 4, 4, 6)
# The share of turns that are looked at, and of those on which a player takes any card.
LOOKED_AT = 0.1
LAPSES = 0.03


def lasting(seed: int) -> Iterator[Chosen]:
    """At some turns of a hand, how each seat stood, and which was the last one left."""
    rng = Random(seed)
    match = new_match("ninety-nine", rng.choice(PLAYERS), PRESETS[-1].rules, seed)
    knowledge = NinetyNineKnowledge(match.view(0).round, 0)
    position, seen = knowledge.position(knowledge.sampler(rng).deal(), rng), []
    while position.to_act != OVER:
        if rng.random() < LOOKED_AT:
            seen.append({seat: standing(position, seat) for seat in position.seating.playing})
        lapse = rng.random() < LAPSES
        position.play(rng.choice(position.legal()) if lapse else knowledge.policy(position, rng))
    last = position.returns().index(0)
    for standings in seen:
        yield Chosen([each.features() for each in standings.values()], list(standings).index(last))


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
    seeds = SEEDS[: ceil(LONG_HANDS * scale)]
    return {
        "hoarding": [odds(hands) / odds(stock) for hands, stock in pairs],
        "lasting": fit_choices(each for seed in seeds for each in lasting(seed)),
    }
