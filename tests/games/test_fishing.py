import pytest

from tablegui.core.pieces import DECK, cards
from tablegui.games.matches import new_match
from tests.games.tricks_support import moments
from tests.support import legal, play, play_on, refused


def rigged(first, table, stock=""):
    named = f"{first} {table} {stock}".split()
    spare = [str(each) for each in DECK[::-1] if str(each) not in named]
    return new_match("fishing", seed=1, deck=[first, *spare[:23], *named[1:]])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_hand_yields_26_pairs(players):
    for seed in range(8):
        assert sum(play_on(new_match("fishing", players, seed=seed), rounds=1).results[0]) == 26


def test_a_card_captures_its_own_rank_in_any_colour():
    match = rigged("7H", "7S 3C 4C 2D", "4H")
    assert "another 7" in refused(match, "play 7H takes 3C")
    assert "can capture" in refused(match, "play 7H")
    play(match, "play 7H takes 7S")
    assert set(match.round.won[0]) == set(cards("7H 7S 4H 4C"))


def test_three_of_a_rank_go_to_the_fourth_as_two_pairs():
    match = rigged("3H", "3C 3D 3S 2D", "4H")
    assert {move for move in legal(match) if "3H" in move} == {"play 3H takes 3C 3D 3S"}
    play(match, "play 3H takes 3C 3D 3S")
    assert match.round.points(match.round.won[0]) == 2


def test_four_of_a_rank_are_dealt_again():
    assert len({card.rank for card in rigged("7H", "3C 3D 3S 3H").round.table}) > 1


def test_nobody_sees_the_bottom_card():
    round = new_match("fishing", seed=1).round
    assert not any(round.stock.known_to(seat) for seat in range(4))


@pytest.mark.parametrize(
    ("first", "table", "flip", "move", "name"),
    [
        ("7H", "7S 3C 4C 2D", "4H", "play 7H takes 7S", "Two at one cast!"),
        ("7H", "8S 3C 4C 2D", "7D", "play 7H", "Straight on the hook!"),
        ("3H", "3C 3D 3S 2D", "4H", "play 3H takes 3C 3D 3S", "A full net"),
        ("3H", "3C 3D 3S 2D", "2H", "play 3H takes 3C 3D 3S", "Fished it dry!"),
    ],
)
def test_the_moments_of_a_catch(first, table, flip, move, name):
    match = rigged(first, table, flip)
    play(match, move)
    assert moments(match)[-1] == (name, 0, ())
