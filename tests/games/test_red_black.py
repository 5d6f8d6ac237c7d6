from random import Random

import pytest

from tablegui.ai.levels import choose
from tablegui.core.piles import faces_of
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tests.support import legal, play, refused

CALLS = {
    "big": {4, 5, 6},
    "small": {1, 2, 3},
    "red": {1, 4},
    "black": {2, 3, 5, 6},
    "odd": {1, 3, 5},
    "even": {2, 4, 6},
}


def shaken(*cups):
    match = new_match("red-black", len(cups), seed=1, dice=[int(face) for face in "".join(cups)])
    play(match, *["throw"] * len(cups))
    return match


@pytest.mark.parametrize("call", CALLS)
def test_each_call_removes_its_faces_from_every_cup(call):
    match = shaken("12345", "23456")
    play(match, f"call {call}")
    thrown = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6)
    assert list(faces_of(match.round.removed)) == [face for face in thrown if face in CALLS[call]]


def test_there_are_six_calls():
    match = shaken("12345", "23456")
    assert legal(match) == {f"call {call}" for call in CALLS}
    assert "big, small, red" in refused(match, "call green")


def test_the_first_to_have_no_dice_loses():
    match = shaken("11446", "23556")
    play(match, "call black")
    assert match.results == ((0, -1),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_between_calls_of_equal_cost_opponents_take_the_widest(level):
    assert str(choose(shaken("44444", "12356").view(0), level, Effort(Random(1)))) == "call black"


def test_easy_never_calls_itself_out():
    view = shaken("44444", "12356").view(0)
    calls = {str(choose(view, "easy", Effort(Random(seed)))) for seed in range(30)}
    assert calls == {"call small", "call black", "call odd"}
