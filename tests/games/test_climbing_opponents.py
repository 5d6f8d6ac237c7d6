"""The learned parts of the opponents in Big Two and Run Fast."""

from itertools import product
from random import Random

import pytest

from tablegui.core.pieces import cards
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.games.mechanics.climbing.cardset import counts_of
from tablegui.games.mechanics.climbing.network import GAIN, STEP, Network
from tablegui.games.mechanics.climbing.outline import outline
from tablegui.games.mechanics.climbing.policy import worth_weighing
from tablegui.search.position import OVER
from tests.games.climbing import set_of
from tests.support import setups

both_games = pytest.mark.parametrize("game", ["big-two", "run-fast"])


def test_a_network_adds_up_as_plain_arithmetic_does():
    rng = Random(1)
    rows = {name: [rng.randint(-900, 900) for _ in range(8)] for name in "abcd"}
    network = Network({name: " ".join(map(str, row)) for name, row in rows.items()})
    for shared, own in product(("", "a", "ab"), ("", "c", "cd", "d?")):
        units = [max(0, sum(rows[n][at] for n in shared + own if n in rows)) for at in range(8)]
        expected = (sum(units[:4]) - sum(units[4:])) * STEP * GAIN
        assert network.output(own, network.sums(shared)) == expected


@pytest.mark.parametrize(
    ("hand", "plays"),
    [("3C 4D 5H 6S 7C 7D 9C 9D 9H KC KD", 3), ("3C 3D 4C 4D 5C 5D 6C 6D 7C 7D", 2), ("3C 5D", 2)],
)
def test_an_outline_counts_the_plays_of_a_hand(hand, plays):
    ladder = new_match("big-two", seed=1).round.ladder
    assert outline(ladder, counts_of(set_of(cards(hand)))).plays == plays


@both_games
def test_the_policy_weighs_only_legal_steps_and_a_play_whenever_there_is_one(game):
    for seed, (players, rules) in enumerate(setups(find_game(game))):
        deal, rng = new_match(game, players, rules, seed).round.position(), Random(seed)
        while deal.to_act != OVER:
            steps, legal = worth_weighing(deal), deal.legal()
            assert set(steps) <= set(legal) and any(steps) == any(legal)
            deal.play(rng.choice(steps))
