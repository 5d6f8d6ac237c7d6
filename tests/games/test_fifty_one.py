import pytest

from tablegui import suggest
from tablegui.core.language import render
from tablegui.core.pieces import cards
from tablegui.games.cards.fifty_one.position import worth_of
from tablegui.games.matches import new_match
from tablegui.games.mechanics.card_bits import bits_of
from tests.games.happenings import moments
from tests.support import dealing, legal, play, refused

MIXED = "2C 3D 4H 5S 6C"
MARKET = "7C 8D 9D 2H 3H"


def table(*hands, then=MARKET, **rules):
    return new_match("fifty-one", len(hands), rules, seed=1, deck=dealing(*hands, then=then))


def headline(match):
    return render(match.logs[0].result.headline)


@pytest.mark.parametrize(
    ("hand", "ace", "worth"),
    [
        ("AS KS QS JS TS", 11, 51),
        ("BJ KS QS JS TS", 11, 51),
        ("AS BJ KS QS JS", 11, 51),
        ("AS KS QS JS TH", 11, 0),
        ("BJ 2S 3S 4S 5H", 11, 0),
        ("AS KS QS JS TS", 1, 41),
        ("AS BJ KS QS JS", 1, 42),
    ],
)
def test_what_a_hand_is_worth(hand, ace, worth):
    assert worth_of(bits_of(cards(hand)), ace) == worth


def test_a_swap_leaves_the_card_given_where_the_other_lay():
    match = table("AH KH QH 9H 2D", MIXED, "AS KS QS JS 7D")
    assert "one suit" in refused(match, "stop")
    assert "isn't among" in refused(match, "swap 2D for 4H")
    assert {move for move in legal(match) if "stop" in move} == {
        "swap 2D for 2H stop",
        "swap 2D for 3H stop",
    }
    play(match, "swap 2D for 2H")
    assert tuple(match.round.market) == cards("7C 8D 9D 2D 3H")


def test_after_a_call_the_others_have_one_turn_and_everyone_scores():
    match = table(MIXED, "AH KH QH 9H 2D", "AD KD QD 4D 7S")
    play(match, "pass", "swap 2D for 3H stop")
    assert "already" in refused(match, "swap 7S for 2D stop")
    play(match, "swap 7S for 2D")
    assert not match.results
    play(match, "pass")
    assert match.results == ((0, 43, 37),)


@pytest.mark.parametrize(("last", "score"), [("8D", 43), ("9D", 44)])
def test_a_caller_who_is_equalled_or_beaten_scores_nothing(last, score):
    match = table("AH KH QH 7H 5H", MIXED, "AD KD QD 4D 7S")
    play(match, "stop", "pass", f"swap 7S for {last}")
    assert match.results == ((0, 0, score),)


@pytest.mark.parametrize(("caller", "turns"), [(0, 2), (1, 1), (2, 0)])
def test_last_turns_may_end_with_the_dealer(caller, turns):
    match = table("AH KH QH 7H 5H", "AS KS QS 7S 4S", "AD KD QD 7D 3D", last_turns="round")
    play(match, *["pass"] * caller, "stop")
    for _ in range(turns):
        assert not match.results
        play(match, "pass")
    assert match.results == (((43, 42, 41), (43, 0, 41), (43, 42, 0))[caller],)


@pytest.mark.parametrize(
    ("hands", "scores"),
    [
        (("AH KH QH 7H 5H", "AS KS QS 7S 4S", MIXED), (43, 0, 0)),
        (("2S 3S 4S 5S 6S", "BJ KH QH JH 9H", "AD KD QD JD 7D"), (0, 50, 0)),
        (("2S 3S 4S 5S 6S", "BJ KH QH JH 7H", "AD KD QD JD 7D"), (0, 0, 48)),
        (("2S 3S 4S 5S 6S", "AH KH QH JH 7H", "AD KD QD JD 7D"), (0, 48, 48)),
    ],
)
def test_the_winner_alone_may_score(hands, scores):
    match = table(*hands, banks="winner")
    play(match, "stop", "pass", "pass")
    assert match.results == (scores,)


def test_a_caller_with_51_cannot_be_caught():
    match = table("BJ KH QH JH TH", MIXED, "AS KS QS JS TS")
    play(match, "stop", "pass", "pass")
    assert match.results == ((51, 0, 51),)
    assert headline(match) == "Seat 0 won the hand with 51"


def test_a_hand_without_the_joker_wins_a_tie_and_the_highest_total_the_match():
    match = table(
        MIXED.replace("3D 4H 5S", "3C 4C 5C"), "BJ KH QH JH 9H", "AS KS QS JS 9S", target=50
    )
    play(match, "stop", "pass", "pass")
    assert (match.results, match.winners) == (((0, 50, 50),), (1, 2))
    assert headline(match) == "Seat 2 won the hand with 50"


def test_only_passes_in_a_row_turn_new_cards():
    match = table("AH KH QH 9H 2D", MIXED, "AS KS QS JS 7D", then=f"{MARKET} TC TD TH TS JC")
    play(match, "pass", "pass", "swap 7D for 7C", "pass", "pass")
    assert not match.round.discards
    play(match, "pass")
    assert tuple(match.round.market) == cards("TC TD TH TS JC")


def test_the_stock_is_refilled_and_all_show_after_40_rounds():
    match = new_match("fifty-one", 7, seed=1)
    for _ in range(40 * 7):
        assert not match.results and len(match.round.market) == 5
        play(match, "pass")
    assert len(match.results) == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_on_a_last_turn_opponents_complete_their_suit(level):
    match = table("AH KH QH 7H 5H", "2D 3D 4D 5D AS", "KS QS JS 2C 3C", then="6D TS AC 9S 3H")
    play(match, "stop")
    assert str(suggest(match.view(1), level, seed=1)) == "swap AS for 6D"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_stop_at_51(level):
    match = table("AH KH QH JH 2D", MIXED, "KS QC JD 2S 3C", then="TH 8D 9D 2H 3H")
    assert str(suggest(match.view(0), level, seed=1)) == "swap 2D for TH stop"


def test_hard_does_not_stop_into_a_hand_that_it_has_seen_being_built():
    match = table("2S 3S 4S 6S 2D", "AH 3C 4C 5C 6C", "7C 8C 9C TC 3D", then="7S KH QH JH TH")
    for given, taken in zip(("3C", "4C", "5C", "6C"), ("KH", "QH", "JH", "TH"), strict=True):
        play(match, "pass", f"swap {given} for {taken}", "pass")
    assert "stop" not in str(suggest(match.view(0), "hard", seed=1))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_stop_on_a_poor_hand_that_nobody_can_reach(level):
    match = table("2S 3S 4S 5S 6S", "2C 3D 4H 5C 6D", "7C 8D 9H TC JD", then="KC KD KH QC QD")
    # Each is seen to take three suits, and has just one turn left.
    swaps = ["2C for KC", "7C for QC", "3D for KD", "8D for QD", "4H for KH", "9H for 4H"]
    for first, second in zip(swaps[::2], swaps[1::2], strict=True):
        play(match, "pass", f"swap {first}", f"swap {second}")
    assert str(suggest(match.view(0), level, seed=1)) == "stop"


def test_a_caller_who_is_beaten_stopped_too_soon():
    match = table("AH KH QH 9H 5H", "AS KS QS JS TS", MIXED)
    reported = moments(match, "stop", "pass", "pass")
    assert reported == [("Stop!", 0), ("Fifty-one", 1), ("Stopped too soon", 0)]
