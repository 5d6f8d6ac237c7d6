from random import Random

import pytest

from tablegui.ai.levels import choose, rate_moves
from tablegui.core.gestures import action_at, describe
from tablegui.core.language import render
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft, Target
from tablegui.games.matches import new_match
from tests.games.pluck_exact import exact_leads, sparing_is_best
from tests.support import legal, play, refused


def shaken(*cups, then=""):
    dice = [int(face) for face in "".join(cups) + then]
    match = new_match("pluck", len(cups), seed=1, dice=dice)
    play(match, *["throw"] * len(cups))
    return match


def test_everyone_shakes_before_the_call_and_only_the_caller_opens():
    match = new_match("pluck", 3, dice=[1, 1, 3, 4, 6, *[2] * 5, *[5] * 5])
    assert "Everyone shakes" in refused(match, "call 1 2")
    for seat in (2, 0, 1):
        match.play(seat, "throw")
    cups = match.view(1).round.cups
    assert [cups.faces(seat) for seat in range(3)] == [(1, 1, 3, 4, 6), (2,) * 5, (0,) * 5]


def test_a_call_is_any_two_different_faces_in_either_order():
    match = shaken("11346", "22356")
    assert len(legal(match)) == 15
    assert "two different faces" in refused(match, "call 2 2")
    assert "two different faces" in refused(match, "call 2 7")
    play(match, "call 5 2")
    assert match.round.held() == [5, 2]


def test_the_caller_loses_dice_too_and_the_next_player_calls_on_a_new_shake():
    match = shaken("11346", "22356", then="55" + "4444")
    play(match, "call 1 3", "throw", "throw")
    assert match.to_act == (1,)
    assert (match.round.cups.faces(0), match.round.cups.faces(1)) == ((5, 5), (4, 4, 4, 4))


def test_all_who_run_out_together_lose_and_the_first_after_the_starter_starts():
    match = shaken("11222", "34566", "12121")
    play(match, "call 1 2")
    assert match.results == ((-1, 0, -1),)
    assert match.round.turn == 2 and match.round.held() == [5, 5, 5]


def test_each_face_previews_its_cost():
    signs = describe(shaken("11346", "22356").view(0), Draft()).zone("calls").prop.signs
    costs = {sign.faces: render(sign.detail) for sign in signs}
    assert (costs[1,], costs[6,], costs[2,]) == ("−2 dice", "−1 die", "Safe")


def test_two_faces_make_a_call_and_the_first_can_be_taken_back():
    view = shaken("11346", "22356").view(0)

    def pressing(draft, face):
        return action_at(view, describe(view, draft), Target("calls", face - 1))

    draft = pressing(Draft(), 4).draft
    cup = describe(view, draft).zone("cup:0")
    assert [spot.piece.face for spot in cup.spots if spot.glow] == [4]
    assert str(pressing(draft, 2).move) == "call 2 4"
    assert pressing(pressing(draft, 4).draft, 2).move is None


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_spare_their_own_dice(level):
    assert str(choose(shaken("11346", "22356").view(0), level, Effort(Random(1)))) == "call 2 5"


def test_hard_is_exact_with_one_die_each():
    match = shaken("11113", "11113", then="34")
    play(match, "call 1 2", "throw", "throw")
    # Each call takes the other's die one time in three, so the caller wins 3 rounds in 5.
    assert rate_moves(match.view(1), Effort(Random(1)))[0].value == pytest.approx(0.2, abs=1e-4)


def test_no_call_beats_sparing_ones_own_dice_and_hard_knows_its_worth():
    assert all(sparing_is_best(2))
    leads = exact_leads(2)
    assert leads[(1, 1), 0] == pytest.approx(0.2)
    match = shaken("11346", "11346", then="123" + "456")
    play(match, "call 1 2", "throw", "throw")
    best = rate_moves(match.view(1), Effort(Random(1)))[0]
    assert best.value == pytest.approx(leads[(3, 3), 0], abs=1e-4)
