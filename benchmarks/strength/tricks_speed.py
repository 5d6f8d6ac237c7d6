"""The speed of the opponents' Hearts playout, with random cards, beside OpenSpiel's."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import floor
from random import Random

from benchmarks.strength.hands import deal_hand
from benchmarks.strength.measure import REPORT_SEED, Row
from tablegui.core.pieces import DECK
from tablegui.games.cards.hearts.playout import HeartsPlayout
from tablegui.games.mechanics.penalties.holdings import (
    CARDS,
    CLUBS,
    COUNT,
    DIAMONDS,
    HEARTS,
    PACKED,
    SPADES,
)

MOVES_A_HAND = len(DECK) + 12
# OpenSpiel's first chance outcome is the direction of the pass.
PASS_LEFT = 1
# The drivers take turns, so that a busy machine slows all alike.
HANDS_A_TURN = 200
PACK = sum(PACKED.values())

_rng = Random(REPORT_SEED)
random, random_bits = _rng.random, _rng.getrandbits


def _cards_by_holding() -> list[tuple[int, ...]]:
    table: list[tuple[int, ...]] = [()]
    for card in CARDS:
        table += [(*each, card) for each in table]
    return table


CARDS_IN = _cards_by_holding()


class RandomHearts(HeartsPlayout):
    """The playout of `hard`, but picking evenly among the legal cards."""

    def follow(self, seat, held, played, behind):
        return CARDS_IN[held][floor(random() * COUNT[held])]

    def discard(self, seat, legal, behind=0):
        clubs, diamonds, hearts, spades = legal
        first_diamond = COUNT[clubs]
        first_heart = first_diamond + COUNT[diamonds]
        first_spade = first_heart + COUNT[hearts]
        place = floor(random() * (first_spade + COUNT[spades]))
        if place < first_heart:
            if place < first_diamond:
                return CLUBS, CARDS_IN[clubs][place]
            return DIAMONDS, CARDS_IN[diamonds][place - first_diamond]
        if place < first_spade:
            return HEARTS, CARDS_IN[hearts][place - first_heart]
        return SPADES, CARDS_IN[spades][place - first_spade]

    lead = discard


def _half_of(cards: int, size: int) -> int:
    """Tosses a coin for every card until they split evenly, so that all splits are as likely."""
    while (half := cards & random_bits(62)).bit_count() != size:
        pass
    return half


def _three_of(hand: int) -> int:
    while (gift := hand & random_bits(62) & random_bits(62)).bit_count() != 3:
        pass
    return gift


def random_hand(playout: RandomHearts) -> int:
    """Gives the moves made: a playout stops once the last point has fallen."""
    half = _half_of(PACK, 26)
    one, other = _half_of(half, 13), _half_of(PACK - half, 13)
    hands = [one, half - one, other, PACK - half - other]
    playout.deal_and_pass(hands, [_three_of(hand) for hand in hands], 1)
    playout.finish()
    playout.scores()
    return MOVES_A_HAND - 4 * playout.tricks_left


def _tight_hand(game, pack: list[int]) -> int:
    """Asks OpenSpiel as little as it can."""
    pack.sort(key=lambda card: random())
    state = game.new_initial_state()
    state.apply_action(PASS_LEFT)
    for card in pack:
        state.apply_action(card)
    while legal := state.legal_actions():
        state.apply_action(legal[floor(random() * len(legal))])
    state.returns()
    return MOVES_A_HAND


def _plain_hand(game) -> int:
    """The loop of OpenSpiel's own examples, in which the game deals card by card."""
    state = game.new_initial_state()
    state.apply_action(PASS_LEFT)
    while not state.is_terminal():
        # Every card is as likely, so a deal needs no weights, which would take longer still.
        state.apply_action(_rng.choice(state.legal_actions()))
    state.returns()
    return MOVES_A_HAND


def _rates(drivers: list[Callable[[], int]], hands: int) -> list[float]:
    """Moves a second. Each driver plays a hand and gives the moves that it made."""
    moves, seconds = dict.fromkeys(drivers, 0), dict.fromkeys(drivers, 0.0)
    for play_hand in drivers * max(1, hands // HANDS_A_TURN):
        started = time.process_time()
        for _ in range(HANDS_A_TURN):
            moves[play_hand] += play_hand()
        seconds[play_hand] += time.process_time() - started
    return [moves[each] / seconds[each] for each in drivers]


def speed_rows(hands: int) -> Iterator[Row]:
    """Random hands with the deal and a pass. Each card passed or played counts as a move."""
    import pyspiel

    start = RandomHearts(deal_hand("hearts", 4, REPORT_SEED, 0))
    game = pyspiel.load_game("hearts", {"must_break_hearts": False})
    drivers = [
        partial(random_hand, start),
        partial(_tight_hand, game, list(range(len(DECK)))),
        partial(_plain_hand, game),
    ]
    ours, tight, plain = _rates(drivers, hands)
    measure = "Random playout moves a second, beside OpenSpiel's"
    yield Row("hearts", measure, f"{ours:,.0f} against {tight:,.0f}", "twice", ours >= 2 * tight)
    measure = "The same, with OpenSpiel in a plain loop"
    yield Row("hearts", measure, f"{ours:,.0f} against {plain:,.0f}", "twice", ours >= 2 * plain)
