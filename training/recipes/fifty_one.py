"""Fifty-One: when to stop, found against hasty and patient players; and what their swaps tell."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from math import ceil
from random import Random
from statistics import fmean

from tablegui.core.pieces import BIG_JOKER, DECK
from tablegui.core.strategy import lead
from tablegui.games.cards.fifty_one.policy import Policy
from tablegui.games.cards.fifty_one.position import (
    HAND_SIZE,
    HIGH_ACE,
    MOST_ROUNDS,
    FiftyOnePosition,
    Terms,
)
from tablegui.games.cards.fifty_one.strategy import reading
from tablegui.games.mechanics.card_bits import bits_of, each_bit
from tablegui.games.mechanics.stock import ENDLESS, Stock, shuffler
from tablegui.search.position import OVER
from training.tables import SEEDS, turns

HANDS_A_WORTH = 2000
HANDS_FOR_ODDS = 150
PLAYERS = (3, 4, 4, 5, 6)
WORTHS = range(36, 50)
RIVALS_CALL_AT = (35, 40, 45)
# Leaving the call to the others pays a little, but a table that all did so would drag. So many
# points a hand are given up to call sooner.
PRICE_OF_PACE = 1


@cache
def rivals(ace: int) -> list[Policy]:
    return [Policy(worth, ace) for worth in RIVALS_CALL_AT]


def lead_in_hand(policy: Policy, terms: Terms, seed: int) -> float:
    rng = Random(seed)
    players, shuffled = rng.choice(PLAYERS), shuffler(rng)
    stock = Stock(shuffled(each_bit(bits_of((*DECK, BIG_JOKER)))), 0, ENDLESS, shuffled)
    market, *hands = (sum(stock.draw() for _ in range(HAND_SIZE)) for _ in range(players + 1))
    first = rng.randrange(players)
    seated = [policy, *rng.choices(rivals(terms.ace), k=players - 1)]
    position = FiftyOnePosition(hands, stock, first, market, terms, MOST_ROUNDS * players)
    while position.to_act != OVER:
        position.play(seated[position.to_act].choose(position))
    return lead(position.returns(), 0)


def call_at(terms: Terms, hands: int) -> int:
    leads = {}
    for worth in WORTHS:
        policy = Policy(worth, terms.ace)
        leads[worth] = fmean(lead_in_hand(policy, terms, seed) for seed in SEEDS[:hands])
    return min(worth for worth in WORTHS if leads[worth] >= max(leads.values()) - PRICE_OF_PACE)


def stray_odds(hands: int) -> dict[str, float]:
    """How much rarer the other suits are among a seat's hidden cards than in the stock."""
    held, in_stock = defaultdict(Counter), defaultdict(Counter)
    for match, seat, _ in turns("fifty-one", SEEDS[:hands]):
        round = match.round
        if suit := round.collected_by(seat):
            hidden = set(round.hands[seat]) - set(round.taken_by(seat))
            kind, weight = reading(round, seat, suit), len(hidden) / max(1, len(round.stock))
            held[kind].update(card.suit != suit for card in hidden if card.suit)
            for card in round.stock:
                in_stock[kind][card.suit != suit] += weight

    def odds(counts: Counter) -> float:
        return (counts[True] + 1) / (counts[False] + 1)

    return {kind: odds(held[kind]) / odds(in_stock[kind]) for kind in ("collecting", "trading up")}


def fit(scale: float) -> dict:
    every = (Terms(*each) for each in product((HIGH_ACE, 1), (False, True), (False, True)))
    by_terms = {str(terms): call_at(terms, ceil(HANDS_A_WORTH * scale)) for terms in every}
    return {"call at": by_terms, "stray odds": stray_odds(ceil(HANDS_FOR_ODDS * scale))}
