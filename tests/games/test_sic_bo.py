from itertools import combinations, product
from random import Random

import pytest

from tablegui.ai.advice import hint, judge
from tablegui.ai.levels import choose
from tablegui.core.events import Achieved
from tablegui.core.gestures import action_at, describe, instant_action, pickable, toggled
from tablegui.core.language import render
from tablegui.core.moves import parse_move
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft, Target
from tablegui.games.dice.sic_bo.boxes import BOXES, BY_ID, true_odds
from tablegui.games.matches import new_match
from tests.support import legal, play, refused, score_lines

FACES = range(1, 7)
TOTAL_LOSSES = {4: 63, 5: 102, 6: 66, 7: 21, 8: 27, 9: 41, 10: 27}
LOSSES = {
    "big": 6,
    "small": 6,
    "any-triple": 66,
    **{f"double-{face}": 72 for face in FACES},
    **{f"triple-{face}": 65 for face in FACES},
    **{f"total-{total}": loss for total, loss in TOTAL_LOSSES.items()},
    **{f"total-{21 - total}": loss for total, loss in TOTAL_LOSSES.items()},
    **{f"pair-{low}-{high}": 36 for low, high in combinations(FACES, 2)},
    **{f"face-{face}": 17 for face in FACES},
}


def alone(*dice, **rules):
    return new_match("sic-bo", 1, rules, seed=1, dice=dice)


def test_each_of_the_fifty_boxes_loses_what_the_rulebook_says_over_every_throw():
    throws = list(product(FACES, repeat=3))
    assert len(BOXES) == 50
    assert {box.id: -sum(box.gain(faces, True) for faces in throws) for box in BOXES} == LOSSES


@pytest.mark.parametrize(
    ("dice", "box", "gain"),
    [
        ((3, 5, 5), "big", 10),
        ((1, 4, 5), "big", -10),
        ((1, 4, 5), "small", 10),
        ((3, 5, 5), "face-5", 20),
        ((5, 3, 5), "pair-3-5", 50),
        ((4, 4, 4), "big", -10),
        ((2, 2, 2), "small", -10),
        ((4, 4, 4), "double-4", 80),
        ((4, 4, 4), "total-12", 60),
        ((4, 4, 4), "face-4", 30),
        ((4, 4, 4), "any-triple", 240),
        ((4, 4, 4), "triple-4", 1500),
        ((4, 4, 4), "triple-5", -10),
    ],
)
def test_a_winning_bet_keeps_its_stake_and_is_paid(dice, box, gain):
    match = alone(*dice)
    play(match, f"bet {box} 10", "throw")
    assert match.scores == (1000 + gain,)


def test_when_triples_do_not_lose_they_count_by_their_total():
    match = alone(4, 4, 4, 6, 6, 6, triples_lose=False)
    play(match, "bet big 100", "throw", "bet big 100", "throw")
    assert match.results == ((100,), (-100,))


def test_the_result_itemises_wins_and_losses():
    match = alone(3, 5, 5)
    play(match, "bet big 50", "bet face-5 10", "bet total-9 10", "throw")
    assert score_lines(match) == [
        (0, "Won Big: 50 × 1, Single 5: 10 × 2", 70),
        (0, "Lost on Total 9", -10),
    ]


def test_a_triple_that_was_backed_is_a_feat():
    match = alone(2, 2, 2, rounds=1)
    play(match, "bet any-triple 10", "throw")
    assert any(isinstance(event, Achieved) for event in match.view(0).events)


def test_stakes_are_in_chips_and_within_the_balance():
    match = alone()
    assert "10, 50 or 100" in refused(match, "bet big 20")
    assert "no box" in refused(match, "bet total-3 10")
    play(match, *["bet big 100"] * 9, "bet small 50", "bet small 10")
    assert "only 40" in refused(match, "bet big 50")
    play(match, *["bet small 10"] * 4)
    assert legal(match) == {"throw", "clear", "remove big", "remove small"}


def test_chips_come_off_and_the_last_bets_can_be_repeated_after_sitting_out():
    match = alone(1, 2, 4, 1, 2, 4, 6, 6, 5)
    assert "no earlier bets" in refused(match, "repeat")
    play(match, "bet face-6 100", "clear", "bet small 100", "bet big 50", "remove small", "throw")
    play(match, "throw", "repeat", "throw")
    assert match.results == ((-50,), (0,), (50,))


def test_chips_cannot_go_on_and_off_for_ever():
    match = alone()
    play(match, *["bet big 10", "clear"] * 200, "bet big 10")
    assert "these bets stand" in refused(match, "remove big")


def test_the_dice_wait_for_everyone_and_a_player_with_no_chips_is_skipped():
    match = new_match("sic-bo", 2, dice=[1, 2, 3])
    play(match, *["bet big 100"] * 10, "throw")
    assert match.to_act == (1,) and not match.round.cup
    play(match, "throw")
    assert match.scores == (0, 1000) and match.to_act == (1,)
    play(match, *["throw"] * 9)
    assert match.winners == (1,)


def test_the_match_ends_when_nobody_has_a_chip():
    match = alone(1, 2, 3)
    play(match, *["bet big 100"] * 10, "throw")
    assert match.over


def test_a_box_tells_its_true_chance_and_cost():
    tip = render(true_odds(BY_ID["big"], True))
    assert "105 throws in 216 (48.6%)" in tip and "costs 2.8" in tip


def test_a_clicked_chip_stays_in_hand_and_a_right_click_takes_it_off():
    match = alone()
    view, big = match.view(0), Target("layout-high", BOXES.index(BY_ID["big"]))
    table = describe(view, Draft())
    picked = toggled(table, Draft(), pickable(table)[2])
    kept = instant_action(describe(view, picked)).draft
    for draft in (picked, kept):
        assert str(action_at(view, describe(view, draft), big).move) == "bet big 100"
    play(match, "bet big 100")
    view = match.view(0)
    assert str(action_at(view, describe(view, kept), big, secondary=True).move) == "remove big"


@pytest.mark.parametrize(("dice", "ahead"), [((6, 6, 5), True), ((1, 2, 3), False)])
def test_on_the_last_throw_hard_guards_a_lead_and_chases_one(dice, ahead):
    match = new_match("sic-bo", 2, {"rounds": 2}, dice=dice)
    play(match, "bet big 100", "throw", "throw")
    match.play(1, "throw")
    assert (str(choose(match.view(0), "hard", Effort(Random(1)))) == "throw") == ahead


def last_to_bet(*rivals_bets):
    """On the last throw, with 1,100 chips to the other's 1,000."""
    match = new_match("sic-bo", 2, {"rounds": 2}, dice=(6, 6, 5))
    play(match, "bet big 100", "throw", "throw")
    for move in (*rivals_bets, "throw"):
        match.play(1, move)
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    "rivals_bets", [(), ("bet small 100",) * 2, ("bet triple-2 10", "bet total-9 50")]
)
def test_a_leader_who_bets_last_makes_sure_of_the_match(level, rivals_bets):
    match, effort = last_to_bet(*rivals_bets), Effort(Random(1))
    while (move := choose(match.view(0), level, effort, boldness=0.8)).verb != "throw":
        match.play(0, move)
    gain = match.round.gain
    assert all(100 + gain(0, faces) > gain(1, faces) for faces in product(FACES, repeat=3))


def test_a_needless_bet_is_marked_and_the_hint_takes_it_back():
    match = last_to_bet()
    play(match, "bet big 50")
    assert judge(match.view(0), parse_move("bet big 100")).played.clear
    play(match, "bet triple-1 100")
    assert str(hint(match.view(0)).move) == "clear"


def test_a_bet_is_named_by_its_chip_and_its_box():
    match = alone()
    assert render(match.view(0).name_of(parse_move("throw"))) == "Sit out"
    play(match, "bet pair-2-5 50")
    moves = map(parse_move, ("bet big 10", "remove pair-2-5", "throw"))
    names = [render(match.view(0).name_of(move)) for move in moves]
    assert names == ["Put 10 on Big", "Take your chips off 2 with 5", "Shake"]


def test_hard_never_backs_both_big_and_small():
    match = new_match("sic-bo", 2, {"rounds": 4}, dice=(6, 6, 5))
    play(match, *["bet small 100"] * 3, "bet small 50", "throw", "throw", "bet small 100")
    while (move := choose(match.view(0), "hard", Effort(Random(1)))).verb != "throw":
        match.play(0, move)
    assert match.round.staked(0) > 100
    assert not {BY_ID["big"], BY_ID["small"]} <= set(match.round.bets[0])
