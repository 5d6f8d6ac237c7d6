"""Pick Red Points: a policy by policy iteration, and then the habits by which players are read.

Each round seats the last policy beside the plain one, with lapses. At every choice it plays each
card out on the real hands, and fits the weights to the differences. Fishing is fitted alike.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple

from tablegui.core.strategy import lead
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.games.mechanics.capturing.clues import signs_of
from tablegui.games.mechanics.capturing.policy import PLAIN_WEIGHTS, Policy, outlook_of
from tablegui.games.mechanics.capturing.position import PairingPosition, Turn
from tablegui.games.mechanics.capturing.rules import OPENING_CARDS
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.search.position import OVER, after
from training.__main__ import rounded
from training.regression import Chosen, Tried, fit_choices, fit_outcomes
from training.tables import SEEDS

HANDS_BY_ROUND = (800, 5000)
HANDS_FOR_HABITS = 300
TABLE_SIZES = (4, 4, 4, 4, 4, 5, 3, 2)
# Each card is played out on so many orders of the stock.
STOCKS = 3
# How often each kind of player takes any card, and how many play by the plain weights.
LAPSES = (0.02, 0.05, 0.2)
PLAIN_SHARE = 0.3
RIDGE = 100


class Hand(NamedTuple):
    positions: list[PairingPosition]
    turns: list[Turn]
    learned: Policy
    seated: list[Policy]


def dealt(usual: PairingPosition, rng: Random) -> PairingPosition:
    """Another deal at the same table."""
    position, players = usual.copy(), len(usual.hands)
    cards = rng.sample(list(each_bit(usual.terms.pack)), usual.terms.pack.bit_count())
    position.hands = [sum(cards[seat : usual.left : players]) for seat in range(players)]
    position.stock = cards[usual.left : -OPENING_CARDS]
    position.table = position.played = sum(cards[-OPENING_CARDS:])
    return position


def self_play(game: str, weights: Mapping[str, float], hands: int, rng: Random) -> Iterator[Hand]:
    tables, sizes = {}, [size for size in TABLE_SIZES if size in find_game(game).seats]
    for players in dict.fromkeys(sizes):
        usual = new_match(game, players, seed=SEEDS[0]).round.position()
        policies = [Policy(each, usual.terms, players) for each in (weights, PLAIN_WEIGHTS)]
        tables[players] = usual, *policies
    for players in rng.choices(sizes, k=hands):
        usual, learned, plain = tables[players]
        seated = [plain if rng.random() < PLAIN_SHARE else learned for _ in range(players)]
        hand = Hand([], [], learned, seated)
        position, lapses = dealt(usual, rng), rng.choices(LAPSES, k=players)
        while position.to_act != OVER:
            seat, table, unplayed = position.to_act, position.table, position.unplayed
            lapse = rng.random() < lapses[seat]
            step = rng.choice(position.legal()) if lapse else seated[seat].choose(position)
            if not position.turned:
                hand.positions.append(position)
                hand.turns.append(Turn(seat, step & unplayed, step & table, table, unplayed))
            position = after(position, step)
        yield hand


def tried(position: PairingPosition, hand: Hand, rng: Random) -> list[Tried]:
    seat, seated = position.to_act, hand.seated.copy()
    seated[seat] = hand.learned
    cards = each_bit(position.hands[seat])
    leads = {position.terms.steps(card, position.table)[0]: [] for card in cards}
    for _ in range(STOCKS):
        start = position.copy()
        start.stock = [start.stock[0], *rng.sample(start.stock[1 : start.left], start.left - 1)]
        for step, found in leads.items():
            future = after(start, step)
            while future.to_act != OVER:
                future.play(seated[future.to_act].choose(future))
            found.append(lead(future.returns(), seat) / hand.learned.pair)
    outlook = outlook_of(position)
    return [Tried(hand.learned.features(step, outlook), fmean(leads[step])) for step in leads]


def improved(hands: Iterator[Hand], rng: Random) -> dict[str, float]:
    """Large hands cost most and teach least, so only some of their choices are tried."""
    choices = (
        tried(position, hand, rng)
        for hand in hands
        for position in hand.positions
        if (size := position.hands[position.to_act].bit_count()) > 1 and rng.random() < 3 / size
    )
    return fit_outcomes(choices, RIDGE)


def habits(hands: Iterator[Hand], rng: Random) -> dict[str, float]:
    """At one moment of each hand, tells each seat's cards from those of the stock."""
    choices = []
    for hand in hands:
        players = len(hand.seated)
        moment = rng.randrange(players, len(hand.turns) - players)
        position = hand.positions[moment]
        for seat, held in enumerate(position.hands):
            turns = [turn for turn in hand.turns[:moment] if turn.seat == seat]
            cards = list(each_bit(position.unplayed))
            told = signs_of(cards, turns, held.bit_count(), position.terms, hand.learned)
            signs = dict(zip(cards, told, strict=True))
            stock = [signs[card] for card in position.stock[: position.left]]
            choices += [Chosen([signs[card], *stock], 0) for card in each_bit(held)]
    return fit_choices(choices, ridge=5)


def fit_game(game: str, hands_by_round: Sequence[int], scale: float) -> dict:
    rng, weights = Random(SEEDS[0]), PLAIN_WEIGHTS
    for hands in hands_by_round:
        weights = improved(self_play(game, weights, ceil(hands * scale), rng), rng)
    # Players are read by the weights as the game will load them.
    return {"policy": weights, "habits": habits_of(game, rounded(weights), scale)}


def habits_of(game: str, weights: Mapping[str, float], scale: float) -> dict[str, float]:
    rng = Random(SEEDS[1])
    return habits(self_play(game, weights, ceil(HANDS_FOR_HABITS * scale), rng), rng)


def fit(scale: float) -> dict:
    return fit_game("pick-red", HANDS_BY_ROUND, scale)
