"""Bold and careful regulars, over seeded play of the card games with a bluff or a gamble."""

from random import Random

import pytest

from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.cards.fifty_one.rules import calls_stop
from tablegui.games.matches import new_match
from tests.support import positions

BOLD, CAREFUL = 0.8, -0.8


def lies(round, move):
    return move.verb == "play" and any(card.number != round.claimed(move) for card in move.cards)


def challenges(round, move):
    return move.verb == "challenge"


def stops(round, move):
    return calls_stop(move)


def plays_on_with_a_knock_in_hand(round, move):
    knocks = (each for each in round.legal(round.turn) if each.verb == "knock")
    return move.verb == "discard" and any(knocks)


def views(game, level, matches):
    for seed in range(matches):
        match = new_match(game, seed=seed)
        for seat, _ in positions(match, level, most=150, seed=seed):
            yield match.view(seat)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(
    ("game", "gamble"),
    [
        ("bluff", lies),
        ("bluff", challenges),
        ("liar", lies),
        ("liar", challenges),
        ("fifty-one", stops),
        ("gin-rummy", plays_on_with_a_knock_in_hand),
    ],
)
def test_the_bold_gamble_half_as_often_again_as_the_careful_in_the_same_places(game, gamble, level):
    counts, rng = {BOLD: 0, CAREFUL: 0}, Random(1)
    for view in views(game, level, matches=5):
        for boldness in counts:
            move = choose(view, level, Effort(rng), boldness)
            assert view.allows(move)
            counts[boldness] += gamble(view.round, move)
    assert counts[BOLD] > 1.5 * counts[CAREFUL]


@pytest.mark.parametrize("game", ["bluff", "liar"])
def test_hard_has_no_temperament(game):
    for view in views(game, "normal", matches=1):
        moves = {choose(view, "hard", Effort(Random(1)), each) for each in (BOLD, 0, CAREFUL)}
        assert len(moves) == 1
