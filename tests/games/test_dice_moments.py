"""The moments and calls of the dice games and Pai Gow, from known dice."""

import pytest

from tablegui.core.events import Moment, Said
from tablegui.core.language import render
from tablegui.games.matches import new_match
from tests.support import play


def thrown(game, players, dice, moves, deck=(), /, **rules):
    """A watched match after these moves, with dice that fall as the digits say."""
    faces = [int(digit) for digit in dice if digit != " "]
    match = new_match(game, players, rules, 1, deck, faces, watcher=0)
    play(match, *moves.split(", "))
    return match


def events_of(match, kind):
    return [each for frame in match.take_frames() for each in frame.events if type(each) is kind]


def moments(match):
    return [(render(each.highlight.name), each.by, each.to) for each in events_of(match, Moment)]


def calls(match):
    return [(each.seat, render(each.message)) for each in events_of(match, Said)]


@pytest.mark.parametrize(
    ("game", "dice", "expected"),
    [
        ("sibala-3", "222 123", [("Leopard", 0, ()), ("Bee-gee", 1, ())]),
        ("sibala-3", "456 116", [("Four-five-six", 0, ())]),
        ("sibala-3", "114 115", [("Pipped at the post", 1, (0,))]),
        ("sibala-3", "115 114", []),
        ("sibala-3", "115 225", []),
        ("sibala-4", "2266 4412", [("Sibala", 0, ()), ("Bee-gee", 1, ())]),
        ("sibala-4", "2256 3333", [("Leopard", 1, ())]),
        ("poker-dice", "66662 55533", [("Four alike", 0, ()), ("Full house", 1, ())]),
        ("poker-dice", "22222 12346", [("Leopard", 0, ())]),
        ("dice-niu-niu", "14546 44444", [("Niu Niu", 0, ())]),
        ("dice-san-gong", "234 136", [("Nine!", 0, ()), ("A flat ten", 1, ())]),
        ("dice-san-gong", "333 111", [("San Gong", 0, ())]),
    ],
)
def test_a_showdown_reports_its_famous_throws(game, dice, expected):
    assert moments(thrown(game, 2, dice, "throw, throw")) == expected


def test_a_tie_is_called_once():
    said = calls(thrown("sibala-3", 2, "115 225", "throw, throw"))
    assert said == [(0, "Point 5"), (1, "Point 5"), (0, "A tie! Again!")]


@pytest.mark.parametrize(
    ("game", "dice", "call", "expected"),
    [
        ("pluck", "12345 11222", "call 1 2", [("Plucked bare", 0, (1,))]),
        ("pluck", "11222 12345", "call 1 2", [("Own goal", 0, ())]),
        (
            "red-black",
            "11444 22356 33333 56565",
            "call black",
            [("Clean sweep", 0, (1, 2, 3)), ("Not a Hair Lost", 0, ())],
        ),
    ],
)
def test_the_call_that_empties_a_cup_is_a_moment(game, dice, call, expected):
    players = len(dice.split())
    assert moments(thrown(game, players, dice, "throw, " * players + call)) == expected


def test_roulette_marks_the_first_and_third_glass_of_a_turn():
    match = thrown("roulette", 2, "1352", "throw, throw, throw, throw")
    assert moments(match) == [("Bang!", 0, ()), ("Three in a row", 0, ())]


def test_roulette_marks_the_last_empty_glass_and_then_all_six():
    match = thrown("roulette", 4, "246 123456", ", ".join(["throw"] * 9))
    first, *_, last = moments(match)
    assert (first, last) == (("Dodged the Bullet", 2, ()), ("All six!", 3, ()))


def test_unlucky_three_says_who_made_whom_drink():
    match = thrown("unlucky-three", 3, "3 33", "throw, throw, name 2")
    assert moments(match) == [
        ("Unlucky three!", 0, ()),
        ("Two 3s", 0, (1,)),
        ("Picked on", 2, (1,)),
    ]


def test_five_drinking_throws_running_are_a_moment():
    match = thrown("unlucky-three", 3, "3" + "45" * 5, ", ".join(["throw"] * 6))
    assert moments(match)[1:] == [("Generous Host", 1, ())]


def test_the_shared_cup_is_filled_drained_and_found_empty():
    match = thrown("seven-eight-nine", 4, "34 11 45", "throw, pour 8, throw, name 0, throw")
    assert moments(match) == [
        ("To the brim", 0, ()),
        ("Bottoms Up", 0, (1,)),
        ("An empty cup", 2, ()),
    ]
    assert moments(thrown("seven-eight-nine", 4, "45", "throw")) == [("Drink it all", 0, ())]


@pytest.mark.parametrize(
    ("dice", "moves", "expected"),
    [
        ("2233446", "throw", ("No 1, no 5!", 0, ())),
        ("1111223 234", "throw, keep 1 1 1 1, throw", ("Threw it all away", 0, ())),
        ("1111555", "throw, keep 1 1 1 1 5 5 5", ("All seven", 0, ())),
        (
            "1111223 1115223",
            "throw, keep 1 1 1 1, stop, throw, keep 1 1 1 5, stop",
            ("Lowest drinks", 1, ()),
        ),
    ],
)
def test_three_fifty_moments(dice, moves, expected):
    assert moments(thrown("three-fifty", 2, dice, moves)) == [expected]


def test_the_bomb_is_walked_into_or_handed_on():
    walked = thrown("dice-bomb", 2, "12", "throw, count 3")
    assert moments(walked) == [("Boom!", 1, ())]
    handed = thrown("dice-bomb", 2, "12", "throw, count 1, pass, count 1")
    assert moments(handed) == [("Cornered", 1, (0,)), ("Narrow Escape", 0, ())]


def test_each_number_on_the_fuse_is_said_once():
    assert calls(thrown("dice-bomb", 2, "66", "throw, count 3")) == [(1, "2"), (1, "3"), (1, "4")]


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (5, ("It was true!", 1, (0,))),
        (6, ("On the nose", 0, ())),
        (7, ("Caught!", 1, (0,))),
        (9, ("What a whopper", 1, (0,))),
    ],
)
def test_a_challenge_against_six_fours(number, expected):
    match = thrown("liars-dice", 2, "11446 23445", f"throw, throw, bid {number} 4, challenge")
    assert moments(match) == [expected]


@pytest.mark.parametrize(
    ("dice", "bets", "expected"),
    [
        ("444", "bet big 50", [("A triple takes all", 0, ())]),
        ("444", "bet any-triple 10", [("Called the Triple", 0, ())]),
        ("124", "bet total-7 50", [("A fine haul", 0, ())]),
        ("124", "bet big 100, bet big 100, bet big 100", [("High roller", 0, ())]),
        ("124", "bet small 50", []),
    ],
)
def test_sic_bo_moments(dice, bets, expected):
    assert moments(thrown("sic-bo", 1, dice, f"{bets}, throw")) == expected


def test_a_triple_is_staged_once_for_whoever_lost_most():
    match = thrown("sic-bo", 2, "444", "bet big 50, throw, bet small 100, throw")
    assert moments(match) == [("A triple takes all", 1, ())]


def test_sic_bo_calls_the_throw():
    said = calls(thrown("sic-bo", 1, "356", "bet big 50, throw"))
    assert said == [(0, "No more bets!"), (0, "14, Big")]


@pytest.mark.parametrize(
    ("tiles", "expected"),
    [
        (
            "5-5 1-3 4-6 1-5 5-6 2-2 1-2 2-4",
            [("Supreme Pair", 3, ()), ("Clean Sweep", 3, (0, 1, 2))],
        ),
        ("6-6 6-6 4-6 1-5 5-6 2-2 5-5 4-6", [("A pair", 0, ()), ("The bank pays all", 3, ())]),
    ],
)
def test_pai_gow_moments(tiles, expected):
    # A throw of 6 counts from the banker, seat 3, round to seat 0.
    moves = "bet 10, bet 10, bet 10, throw"
    assert moments(thrown("pai-gow", 4, "33", moves, tiles.split(), game="small")) == expected
