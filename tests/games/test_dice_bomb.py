from itertools import product
from random import Random

import pytest

from tablegui.ai.levels import choose
from tablegui.core.events import Achieved
from tablegui.core.game import LEVELS
from tablegui.core.gestures import describe
from tablegui.core.moves import make
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.games.dice.dice_bomb.odds import risk
from tablegui.games.matches import new_match
from tests.support import legal, play, refused, score_lines


def shaken(*dice, **rules):
    match = new_match("dice-bomb", len(dice), rules, seed=1, dice=dice)
    assert match.to_act == (len(dice) - 1,) and legal(match) == {"throw"}
    play(match, "throw")
    return match


def test_only_the_dealer_knows_the_sum():
    match, other = shaken(2, 3, 4), shaken(6, 6, 6)
    assert match.view(2).round.bomb == 9
    assert match.view(0) == other.view(0)
    assert describe(match.view(0), Draft()).zone("track").prop.bomb == 0


def test_all_ones_catches_the_dealer():
    match = shaken(1, 1, 1)
    play(match, "count 1")
    assert match.results == ((0, 0, -1),)


def test_saying_the_sum_among_other_numbers_loses_and_the_loser_deals():
    match = shaken(1, 2, 4)
    play(match, "count 3", "count 3")
    assert score_lines(match) == [(0, "Said 7, the sum of 1 2 4", -1)]
    assert match.to_act == (0,) and legal(match) == {"throw"}


def test_the_dealer_may_only_count_one_to_three():
    match = shaken(6, 6, 5)
    assert legal(match) == {"count 1", "count 2", "count 3"}
    assert "dealer may neither" in refused(match, "pass")
    assert "one, two or three" in refused(match, "count 4")


def test_the_reverse_and_the_pass_share_one_use():
    match = shaken(6, 6, 6, 5)
    play(match, "count 1", "pass", "reverse")
    assert match.to_act == (0,) and match.round.fuse.next == 5
    assert "used your one" in refused(match, "reverse")
    play(match, "count 1")
    assert match.to_act == (3,)


def test_a_new_round_restores_the_direction_and_the_escapes():
    match = shaken(1, 1, 2)
    play(match, "count 1", "reverse", "count 1", "throw")
    assert match.round.fuse.direction == 1 and match.round.fuse.escapes == {0, 1}


def test_nobody_counts_past_the_highest_sum():
    match = shaken(6, 6)
    play(match, "count 3", "count 3", "count 3")
    assert "more than 12" in refused(match, "count 3")


def test_passing_the_bomb_itself_is_a_feat():
    match = shaken(1, 1, 2, rounds=1)
    play(match, "count 1", "pass", "count 1")
    assert [event.seat for event in match.view(0).events if isinstance(event, Achieved)] == [0]


def test_the_risk_shown_agrees_with_every_throw():
    sums = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    fuse = shaken(6, 6, 6).round.fuse
    for number, count in product(range(3, 17), (1, 2, 3)):
        left = [total for total in sums if total >= number]
        hit = sum(total < number + count for total in left) / len(left)
        assert risk(fuse._replace(next=number), make("count", count)) == pytest.approx(hit)


@pytest.mark.parametrize("level", LEVELS)
def test_a_dealer_never_says_the_bomb_needlessly(level):
    view = shaken(1, 1, 2).view(2)
    assert {str(choose(view, level, Effort(Random(seed)))) for seed in range(10)} == {"count 1"}


def test_hard_escapes_when_the_dealer_stops_short_at_a_likely_number():
    match = shaken(2, 3, 3)
    play(match, "count 2", "count 1", "count 1", "count 1")
    assert str(choose(match.view(0), "hard", Effort(Random(1)))) in {"pass", "reverse"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_dealer_makes_sure_once_the_other_must_count(level):
    match = shaken(4, 4)
    play(match, "count 1", "pass", "count 1", "count 1")
    assert str(choose(match.view(1), level, Effort(Random(1)))) == "count 3"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_number_goes_to_whoever_cannot_send_it_back(level):
    match = shaken(6, 6, 6)
    play(match, "count 3", "count 3", "count 3", "count 3", "count 1", "count 1", "count 1")
    assert (match.to_act, match.round.fuse.next) == ((0,), 18)
    assert str(choose(match.view(0), level, Effort(Random(1)))) == "reverse"
