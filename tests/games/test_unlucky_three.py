from itertools import product
from random import Random

import pytest

from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tests.support import legal, play, refused, score_lines


def dealer_found(*dice, **rules):
    """Five players. Seat 1 deals, and seat 2 is to throw."""
    match = new_match("unlucky-three", 5, rules, seed=1, dice=[6, 3, *dice])
    play(match, "throw", "throw")
    return match


def drunk(match):
    return [match.round.drunk(seat) for seat in range(5)]


def third_turn(*dice):
    """Seat 4 throws these: seat 3 is before it, seat 0 after it and seat 1 the dealer."""
    match = dealer_found(1, 2, 1, 2, *dice)
    play(match, "throw", "throw", "throw")
    return match


def test_the_first_3_makes_the_dealer_and_costs_nothing():
    match = new_match("unlucky-three", 3, dice=[1, 2, 4, 5, 3])
    play(match, *["throw"] * 5)
    assert match.round.dealer == 1 and match.to_act == (2,)
    assert not any(match.round.drinks)


@pytest.mark.parametrize(
    ("dice", "cups", "names"),
    [
        ((3, 4), [0, 1, 0, 1, 0], False),
        ((3, 3), [0, 2, 0, 0, 0], True),
        ((4, 4), [1, 0, 0, 0, 0], True),
    ],
)
def test_the_rulebook_throws(dice, cups, names):
    match = third_turn(*dice)
    assert drunk(match) == cups
    assert legal(match) == ({"name 0", "name 1", "name 2", "name 3"} if names else {"throw"})


def test_every_throw_of_two_dice():
    for first, second in product(range(1, 7), repeat=2):
        match = third_turn(first, second)
        total = first + second
        cups = [total == 8, (first == 3) + (second == 3), 0, total == 7, total == 9]
        assert drunk(match) == cups
        assert ("name 2" in legal(match)) == (first == second)
        assert match.to_act == ((4,) if any(cups) or first == second else (0,))


def test_a_double_names_another_and_the_turn_goes_on():
    match = third_turn(5, 5)
    assert "yourself" in refused(match, "name 4")
    assert "Name another" in refused(match, "throw")
    assert "Name another" in refused(match, "name 5")
    play(match, "name 2")
    assert drunk(match) == [0, 0, 1, 0, 0] and match.to_act == (4,)


def test_the_dealer_throws_last_and_then_a_new_one_is_sought():
    match = dealer_found(*[1, 2] * 4, 3, 6, 1, 2)
    play(match, *["throw"] * 6)
    assert score_lines(match) == [(1, "Threw 9 +1, Dealer's 3s +1", 2)]
    assert not match.round.found and match.to_act == (2,)


def test_hard_spares_the_dealer_who_will_drink_anyway():
    match = dealer_found(5, 5)
    play(match, "throw")
    assert str(choose(match.view(2), "hard", Effort(Random(1)))) != "name 1"
