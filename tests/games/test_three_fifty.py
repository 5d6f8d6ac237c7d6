from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from tablegui.ai.levels import choose, rate_moves
from tablegui.core.chance import RandomChance
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.games.dice.three_fifty.strategy import CupsReckoner
from tablegui.games.matches import new_match
from tests.support import legal, play, refused, score_lines

NOTHING = "2346234"


def thrown(dice, players=2, **rules):
    faces = [int(digit) for digit in dice.replace(" ", "")]
    match = new_match("three-fifty", players, rules, seed=1, dice=faces)
    play(match, "throw")
    return match


def one_throw_each(*throws, **rules):
    """Each player takes all that scores from one throw, and stops."""
    match = thrown(" ".join(throws), len(throws), **rules)
    while not match.results:
        play(match, match.legal(match.to_act[0])[0])
    return match


@cache
def scoring_throws(count):
    return Counter((each.count(1), each.count(5)) for each in product(range(1, 7), repeat=count))


@cache
def best_chance(count, total):
    """To reach 350, over every throw and every choice."""
    if total >= 350:
        return 1
    reached = 0
    for (ones, fives), ways in scoring_throws(count).items():
        kept = [(a, b) for a in range(ones + 1) for b in range(fives + 1) if a or b]
        chances = [best_chance(count - a - b, total + 100 * a + 50 * b) for a, b in kept]
        reached += ways * max(chances, default=0)
    return Fraction(reached, 6**count)


def test_best_play_reaches_350_with_the_rulebooks_chance():
    assert round(float(best_chance(7, 0)), 5) == 0.70089
    [throw] = rate_moves(thrown(NOTHING).view(1), Effort(Random(1)))
    assert 1 + throw.value == pytest.approx(float(best_chance(7, 0)))


def test_hard_makes_the_best_choice_from_every_first_throw():
    for ones, fives in scoring_throws(7).keys() - {(0, 0)}:
        match = thrown(NOTHING + ("1" * ones + "5" * fives).ljust(7, "2"))
        play(match, "throw")
        chances = {
            move: best_chance(7 - len(move.args), sum(100 if n == 1 else 50 for n in move.args))
            for move in match.legal(1)
        }
        assert chances[choose(match.view(1), "hard", Effort(Random(1)))] == max(chances.values())


class Loaded(RandomChance):
    def __init__(self, faces):
        self.faces = faces

    def throw(self, count):
        return self.faces


def cups_drunk(start, seat):
    """The least that a seat can expect against `hard`, over every throw, by the real rules."""
    known = {}

    def after(round, move, faces=()):
        following = round.copy()
        following.chance = Loaded(faces)
        following.apply(round.turn, move)
        return value(following)

    def making(round, move):
        if move.verb != "throw":
            return after(round, move)
        count = len(round.bowl)
        return sum(
            ways / 6**count * after(round, move, ([1] * ones + [5] * fives + [2] * count)[:count])
            for (ones, fives), ways in scoring_throws(count).items()
        )

    def value(round):
        if round.result:
            return round.result.scores[seat]
        lying = tuple(round.bowl) if round.choosing else len(round.bowl)
        key = (*round.totals.values(), round.doubled, round.total, lying)
        if key not in known:
            moves = round.legal(seat) if round.turn == seat else hards_choice(round)
            known[key] = min(making(round, move) for move in moves)
        return known[key]

    return value(start)


def hards_choice(round):
    return [CupsReckoner(round, round.turn).rate(Effort(Random(1)))[0].move]


@pytest.mark.parametrize("doubling", [False, True])
def test_no_reply_to_hard_drinks_less_than_hard_does(doubling):
    match = new_match("three-fifty", 2, {"double_forfeit": doubling})
    [throw] = rate_moves(match.view(0), Effort(Random(1)))
    assert -throw.value == pytest.approx(cups_drunk(match.round, 0))


def test_at_least_one_scoring_die_is_set_aside_from_each_throw():
    match = thrown("1152346")
    assert legal(match) == {"keep 1", "keep 1 1", "keep 5", "keep 1 5", "keep 1 1 5"}
    assert refused(match, "throw") == "First set aside at least one 1 or 5"
    assert refused(match, "keep 2") == "Only 1s and 5s can be set aside"
    assert refused(match, "keep 5 5") == "You have no more dice that show 5"
    play(match, "keep 5 1")
    assert refused(match, "keep 1") == "Throw before you set more dice aside"
    assert refused(match, "stop") == "Under 350 you must throw on"


def test_a_throw_with_no_one_or_five_loses_even_a_safe_total():
    match = thrown("1115234 234")
    play(match, "keep 1 1 1 5")
    assert legal(match) == {"stop", "throw"}
    play(match, "throw")
    assert (match.round.totals, match.to_act, len(match.round.bowl)) == ({0: 0}, (1,), 7)


def test_setting_aside_the_last_die_ends_the_turn():
    match = thrown("5555552 5")
    play(match, "keep 5 5 5 5 5 5", "throw", "keep 5")
    assert (match.round.totals, match.to_act) == ({0: 350}, (1,))


@pytest.mark.parametrize(
    ("throws", "cups", "starter"),
    [
        ((NOTHING, "1115234", NOTHING), (1, 0, 1), 2),
        ((NOTHING, "1115234", "1111234"), (1, 0, 0), 0),
        (("1111234", "1115234", "1111534"), (0, 1, 0), 1),
        (("1115234", "1111234", "1155534"), (1, 0, 1), 2),
    ],
)
def test_the_short_or_else_the_lowest_drink_and_one_of_them_starts(throws, cups, starter):
    match = one_throw_each(*throws)
    assert (match.results, match.to_act) == ((cups,), (starter,))


@pytest.mark.parametrize(
    ("throw", "double_forfeit", "cups"),
    [("1111123", True, 1), ("1111152", True, 2), ("5555555", True, 2), ("1111111", False, 1)],
)
def test_the_forfeit_doubles_past_500_or_for_seven_scoring_dice(throw, double_forfeit, cups):
    match = one_throw_each(throw, NOTHING, double_forfeit=double_forfeit)
    assert match.results == ((0, cups),)
    assert not match.round.doubled


def test_passing_500_doubles_the_forfeit_though_the_turn_is_then_lost():
    match = thrown("1111152 2" + "1115234", double_forfeit=True)
    play(match, "keep 1 1 1 1 1 5", "throw", "throw", "keep 1 1 1 5", "stop")
    assert match.results == ((2, 0),)


def test_hard_knows_that_a_turn_lost_above_500_costs_two_cups():
    match = thrown("1111123" + "1111152", double_forfeit=True)
    play(match, "keep 1 1 1 1 1", "stop", "throw", "keep 1 1 1 1 1 5")
    cups = {str(each.move): -each.value for each in rate_moves(match.view(1), Effort(Random(1)))}
    assert cups == pytest.approx({"stop": 0, "throw": 2 * 4 / 6})


def test_the_fewest_cups_win():
    match = one_throw_each("1115234", NOTHING, rounds=1)
    assert match.winners == (0,)
    assert score_lines(match) == [(0, "Safe on 350", None), (1, "Short of 350", 1)]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("first", "move"), [("1115234", "stop"), ("1111234", "throw")])
def test_the_last_player_throws_on_just_when_stopping_would_lose(level, first, move):
    match = thrown(f"{first} 1111234")
    play(match, match.legal(0)[0], "stop", "throw", "keep 1 1 1 1")
    assert str(choose(match.view(1), level, Effort(Random(1)))) == move


def test_the_table_shows_the_chance_that_the_next_throw_scores():
    match = thrown("1115523")
    play(match, "keep 1 1 1 5 5")
    placard = describe(match.view(0), Draft()).zone("placard").prop
    assert render(placard.figure) == "400"
    assert render(placard.caption) == f"Next throw scores: {20 / 36:.0%}"


def test_a_careful_normal_never_takes_the_dice_that_end_on_a_sure_loss():
    match = thrown("1111234 1555523 55")
    play(match, "keep 1 1 1 1", "stop", "throw", "keep 1 5 5 5 5", "throw")
    assert str(choose(match.view(1), "normal", Effort(Random(1)), boldness=-1)) == "keep 5"
