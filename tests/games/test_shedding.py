from random import Random

import pytest

from tablegui import Match
from tablegui.core.pieces import DECK
from tablegui.games.mechanics.shedding import fewest_cards, first_out


def test_all_who_hold_most_lose_in_full():
    assert first_out(1, [4, 0, 4, 2]).scores == (-1, 1, -1, 0)
    assert first_out(1, [4, 0, 4, 2], with_loser=False).scores == (0, 1, 0, 0)


@pytest.mark.parametrize(
    ("held", "scores"), [([2, 2, 5, 3], (1, 1, -1, 0)), ([3, 3, 3], (0, 0, 0))]
)
def test_at_the_limit_all_who_hold_fewest_win_in_full(held, scores):
    assert fewest_cards(held).scores == scores


@pytest.mark.parametrize(
    "game",
    [
        "sevens",
        "big-two",
        "page-one",
        "bluff",
        "old-maid",
        "rummy",
        "gin-rummy",
        "seven-bridge",
        "crazy-eights",
        "run-fast",
        "liar",
    ],
)
def test_the_order_in_which_another_was_dealt_never_shows(game):
    players = 2 if game == "gin-rummy" else 4
    rng = Random(1)
    deck = [str(card) for card in rng.sample(DECK, len(DECK))]
    other_order = deck.copy()
    first_five = slice(1, 5 * players, players)
    other_order[first_five] = deck[first_five][::-1]
    one, other = (Match(game, players, seed=1, deck=each) for each in (deck, other_order))
    for _ in range(12):
        assert one.view(0) == other.view(0)
        seat = one.to_act[0]
        move = rng.choice(one.legal(seat))
        one.play(seat, move)
        other.play(seat, move)
