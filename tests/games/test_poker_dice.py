"""Rerolls. The hands themselves are tested with the other showdown games."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from scripts.solve_poker_dice import endings, line
from tablegui.ai.levels import choose, searcher_of
from tablegui.core.strategy import Effort, by_value
from tablegui.games.dice.poker_dice.exact import HANDS, Situation, holding, load_table
from tablegui.games.dice.poker_dice.hands import poker_hand
from tablegui.games.matches import new_match
from tests.support import legal, play, refused


def shaken(dice, rerolls=1, players=2):
    faces = [int(digit) for digit in dice.replace(" ", "")]
    match = new_match("poker-dice", players, {"rerolls": rerolls}, seed=1, dice=faces)
    play(match, *["throw"] * players)
    return match


def rated(match):
    view = match.view(match.to_act[0])
    moves = by_value(searcher_of(view).compare(view.legal(), Effort(Random(1))))
    return {str(each.move): each.value for each in moves}


def test_without_rerolls_one_shake_decides():
    assert shaken("55132 55643", rerolls=0).results == ((1, 0),)


def test_any_dice_may_be_thrown_again_in_any_order():
    match = shaken("22253 66431 12", rerolls=2)
    assert len(legal(match)) == 4 * 2 * 2
    assert refused(match, "reroll 5 5") == "You have no more dice that show 5"
    assert refused(match, "throw") == "Choose the dice to throw again, or stand"
    play(match, "reroll 5 3")
    assert match.round.cups.faces(0) == (2, 2, 2, 2, 1)
    assert match.to_act == (0,)
    play(match, "stand")
    assert match.to_act == (1,)


def test_the_last_reroll_ends_the_turn_and_later_cups_stay_hidden():
    match = shaken("22253 66431 12 666")
    assert match.view(0).round.cups.faces(1) == (0,) * 5
    play(match, "reroll 3 5", "reroll 1 3 4")
    assert match.results == ((0, 1),)


def test_a_tie_break_is_a_single_shake():
    match = shaken("12345 54321 22346 33456")
    play(match, "stand", "stand", "throw", "throw")
    assert match.results == ((0, 1),)


def test_the_last_player_has_the_chances_that_arithmetic_gives():
    match = shaken("66655 22221")
    play(match, "stand")
    assert next(iter(rated(match).items())) == ("stand", 1)
    match = shaken("66655 11155")
    play(match, "stand")
    assert rated(match)["reroll 5 5"] == pytest.approx((36 - 5 * 4) / 36)
    match = shaken("66655 66654")
    play(match, "stand")
    # A 6 wins and a 5 ties; of two dice, any 6 or two 1s wins, and two 5s tie.
    assert rated(match)["reroll 4"] == pytest.approx(1.5 / 6)
    assert next(iter(rated(match).items())) == ("reroll 4 5", pytest.approx(12.5 / 36))


def test_chasing_five_ones_matches_the_binomial():
    ends = endings(Situation(2, len(HANDS) - 1, leaders=1, later=0), {})
    assert ends[-1] == pytest.approx((1 - (5 / 6) ** 3) ** 5)


def test_the_table_is_what_its_script_makes():
    table = load_table()
    assert line(table, 1, leaders=2, later=3) == holding(table, 1, leaders=2, later=3)


@pytest.mark.parametrize(("rerolls", "players"), [(1, 2), (2, 2), (1, 8), (2, 8)])
def test_hard_keeps_five_ones_and_never_stands_on_nothing(rerolls, players):
    assert next(iter(rated(shaken("11111", rerolls, players)))) == "stand"
    assert rated(shaken("16432", rerolls, players))["stand"] < 0.01


@cache
def outcomes(kept):
    throws = list(product(range(1, 7), repeat=5 - len(kept)))
    ways = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return [(hand, count / len(throws)) for hand, count in ways.items()]


def best_chance(hand, rerolls, to_beat):
    """Of the last player, over every choice and every throw. A tie counts half."""

    @cache
    def holding(hand, left):
        rank = poker_hand(hand).rank
        standing = (rank > to_beat) + (rank == to_beat) / 2
        choices = (kept for size in range(5 if left else 0) for kept in combinations(hand, size))
        return max([standing, *(keeping(kept, left) for kept in choices)])

    @cache
    def keeping(kept, left):
        return sum(chance * holding(each, left - 1) for each, chance in outcomes(kept))

    return holding(hand, rerolls)


@pytest.mark.parametrize("rerolls", [1, 2])
@pytest.mark.parametrize("first", ["22346", "44452", "12345", "66633", "11115"])
def test_hard_finds_the_last_players_best_chance(first, rerolls):
    match = shaken(f"{first} 22336", rerolls)
    play(match, "stand")
    best = best_chance((2, 2, 3, 3, 6), rerolls, match.round.best.rank)
    assert next(iter(rated(match).values())) == pytest.approx(best)


def test_normal_gives_up_a_set_that_could_not_catch_up():
    match = shaken("66666 22234")
    play(match, "stand")
    assert str(choose(match.view(1), "normal", Effort(Random(1)))) == "reroll 2 2 2 3 4"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_player_stands_on_a_winning_hand(level):
    match = shaken("22346 33356")
    play(match, "stand")
    assert {str(choose(match.view(1), level, Effort(Random(n)))) for n in range(8)} == {"stand"}
