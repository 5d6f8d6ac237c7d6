"""Hints, the par and the review."""

import pickle

import pytest
from PySide6.QtCore import Qt

from tablegui.ai import replays
from tablegui.ai.advice import Gap, hint, plain_hint
from tablegui.company.seats import usual_seats
from tablegui.core import gestures
from tablegui.core.language import LANGUAGES, render
from tablegui.core.memory import seen_pieces, voids
from tablegui.core.moves import parse_move
from tablegui.core.pieces import CLUBS, cards
from tablegui.core.strategy import Unit
from tablegui.games.matches import new_match
from tablegui.storage.session import Session
from tablegui.ui.coach.coach import Coach
from tablegui.ui.coach.pointing import cost_words
from tablegui.ui.pages.review import replaying
from tablegui.ui.pages.review.page import ReviewPage
from tablegui.ui.session.driver import Driver
from tests.support import dealing, every_game, play, play_on
from tests.ui.table_support import NearThinker, assert_scene_equals_view


@every_game
def test_a_hint_is_a_legal_move_in_words(game):
    match = play_on(new_match(game.id, seed=2), "normal", rounds=1, most=6)
    view = match.view(match.to_act[0])
    advice = plain_hint(view)
    assert view.allows(advice.move)
    for language in LANGUAGES:
        assert render(advice.reason, language)
        assert render(view.name_of(advice.move), language) != str(advice.move)


@every_game
def test_a_hand_can_be_scrubbed_with_every_hand_face_up(game, qtbot):
    match = play_on(new_match(game.id, seed=2), "normal", rounds=1)
    page = ReviewPage(Session(match, usual_seats(("normal",) * match.players)), NearThinker())
    qtbot.addWidget(page)
    page.stop()
    page.resize(960, 560)
    page.show()
    last = page.slider.maximum()
    for position in (1, last // 2, last):
        page.slider.setValue(position)
        page.stop()
        assert_scene_equals_view(page.stage)
    assert page.stage.interaction.view.round.result == match.logs[0].result
    assert all(pile.visible in (0, -1) for pile in page.stage.interaction.view.round.piles())


def test_a_hint_marks_the_match_as_aided(tables, qtbot):
    page = tables.open(new_match("three-fifty", 2, dice=[1, 1, 1, 1, 2, 3, 4]), frozen=True)
    coach = Coach(page)
    Driver(page).key(Qt.Key.Key_H)
    qtbot.waitUntil(lambda: coach.note is not None)
    assert page.session.aided and str(coach.remark.move) == "throw"


@pytest.mark.parametrize("game", ["chinese-poker", "pai-gow"])
def test_a_hint_leaves_what_the_player_has_arranged_until_asked(game, tables, qtbot):
    match = new_match(game, seed=3)
    while match.legal(match.to_act[0])[0].verb != "arrange":
        play(match, match.legal(match.to_act[0])[0])
    page = tables.open(match, frozen=True)
    coach, view = Coach(page), match.view(0)
    advised = hint(view).move
    other = next(move for move in view.legal() if move != advised)
    own = gestures.route_to(view, other).draft
    page.interaction.set_draft(own)
    coach.give_hint()
    qtbot.waitUntil(lambda: coach.note is not None)
    assert page.interaction.draft == own
    coach.note.buttons[-1].click()
    assert page.interaction.draft == gestures.route_to(view, advised).draft


def reviewed(qtbot, game, **flags):
    match = play_on(new_match(game, seed=1), "normal", rounds=1)
    page = ReviewPage(Session(match, usual_seats(("normal",) * 4), **flags), NearThinker())
    qtbot.addWidget(page)
    qtbot.waitUntil(lambda: not page.judging.waiting, timeout=60_000)
    return page


def test_luck_or_skill_is_told_from_replays_after_the_review(qtbot, monkeypatch):
    monkeypatch.setattr(replaying, "REPLAYS", 3)
    page = reviewed(qtbot, "chinese-poker")
    qtbot.waitUntil(lambda: "In 3 replays of this deal" in page.comment.text(), timeout=60_000)


@pytest.mark.parametrize(("game", "practice"), [("chinese-poker", True), ("red-black", False)])
def test_luck_or_skill_is_not_told_of_practice_or_of_dice(game, practice, qtbot):
    assert reviewed(qtbot, game, practice=practice).replaying.words(erred=True) is None


@pytest.mark.parametrize(
    ("score", "lowest_wins", "erred", "told"),
    [
        (2, False, True, "allowed more"),
        (2, False, False, None),
        (12, False, False, "about what"),
        (2, True, False, "made more"),
    ],
)
def test_the_replays_never_blame_a_player_whom_the_review_cleared(score, lowest_wins, erred, told):
    # The mean is 14, and the standard deviation a little over 4.
    words = replays.luck_or_skill(score, [10, 18] * 8, lowest_wins, erred)
    assert told in render(words) if told else words is None


@every_game
def test_a_dealt_hand_can_be_sent_to_the_worker(game):
    match = new_match(game.id, seed=1)
    assert pickle.loads(pickle.dumps(match.branch(0))).view(0) == match.view(0)


def test_the_review_marks_a_blunder_and_lets_the_player_take_over(qtbot):
    # Setting aside one 1 of four throws away a sure 400.
    match = new_match("three-fifty", 2, {"rounds": 1}, dice=[1, 1, 1, 1, 2, 3, 4] + [2] * 13)
    play(match, "throw", "keep 1")
    play_on(match, "normal")
    page = ReviewPage(Session(match, usual_seats(("normal",) * 2)), NearThinker())
    qtbot.addWidget(page)
    qtbot.waitUntil(lambda: not page.judging.waiting)
    assert page.judging.costliest() == [1]
    page.marks[0].click()
    assert "cups more to drink" in page.comment.text()
    with qtbot.waitSignal(page.play) as taken:
        page.take_over.click()
    (session,) = taken.args
    assert session.match.move_count == 1 and session.aided and match.over


def test_the_memory_aid_knows_only_what_was_shown():
    hands = (
        "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2D",
        "3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 2H",
        "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 2S",
        "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS AC",
    )
    match = new_match("gong-zhu", deck=dealing(*hands))
    play(match, "play 2C", "play 3D")
    view = match.view(0)
    assert set(seen_pieces(view)) == set(cards(hands[0] + " 3D"))
    assert voids(view) == {1: (CLUBS,)}


@pytest.mark.parametrize(
    ("unit", "clear", "words"),
    [
        (Unit.POINTS, True, "about 0.3 points behind"),
        (Unit.CHANCE, True, "about 28% less chance"),
        (Unit.ORDER, True, "weaker"),
        (Unit.CHANCE, False, "too close to call"),
    ],
)
def test_a_cost_is_told_in_the_games_own_unit(unit, clear, words):
    assert render(cost_words(Gap(parse_move("throw"), 0.28, clear, unit))) == words
