"""The hint and the review have one mind."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from tablegui.ai import advice
from tablegui.ai.advice import hint, judge, plain_hint
from tablegui.games.matches import new_match
from tests.games.climbing import position
from tests.support import every_game, play_on, positions, reloaded


@pytest.fixture
def quickly(monkeypatch):
    usual = advice.effort_for
    monkeypatch.setattr(advice, "effort_for", lambda *given: replace(usual(*given), share=0.05))


def first_choice(game):
    match = play_on(new_match(game.id, seed=2), "normal", rounds=1, most=4)
    for seat, _ in positions(match, "normal", rounds=3, most=100):
        if len(match.legal(seat)) > 1:
            return match, seat
    pytest.skip("nothing is ever chosen")


@every_game
def test_the_review_agrees_with_the_hint_and_with_itself_reopened(game, quickly):
    match, seat = first_choice(game)
    view, reopened = match.view(seat), reloaded(match).view(seat)
    advised = hint(view)
    verdict = judge(reopened, advised.move)
    assert (verdict.best.move, verdict.played.clear) == (advised.move, False)
    for gap in advised.runners_up[:1]:
        assert judge(reopened, gap.move).played == gap
    other = view.legal()[-1]
    assert judge(view, other) == judge(reopened, other)


@every_game
def test_the_hint_without_a_worker_is_legal_even_when_the_move_is_forced(game):
    match = new_match(game.id, seed=3)
    for seat, _ in positions(match, "normal", rounds=1, most=25):
        view = match.view(seat)
        assert view.allows(plain_hint(view).move)


def test_a_hint_is_the_same_in_another_process():
    script = (
        "from tablegui.ai.advice import hint; from tablegui.games.matches import new_match\n"
        "for game in ('big-two', 'sevens', 'pick-red'):\n"
        "    match = new_match(game, seed=4); print(hint(match.view(match.to_act[0])))"
    )
    runs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(runs) == 1


def test_equivalent_moves_get_the_same_value():
    view = position("big-two", "5C 5D 9S KH", "4C 6D 8H TD", "3S 7C JD QS").view(0)
    five, other_five = (move for move in view.legal() if str(move) in ("play 5C", "play 5D"))
    assert advice.check(view, five, other_five, 1, "test").behind == 0
    assert advice.check(view, other_five, five, 1, "test").behind == 0
