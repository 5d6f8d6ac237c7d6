from itertools import product
from random import Random

import pytest

from tablegui.ai.levels import rate_moves
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tests.support import legal, play, refused


def start(*dice, players=4, **rules):
    return new_match("seven-eight-nine", players, rules, seed=1, dice=dice)


def test_every_throw_of_two_dice():
    choices = {
        2: {"name 1", "name 2", "name 3"},
        7: {f"pour {count}" for count in range(1, 9)},
        8: {"take 1", "take 2"},
    }
    for dice in product(range(1, 7), repeat=2):
        match, total = start(*dice), sum(dice)
        play(match, "throw")
        assert legal(match) == choices.get(total, {"throw"})
        assert match.to_act == (0 if total in choices else 3 if total == 6 else 1,)
        assert (match.round.level, match.round.drunk(0)) == ((0, 2) if total == 9 else (2, 0))


@pytest.mark.parametrize(("eight", "drunk"), [("drink", 2), ("pour_away", 0)])
def test_what_is_taken_out_on_an_8(eight, drunk):
    match = start(4, 4, eight=eight)
    play(match, "throw")
    assert "holds 2 measures" in refused(match, "take 3")
    play(match, "take 2")
    assert (match.round.level, match.round.drunk(0)) == (0, drunk)


def test_a_full_cup_takes_no_more_and_two_1s_give_it_all_away():
    match = start(3, 4, 3, 4, 1, 1)
    play(match, "throw")
    assert "at least one" in refused(match, "pour 0")
    assert "room for 8" in refused(match, "pour 9")
    play(match, "pour 8", "throw", "throw")
    assert "yourself" in refused(match, "name 2")
    play(match, "name 0")
    assert (match.round.level, match.round.drunk(0)) == (0, 10)


def test_an_empty_cup_asks_no_questions():
    match = start(4, 5, 4, 4, 1, 1, 4, 5)
    play(match, *["throw"] * 4)
    assert match.results == ((2, 0, 0, 0),)


def test_the_cup_the_turn_and_the_direction_carry_into_the_next_round():
    match = start(3, 4, 1, 5, 1, 2, 4, 5, players=3)
    play(match, "throw", "pour 3", "throw", "throw")
    assert match.results == ((0, 0, 0),) and match.to_act == (2,)
    play(match, "throw")
    assert match.round.drunk(2) == 5 and match.to_act == (1,)


def test_a_match_is_ten_rounds_and_the_fewest_measures_wins():
    match = start(4, 5, *[1, 2] * 19, players=2)
    play(match, *["throw"] * 20)
    assert len(match.results) == 10 and match.winners == (1,)


def test_hard_is_exact_before_the_last_throw():
    match = start(3, 4, players=2, rounds=1)
    play(match, "throw")
    best = rate_moves(match.view(0), Effort(Random(1)))[0]
    # The other drinks 10 on four throws and 1 on five, and on one throw hands all 10 back.
    assert (str(best.move), best.value) == ("pour 8", pytest.approx((40 + 5 - 10) / 36))


def test_hard_names_the_rival_who_has_drunk_least():
    match = start(4, 5, 3, 4, 1, 1, players=3)
    play(match, "throw", "throw", "pour 5", "throw")
    best, other = rate_moves(match.view(2), Effort(Random(1)))
    assert str(best.move) == "name 1" and best.value > other.value


@pytest.mark.parametrize(("round", "throwers"), [("throws", [0, 1, 0]), ("everyone", [0, 1, 0, 2])])
def test_a_round_may_last_until_each_player_has_thrown(round, throwers):
    # The second throw is a 6, which sends the dice back.
    match = start(1, 2, 2, 4, 1, 2, 1, 2, players=3, round=round, rounds=1)
    while not match.over:
        play(match, "throw")
    assert [turn.seat for turn in match.turns()] == throwers
