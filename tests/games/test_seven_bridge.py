import pytest

from tablegui import suggest
from tablegui.ai.levels import searcher_of
from tablegui.core.gestures import describe
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.games.happenings import calls, moments
from tests.support import dealing, legal, play, refused

FIRST = "KH 2C 4D 9S 7S 7D 6D"
SECOND = "AC 3C 5S 8S TC QD 7H"


def table(third, then="AH AS 2S", **rules):
    return new_match(
        "seven-bridge", 3, rules, seed=1, deck=dealing(FIRST, SECOND, third, then=then)
    )


def test_the_short_melds_all_hold_a_seven():
    match = table("KC KD 2D 4H 6S 8C TD", then="AH 8D")
    assert legal(match) == {"draw", "take"}
    play(match, "draw")
    melds = {move.removeprefix("meld ") for move in legal(match) if "meld" in move}
    assert melds == {"7S", "7D", "7D 7S", "6D 7D", "7D 8D", "6D 7D 8D"}
    refused(match, "meld 6D 7S")


@pytest.mark.parametrize(("first", "then"), [("7H", "8S"), ("8S", "7H")])
def test_a_lone_seven_grows_as_a_set_or_a_run_but_not_both(first, then):
    match = table("KC JD 2D 4H 6S 8C TD")
    play(match, "draw", "meld 7S", "discard 9S", "pass", "pass", "draw", f"add {first} to 1")
    assert "can't be added" in refused(match, f"add {then} to 1")


@pytest.mark.parametrize("needed", [False, True])
def test_laying_off_may_need_a_meld_of_ones_own(needed):
    match = table("KC JD 2D 4H 6S 8C TD", meld_before_layoff=needed)
    play(match, "draw", "meld 7S", "discard 9S", "pass", "pass", "draw")
    assert ("add 8S to 1" in legal(match)) != needed
    play(match, "meld 7H", "add 8S to 1")


def test_a_call_comes_before_the_draw_and_play_goes_on_from_the_caller():
    match = table("KC KD KS 4H 6S 8C TD")
    play(match, "draw", "discard KH")
    assert match.to_act == (1, 2) and legal(match, 1) == {"pass"}
    assert {"kong KC KD KS", "pung KC KD", "pass"} <= legal(match, 2)
    play(match, "pass", "kong KC KD KS")
    assert match.to_act == (2,) and "draw" not in legal(match)
    play(match, "discard TD", "pass", "pass")
    assert match.to_act == (0,)


def test_the_opening_card_cannot_be_called():
    match = table("AD AS 2D 4H 6S 8C TD", then="AH")
    assert match.to_act == (0,)
    refused(match, "pung AD AS", seat=2)


def test_a_seven_costs_20_and_a_last_discard_cannot_be_called():
    match = table("KC KD 3H 4H 5H 6H QC", then="AH AS 2S 2H")
    play(match, "draw", "discard KH", "pass", "pung KC KD", "discard QC", "pass", "pass")
    play(match, "draw", "discard 2S", "pass", "pass", "draw", "discard 2H", "pass", "pass")
    play(match, "take", "meld 3H 4H 5H 6H", "discard 2H")
    assert match.results == ((0, 0, (2 + 4 + 9 + 40 + 6 + 1) + (1 + 3 + 5 + 8 + 20 + 20)),)


def test_a_call_that_goes_out_at_once_is_doubled():
    match = table("KC KD 3H 4H 5H 6H QC")
    play(match, "draw", "discard KH", "pass", "pung KC KD", "meld 3H 4H 5H 6H", "discard QC")
    assert match.results == ((0, 0, 2 * (62 + 57)),)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hand", "answer"), [("KC KD 2D 4H 6S 8C TD", "pung KC KD"), ("KC KD QC JC JD TD 9D", "pass")]
)
def test_opponents_call_unless_it_breaks_their_melds(level, hand, answer):
    match = table(hand)
    play(match, "draw", "discard KH")
    assert str(suggest(match.view(2), level, seed=1)) == answer


def test_the_300th_discard_voids_the_hand_and_cannot_be_called():
    match = table("KC KD 2D 4H 6S 8C TD")
    match.round.turns = 299
    play(match, "draw", "discard KH")
    assert match.results == ((0, 0, 0),)


@pytest.mark.parametrize(("claim", "call"), [("pung KC KD", "Pung!"), ("kong KC KD KS", "Kong!")])
def test_a_claim_is_called_and_reported_against_the_discarder(claim, call):
    moves = ("draw", "discard KH", "pass", claim)
    assert moments(table("KC KD KS 4H 6S 8C TD"), *moves) == [(call, 2, 0)]
    assert calls(table("KC KD KS 4H 6S 8C TD"), *moves) == [(2, call)]


def test_passing_on_a_call_ends_the_turn_and_the_next_seat_draws_from_the_stock():
    match = table("KC KD 3H 4H 5H 6H QC", after_call="pass_on")
    play(match, "draw", "discard KH", "pass", "pung KC KD")
    assert len(match.round.hands[2]) == 5 and match.to_act == (0,)
    assert legal(match) == {"draw"} and "draw from the stock" in refused(match, "take")
    play(match, "draw", "discard 2C", "pass", "pass")
    assert legal(match) == {"draw", "take"}
    play(match, "draw", "discard QD", "pass", "pass", "draw", "meld 3H 4H 5H 6H")
    assert not match.round.concealed(2)


def test_passing_on_may_leave_no_discards_at_all():
    match = table("KC KD 3H 4H 5H 6H QC", after_call="pass_on")
    play(match, "take", "discard KH", "pass", "pung KC KD")
    assert not match.round.discards
    assert [str(each.move) for each in describe(match.view(0), Draft()).actions if each.move] == [
        "draw"
    ]


@pytest.mark.parametrize(("after_call", "out"), [("discard", True), ("pass_on", False)])
def test_a_call_is_a_way_out_only_where_the_caller_plays_on(after_call, out):
    match = table("KC KD 3H 4H 5H 6H QC", after_call=after_call)
    play(match, "draw", "discard KH")
    assert bool(searcher_of(match.view(2)).sound_moves()) == out
