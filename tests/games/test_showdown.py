"""The five showdown games. Every count is the rulebook's, over all throws."""

from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from tablegui.core.events import Achieved, Shown
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.support import play, score_lines


def faces(text):
    return tuple(int(digit) for digit in text if digit != " ")


@cache
def judge(game, **rules):
    return new_match(game, rules=rules).round.judge


def tally(game, dice, **rules):
    """How many throws make each kind of hand, worst first, and how many are thrown again."""
    hands = list(map(judge(game, **rules), product(range(1, 7), repeat=dice)))
    kinds = Counter(hand.rank[0] for hand in hands if hand)
    return [kinds[each] for each in sorted(kinds)], hands.count(None)


def rank(game, text, **rules):
    return judge(game, **rules)(faces(text)).rank


def test_three_dice_sibala_counts():
    assert tally("sibala-3", 3) == ([6, 90, 6, 6], 108)


def test_four_dice_sibala_counts():
    points = [48, 54, 96, 108, 144, 114, 96, 72, 48, 30]
    assert tally("sibala-4", 4) == ([*points, 1, 1, 1, 1, 1, 1], 480)


def test_poker_dice_counts():
    best_first = [6, 150, 300, 240, 1200, 1800, 3600, 480]
    assert tally("poker-dice", 5) == (best_first[::-1], 0)


def test_niu_niu_counts():
    (none, *_, niu_niu), again = tally("dice-niu-niu", 5)
    assert (niu_niu, none, again) == (510, 2811, 0)


def test_any_twenty_makes_every_total_of_twenty_niu_niu():
    twenties = sum(sum(throw) == 20 for throw in product(range(1, 7), repeat=5))
    assert tally("dice-niu-niu", 5, any_twenty=True)[0][-1] == twenties
    assert rank("dice-niu-niu", "44444", any_twenty=True) == rank("dice-niu-niu", "14546")


def test_san_gong_counts():
    assert tally("dice-san-gong", 3) == ([27, 27, 25, 22, 18, 16, 16, 18, 22, 24, 1], 0)


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        ("sibala-3", "666 222 111 645 116 665 551 312"),
        ("sibala-4", "6666 1111 1166 3356 5151 2245 1122 6612"),
        ("poker-dice", "11111 66666 22222 11112 66661 66665 22221 11122 66611 66655 22233"),
        ("poker-dice", "22233 12345 23456 11132 66615 66612 66654 11223 66551 66554 66441 33224"),
        ("poker-dice", "33224 11234 55132 55643 22543 16543 16542 16532 16432"),
        ("dice-niu-niu", "33455 22666 14556 13445 11136 44444"),
        ("dice-san-gong", "333 234 666 566 114 551 145"),
    ],
)
def test_hands_rank_in_order(game, best_first):
    assert all(rank(game, a) > rank(game, b) for a, b in pairwise(best_first.split()))


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        ("sibala-3", "115", "665"),
        ("sibala-4", "2246", "3355"),
        ("dice-niu-niu", "44444", "66666"),
        ("dice-san-gong", "124", "566"),
    ],
)
def test_equal_points_tie_however_they_were_made(game, one, other):
    assert rank(game, one) == rank(game, other)


@pytest.mark.parametrize(
    ("game", "dice"),
    [
        ("sibala-3", 3),
        ("sibala-4", 4),
        ("poker-dice", 5),
        ("dice-niu-niu", 5),
        ("dice-san-gong", 3),
    ],
)
def test_a_hand_sets_out_exactly_the_dice_thrown(game, dice):
    for throw in product(range(1, 7), repeat=dice):
        if hand := judge(game)(throw):
            assert sorted(hand.faces) == sorted(throw)


def test_the_bowl_stays_until_a_hand_is_made_and_only_the_tied_throw_again():
    match = new_match("sibala-3", 3, dice=faces("246 665 123 115 224 456"))
    throwers = []
    while not match.results:
        throwers += match.to_act
        play(match, "throw")
    assert throwers == [0, 0, 1, 2, 0, 2]
    assert match.results == ((0, 0, 1),)
    assert score_lines(match) == [
        (2, "Point 5, then Four-five-six in the tie-break", 1),
        (0, "Point 5, then Point 4 in the tie-break", None),
        (1, "One-two-three (1 2 3)", None),
    ]
    assert match.to_act == (1,)


def test_cups_take_their_dice_by_seat_whoever_shakes_first():
    match = new_match("dice-san-gong", 3, dice=faces("234 145 126 333 111"))
    for seat in (2, 1, 0):
        match.play(seat, "throw")
    assert match.to_act == (0, 2)
    match.play(2, "throw")
    match.play(0, "throw")
    assert match.results == ((1, 0, 0),)


def test_cups_lift_one_by_one_and_a_great_hand_is_a_feat():
    match = new_match("dice-niu-niu", 3, dice=faces("66666 53534 62626"), watcher=0)
    play(match, "throw", "throw", "throw")
    frames = match.take_frames()
    lifted = [[e.pile for e in frame.events if isinstance(e, Shown)] for frame in frames]
    assert [each for each in lifted if each] == [["cup:0"], ["cup:1"], ["cup:2"]]
    feats = [e for frame in frames for e in frame.events if isinstance(e, Achieved)]
    assert [(each.seat, each.feat.id) for each in feats] == [(1, "niu-niu")]
    table = describe(next(f.view for f in frames if f.view.round.result), Draft())
    spots = table.zone("cup:2").spots
    assert [(spot.piece.face, spot.gap) for spot in spots] == [
        (2, False),
        (2, False),
        (6, False),
        (6, True),
        (6, False),
    ]
    assert render(table.zone("placard").prop.caption) == "Niu Niu"


@pytest.mark.parametrize(
    "game", ["sibala-3", "sibala-4", "poker-dice", "dice-niu-niu", "dice-san-gong"]
)
def test_the_table_first_shows_hands_from_best_to_worst(game):
    match = new_match(game, seed=1)
    signs = describe(match.view(0), Draft()).zone("ranking").prop.signs
    ranks = [match.round.judge(sign.faces).rank for sign in signs]
    assert len(ranks) >= 4 and ranks == sorted(set(ranks), reverse=True)
