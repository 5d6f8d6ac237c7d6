"""Positions in which release 1.0 went wrong, and the search for more."""

from copy import copy
from random import Random

import pytest

from benchmarks.blunders import detectors
from benchmarks.blunders.proofs import Prover
from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tablegui.search.ending import Ending
from tablegui.search.position import OVER
from tests.games.climbing import position

BIG_TWO_RUN_OUT = (
    "3C 3H 3S KD KH, 4C 4H JC JD JH, pass, pass, pass, 3D, 2C, 2S, pass, pass, pass, "
    "4S 5C 6S 7C 8D, pass, pass, 9S TS JS QH KC, pass, 6C 6D, pass, pass, 8H 8S, AC AD, pass"
)
BIG_TWO_TOP_KINGS = (
    "2C 3C 4S 5H AC, 6C 7C 8D 9H TC, pass, pass, pass, 6S, 7S, 8H, 2D, pass, pass, 2H, pass, "
    "5C 5D QC QH QS, pass, pass, pass, 3H, 7D, pass, JS, AD, pass, AS, pass, 9D 9S TD TH TS, "
    "pass, pass, pass, 3D, 4D, KD, pass, AH, pass, pass, 4H, 7H, KC"
)
GONG_ZHU_GOAT = (
    "4S, 9S, AS, JS, 2H, 4H, 5H, TH, 7S, KS, 3S, 6S, 3H, JH, 8H, KH, TD, 2D, 9D, 8D, QD, KD, 5D, "
    "7D, 6H, AH, 7H, TC, 2S, 5S, QC, TS, 9H, AC, QH, JC, 8C, 7C, 9C, KC, 3D, 4D, 4C, QS"
)


def view_after(game, seed, moves):
    """A bare card or tile is played."""
    match = new_match(game, seed=seed)
    for move in moves.split(", "):
        match.play(match.to_act[0], move if move[0].islower() else f"play {move}")
    return match.view(match.to_act[0])


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("game", "seed", "moves", "right"),
    [
        ("big-two", 5027, BIG_TWO_RUN_OUT, {"play 2H"}),
        ("big-two", 5529, BIG_TWO_TOP_KINGS, {"play KH", "play KS"}),
        ("gong-zhu", 5061, GONG_ZHU_GOAT, {"play AD"}),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_a_sure_thing_is_not_missed(game, seed, moves, right, level):
    assert str(choose(view_after(game, seed, moves), level, Effort(Random(1)))) in right


def test_the_detector_sees_a_known_blunder():
    # With 2♠ and 3♣ against one card each, the 3 first lets the next player out.
    view = position("big-two", "3C 2S", "4C", "6C").view(0)
    assert list(map(str, Prover(view, deals=50).in_the_ending())) == ["play 3C"]


@pytest.mark.parametrize("game", detectors.DETECTORS)
def test_no_level_makes_a_blunder_that_a_detector_can_prove(game):
    assert detectors.count(game, seed=1).found == []


class LastChoice:
    """Seat 0's step ends the hand, with the scores given for it."""

    def __init__(self, **scores):
        self.scores, self.to_act, self.step = scores, 0, None

    def play(self, step):
        self.step, self.to_act = step, OVER

    def copy(self):
        return copy(self)

    def returns(self):
        return self.scores[self.step]


def test_an_equal_lead_made_of_other_scores_does_not_save_a_worse_move():
    # On the first deal both lead by 20/3, which rounds up from 5 and down from 4.
    level = LastChoice(worse=(5, -1, -2, -2), better=(4, -2, -3, -3))
    behind = LastChoice(worse=(0, 1, 1, 1), better=(0, 1, 1, 0))
    assert Ending([level, behind], 0, str).sound(["worse", "better"]) == ["better"]
