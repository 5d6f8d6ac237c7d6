"""The speed of the opponents' Hearts playout, with random cards, beside OpenSpiel's."""

import time
from functools import cache, partial
from random import Random

from benchmarks.strength.measure import REPORT_SEED, Row
from benchmarks.strength.tricks_hands import deal_hand
from tablegui.core.pieces import DECK
from tablegui.games.cards.bits import each_bit
from tablegui.games.cards.hearts.strategy import HAND_SIZE, HeartsPlayout
from tablegui.games.cards.tricks.card_sets import BIT, SUIT_SETS

MOVES_A_HAND = len(DECK) + 12
# The two take turns, so that a busy machine slows both alike.
HANDS_A_TURN = 200
CLUBS, DIAMONDS, HEARTS, SPADES = SUIT_SETS

random = Random(REPORT_SEED).random


@cache
def _listed(cards_of_a_suit: int) -> tuple[int, ...]:
    return tuple(each_bit(cards_of_a_suit))


class RandomHearts(HeartsPlayout):
    """Picks evenly among the legal cards, and plays on after the last point has fallen."""

    def __init__(self, round) -> None:
        super().__init__(round)
        self.scoring = self.unplayed

    def choose(self, legal: int) -> int:
        if legal & self.led:
            cards = _listed(legal)
        else:
            cards = (
                _listed(legal & CLUBS)
                + _listed(legal & DIAMONDS)
                + _listed(legal & HEARTS)
                + _listed(legal & SPADES)
            )
        return cards[int(random() * len(cards))]


def _our_hand(start: RandomHearts, pack: list[int]) -> None:
    pack.sort(key=lambda card: random())
    shares = [pack[i : i + HAND_SIZE] for i in range(0, len(pack), HAND_SIZE)]
    playout = start.dealt([sum(share) for share in shares])
    playout.exchange([sum(share[:3]) for share in shares], steps=1)
    playout.finish()
    playout.scores()


def _their_hand(game, pack: list[int]) -> None:
    pack.sort(key=lambda card: random())
    state = game.new_initial_state()
    state.apply_action(1)
    for card in pack:
        state.apply_action(card)
    while legal := state.legal_actions():
        state.apply_action(legal[int(random() * len(legal))])
    state.returns()


def speed_row(hands: int) -> Row:
    """Random hands with the deal and a pass. Each card passed or played counts as a move."""
    import pyspiel

    start = RandomHearts(deal_hand("hearts", 4, REPORT_SEED, 0))
    game = pyspiel.load_game("hearts", {"must_break_hearts": False})
    ours = partial(_our_hand, start, [BIT[card] for card in DECK])
    theirs = partial(_their_hand, game, list(range(len(DECK))))
    turns = max(1, hands // HANDS_A_TURN)
    seconds = {ours: 0.0, theirs: 0.0}
    for play_hand in (ours, theirs) * turns:
        started = time.process_time()
        for _ in range(HANDS_A_TURN):
            play_hand()
        seconds[play_hand] += time.process_time() - started
    our_rate, their_rate = (turns * HANDS_A_TURN * MOVES_A_HAND / each for each in seconds.values())
    figure = f"{our_rate:,.0f} against {their_rate:,.0f}"
    measure = "Random playout moves a second, beside OpenSpiel's"
    return Row("hearts", measure, figure, "twice", our_rate >= 2 * their_rate)
