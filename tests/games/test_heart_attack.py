from random import Random
from statistics import median

import pytest

from tablegui.ai.levels import choose
from tablegui.core.gestures import describe
from tablegui.core.guide import Guide
from tablegui.core.pieces import cards
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.games.catalogue import find_game
from tablegui.games.matches import lesson_match, new_match
from tests.games.happenings import moments
from tests.support import play, refused


def position(*piles, **rules):
    """The piles are written top first."""
    match = new_match("heart-attack", len(piles), rules, seed=1)
    for pile, held in zip(match.round.hands, piles, strict=True):
        pile.fill(reversed(cards(held)))
    return match


def flip(match, *times):
    """Flips, and answers for every seat: a time, or None for no slap."""
    play(match, "flip")
    for seat, time in enumerate(times):
        match.play(seat, "pass" if time is None else f"slap {time}")


def test_the_count_runs_to_13_and_round_again():
    match = position("5C 9C", "6C 9D", "7C 9H")
    match.round.count = 12
    flip(match, None, None, None)
    assert match.round.count == 13
    flip(match, None, None, None)
    assert (match.round.count, match.to_act) == (1, (2,))


@pytest.mark.parametrize(
    ("times", "taker"),
    [
        ((400, 900, 600), 1),
        ((400, 900, None), 2),
        ((None, 2999, 500), 0),
        ((700, 300, 700), 0),
        ((300, 700, 700), 2),
        # After three seconds a slap is as good as none.
        ((3100, 400, 9000), 0),
    ],
)
def test_the_last_hand_down_takes_the_pile(times, taker):
    match = position("5C 9C", "2C 9D", "7C 9H")
    flip(match, None, None, None)
    flip(match, *times)
    assert match.to_act == (taker,)
    assert set(match.round.hands[taker].pieces[:2]) == set(cards("5C 2C"))
    play(match, "flip")
    assert match.round.count == 1


def test_the_first_wrong_slap_takes_the_pile():
    match = position("5C 9C", "2C 9D", "7C 9H")
    flip(match, None, 800, 500)
    assert [len(hand) for hand in match.round.hands] == [1, 2, 3]


def test_slaps_are_secret_until_all_are_in_and_never_come_early():
    match = position("AC 9C", "2C 9D", "7C 9H")
    assert "no new card" in refused(match, "slap 300")
    play(match, "flip")
    assert "before the card" in refused(match, "slap -1")
    match.play(1, "slap 412")
    assert match.view(0).round.answers.given == {1: None}


@pytest.mark.parametrize(("slap", "flips"), [("pass", 2), ("slap 300", 1)])
def test_the_next_player_may_flip_without_waiting_unless_somebody_slaps(slap, flips):
    match = position("5C 9C", "8C 9D", "7C 9H")
    play(match, "flip", "pass", "flip")
    assert "your flip" in refused(match, "flip")
    play(match, slap)
    assert match.round.flips == flips


@pytest.mark.parametrize(
    ("last", "times", "results"),
    [
        ("5C", (None, None, None), ((1, 0, -1),)),
        ("5C", (600, None, None), ()),
        ("5C", (1300, None, None), ((1, 0, -1),)),
        ("AC", (900, 400, 500), ()),
        ("AC", (400, 900, 500), ((1, -1, -1),)),
    ],
)
def test_a_last_card_wins_once_its_slaps_are_settled(last, times, results):
    match = position(last, "2C", "7C 9H")
    flip(match, *times)
    assert match.results == results


def test_fewest_cards_wins_after_1000_flips():
    match = position("5C 9C", "2C 9D", "7C 9H 9S")
    match.round.flips = 999
    flip(match, None, None, None)
    assert match.results == ((1, 0, -1),)


@pytest.mark.parametrize(("pace", "beat"), [("normal", 1200), ("relaxed", 2000), ("fast", 700)])
@pytest.mark.parametrize("top", ["5C", "AC"])
def test_the_table_allows_one_beat_or_three_seconds_for_a_match(pace, beat, top):
    match = position(f"{top} 9C", "2C", "7C", pace=pace)
    play(match, "flip")
    assert describe(match.view(0), Draft()).clock.milliseconds == (3000 if top == "AC" else beat)


def test_higher_levels_are_quicker_but_still_human():
    match = position("AC 9C", "2C", "7C")
    play(match, "flip")
    view, effort = match.view(1), Effort(Random(1))
    typical = []
    for level in ("easy", "normal", "hard"):
        times = [time for _ in range(100) for time in choose(view, level, effort).numbers]
        assert min(times) >= 250
        typical.append(median(times))
    assert typical == sorted(typical, reverse=True)


@pytest.mark.parametrize(("top", "mishap"), [("AC", ("Too slow!", 2)), ("5C", ("Oops!", 0))])
def test_whoever_takes_the_pile_is_reported(top, mishap):
    match = position(f"{top} 9C", "6C 9D", "7C 9H")
    assert moments(match, "flip", "slap 400", "slap 500", "slap 900") == [mishap]


def test_with_no_cards_you_call_the_count_and_the_top_card_may_match_it():
    match = position("5C", "9C 4D", "4C 9H", ending="last_slap")
    for _ in range(3):
        flip(match, None, None, None)
    assert not match.results and match.to_act == (0,)
    flip(match, 900, 400, 500)
    assert [len(hand) for hand in match.round.hands] == [3, 1, 1]


def test_you_are_out_after_a_match_that_you_survive_and_the_last_one_left_loses():
    match = position("AC", "AD", "9C 9H", ending="last_slap")
    assert ("Safely out!", 0) in moments(match, "flip", "slap 400", "slap 900", "slap 500")
    play(match, "flip")
    assert match.to_act == (1, 2)
    play(match, "slap 400", "slap 900", "flip", "pass", "pass", "flip", "pass", "slap 300")
    # A wrong slap lets nobody out.
    assert not match.results
    match.round.hands[2].fill(cards("9H AD"))
    match.round.hands[1].fill(())
    play(match, "flip", "slap 400", "slap 900")
    assert match.results == ((1, 0, -1),)


def test_all_who_survive_the_same_match_share_the_win():
    match = position("5C", "2C", "9C 9H", ending="last_slap")
    flip(match, None, None, None)
    flip(match, 400, 500, 900)
    assert match.results == ((1, 1, -1),)


def test_at_the_limit_whoever_got_out_has_still_won():
    match = position("AC", "2C", "9C 9H 9S", ending="last_slap")
    match.round.flips = 999
    flip(match, 400, 900, 500)
    assert match.results == ((1, 0, -1),)


def test_no_prompt_of_the_lesson_can_be_answered_by_the_clock():
    game = find_game("heart-attack")
    match, timed = lesson_match(game), []
    guide = Guide(game.definition.lessons[0], match)
    while guide.due:
        cue = guide.cue()
        if cue.choices and (clock := describe(match.view(0), Draft()).clock):
            timed.append(clock.move in cue.choices)
        if cue.turn:
            match.play(*cue.turn)
        else:
            guide.read()
    assert timed == [False], "only the slap has a clock, and running out doesn't answer it"
