"""The detectors of the dice games and Pai Gow, on positions whose answers are plain arithmetic."""

from dataclasses import replace

import pytest

from benchmarks.blunders import counting, last_throws
from benchmarks.blunders.proofs import Prover
from tablegui import suggest
from tablegui.games.matches import new_match
from tests.support import play


def last_round(game, scores, dice=()):
    match = new_match(game, len(scores), {"rounds": 1}, seed=1, dice=dice)
    match.scores = scores
    match.round.start = replace(match.round.start, scores=scores)
    return match


def found(detector, match):
    return {str(move) for move in detector(match.view(match.to_act[0]))}


def test_a_split_pair_of_heavens_is_bettered_in_both_hands():
    deck = ["6-6", "6-6", "1-1", "1-1", "4-4", "4-4", "1-3", "1-3"]
    match = new_match("pai-gow", 2, deck=deck, dice=(2, 2))
    play(match, "bet 10", "throw")
    assert found(counting.setting_bettered, match) == {"arrange 1-1 6-6 1-1 6-6"}


@pytest.mark.parametrize(
    ("chips", "stake", "wrong"),
    [
        # The leader by 50 is safe only by following the rival's 100.
        (1050, [], True),
        (1050, ["bet big 100"], False),
        # From 300 behind, 10 on Small can't catch up, and 10 on a triple can.
        (700, ["bet small 10"], True),
        (700, ["bet triple-1 10"], False),
    ],
)
def test_the_last_stake_of_sic_bo(chips, stake, wrong):
    match = last_round("sic-bo", (1000, chips))
    play(match, "bet big 100", "throw", *stake)
    assert found(last_throws.closing_on_a_wrong_stake, match) == ({"throw"} if wrong else set())


def test_the_last_naming_of_unlucky_three_belongs_to_a_drier_rival_out_of_reach():
    # Seat 0 becomes the dealer, the other three throw nothing, and it throws a double.
    match = last_round("unlucky-three", (0, 2, 1, 0), dice=(3, *(1, 4) * 3, 1, 1))
    play(match, *["throw"] * 5)
    assert found(last_throws.sparing_the_drier, match) == {"name 1"}


def test_a_pour_that_two_ones_could_turn_on_the_leader_gives_up_a_sure_win():
    # It leads by 5 with one throw to come, so the cup of 2 may be filled to 4.
    match = last_round("seven-eight-nine", (0, 5), dice=(3, 4))
    play(match, "throw")
    assert found(last_throws.losing_the_last_throws, match) == {f"pour {n}" for n in range(3, 9)}
    for level in ("normal", "hard"):
        assert str(suggest(match.view(0), level, seed=1)) in ("pour 1", "pour 2")


def test_a_long_shot_in_poker_dice_is_not_giving_up():
    # Against five 5s, only the five 6s or five 1s that a reroll could still make will do.
    match = new_match("poker-dice", 2, {"rerolls": 1}, dice=(5, 5, 5, 5, 5, 6, 2, 2, 2, 2))
    play(match, "throw", "throw", "stand")
    hopeless = Prover(match.view(1), deals=1).giving_up(match.round)
    hopeful = {str(move) for move in match.legal(1) if move not in hopeless}
    assert hopeful == {"reroll 2 2 2 2", "reroll 2 2 2 2 6"}
