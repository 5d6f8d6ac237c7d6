"""Honeymoon Bridge: the tricks that each card dealt is worth, by regression on played hands."""

from collections import Counter
from math import ceil
from random import Random
from statistics import fmean, pstdev

from tablegui.core.pieces import DECK, RANKS, SUITS, Card, Suit
from tablegui.games.cards.honeymoon_bridge.rules import CARDS_EACH
from tablegui.games.mechanics.tricks.holdings import pick_of, suit_index
from tablegui.games.mechanics.tricks.prize_play import PrizePlayer
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from training.regression import Tried, fit_outcomes
from training.tables import SEEDS
from training.tricks import dealt, shuffled

HANDS = 20_000
KINDS = ("trump", "plain", "no trumps")


def name(card: Card, trumps: Suit) -> str:
    kind = "no trumps" if not trumps else "trump" if card.suit == trumps else "plain"
    return f"{kind} {card.rank}"


def tricks_won(cards: list[Card], trumps: Suit) -> list[int]:
    prize, *stock = map(pick_of, cards[2 * CARDS_EACH :])
    position = PrizePosition(dealt(cards, 2, CARDS_EACH, suit_index(trumps)), prize, CARDS_EACH)
    position.stock = stock
    PrizePlayer().finish(position)
    return position.tricks


def worths(deals: list[list[Card]], trumps: Suit) -> dict[str, float]:
    """Beside that of an average card."""
    hands = []
    for cards in deals:
        for seat, won in enumerate(tricks_won(cards, trumps)):
            hand = cards[seat * CARDS_EACH : (seat + 1) * CARDS_EACH]
            hands.append(Tried(Counter(name(card, trumps) for card in hand), won))
    weights = fit_outcomes([hands])
    mean = fmean(weights[name(card, trumps)] for card in DECK)
    return {each: weight - mean for each, weight in weights.items()}


def fit(scale: float) -> dict:
    rng = Random(SEEDS[0])
    deals = [shuffled(rng) for _ in range(ceil(HANDS * scale))]
    worth = worths(deals, SUITS[0]) | worths(deals, Suit.NONE)

    def expected(hand: list[Card], trumps: Suit) -> float:
        return CARDS_EACH / 2 + sum(worth[name(card, trumps)] for card in hand)

    # Seat 0 declares in its best suit.
    hopes, misses, shortfalls = [], [], []
    for cards in deals:
        hope, trumps = max((expected(cards[:CARDS_EACH], suit), suit) for suit in SUITS)
        won, lost = tricks_won(cards, trumps)
        hopes.append(hope)
        misses.append(won - hope)
        shortfalls.append(expected(cards[CARDS_EACH : 2 * CARDS_EACH], trumps) - lost)
    cards = {kind: [worth[f"{kind} {rank}"] for rank in RANKS] for kind in KINDS}
    return cards | {
        "spread": pstdev(misses),
        "bidder": fmean(hopes),
        "shortfall": fmean(shortfalls),
    }
