"""The handling that all games inherit, each shown on one game."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel

from tablegui.core.pieces import card
from tablegui.core.table import FELT, Target
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.session.driver import Driver
from tests.support import dealing, play_on
from tests.ui.table_support import AT_ONCE, assert_scene_equals_view


def ninety_nine(tables, preferences=AT_ONCE, total=0, frozen=True):
    deck = dealing("8H 9S AC", "2C 2D 2H", "3C 3D 3H")
    match = new_match("ninety-nine", 3, seed=1, deck=deck)
    match.round.total = total
    return tables.open(match, preferences, frozen=frozen)


def big_two(tables):
    deck = dealing(
        "3C 4D 5H 6S 7C 9C 9D JH QS KC KD AS 2H",
        "3D 3H 3S 4C 4H 4S 5C 5D 5S 6C 6D 6H 7D",
        "7H 7S 8C 8D 8H 8S 9H 9S TC TD TH TS JC",
        "JD JS QC QD QH KH KS AC AD AH 2C 2D 2S",
    )
    return tables.open(new_match("big-two", deck=deck), frozen=True)


def item_of(page, name):
    return next(item for item in page.scene.pieces.items.values() if item.piece == card(name))


def corner_of(page, name):
    return item_of(page, name).rect().topLeft() + QPointF(8, 40)


def hand(page):
    items = (item for item in page.scene.pieces.items.values() if item.zone == "hand:0")
    return [str(item.piece) for item in sorted(items, key=lambda item: item.home.x())]


def moves(page):
    return [str(turn.move) for turn in page.session.match.turns()]


def test_a_wrong_drop_glides_back_and_says_why(tables):
    page = ninety_nine(tables, Preferences(), total=95)
    home = item_of(page, "8H").home
    Driver(page).drag(corner_of(page, "8H"), FELT)
    assert page.scene.speech.last_reason == "That would make 103, which is past 99"
    assert page.scene.motion.moving and item_of(page, "8H").pos() != home
    assert_scene_equals_view(page)
    assert item_of(page, "8H").pos() == home and moves(page) == []


def test_a_card_with_two_values_asks_which(tables):
    page = ninety_nine(tables, total=20)
    Driver(page).click(corner_of(page, "AC"))
    assert [button.text() for button in page.controls.buttons] == ["+1 makes 21", "+11 makes 31"]
    page.controls.buttons[1].click()
    assert moves(page) == ["play AC 11"]


def test_confirming_takes_a_second_press_and_can_be_cancelled(tables):
    page = ninety_nine(tables, replace(AT_ONCE, confirm_moves=True))
    driver = Driver(page)
    driver.click(corner_of(page, "8H"))
    page.controls.buttons[0].click()
    assert moves(page) == []
    driver.click(corner_of(page, "9S"))
    driver.key(Qt.Key.Key_Return)
    assert moves(page) == ["play 9S"]


def test_arrows_and_space_play_a_card(tables):
    page = ninety_nine(tables)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left):
        Driver(page).key(key)
    assert page.focusWidget().accessibleName() == "8 of hearts, 8"
    Driver(page).key(Qt.Key.Key_Space)
    assert moves(page) == ["play 8H"]


def test_a_sweep_selects_and_a_drag_carries_the_whole_selection(tables):
    page = big_two(tables)
    driver, surface = Driver(page), page.canvas.viewport()
    start, end = corner_of(page, "3C"), corner_of(page, "7C")
    driver.mouse(surface, QEvent.Type.MouseButtonPress, start, Qt.MouseButton.LeftButton)
    driver.mouse(surface, QEvent.Type.MouseMove, end)
    driver.mouse(surface, QEvent.Type.MouseButtonRelease, end, Qt.MouseButton.LeftButton)
    driver.drag(corner_of(page, "5H"), FELT)
    assert moves(page) == ["play 3C 4D 5H 6S 7C"]


def test_the_hand_sorts_and_can_be_dragged_into_order(tables):
    page = big_two(tables)
    by_rank = hand(page)
    Driver(page).drag(corner_of(page, "2H"), corner_of(page, "3C") - QPointF(10, 0))
    assert hand(page) == ["2H", *by_rank[:-1]] and not page.interaction.draft.picks
    Driver(page).key(Qt.Key.Key_S)
    assert hand(page) == by_rank
    Driver(page).key(Qt.Key.Key_S)
    assert hand(page)[:4] == ["3C", "7C", "9C", "KC"]


def test_undo_goes_back_to_the_players_choice_and_drops_late_answers(tables, qtbot):
    page = ninety_nine(tables, frozen=False)
    Driver(page).click(corner_of(page, "8H"))
    page.undo()
    qtbot.wait(30)
    assert moves(page) == [] and page.session.aided and not page.can_undo
    assert_scene_equals_view(page)


def test_a_fling_throws_the_models_faces(tables):
    page = tables.open(new_match("sibala-3", 2, dice=[4, 5, 6]), frozen=True)
    bowl = page.scene.rect_of(Target("bowl")).center()
    Driver(page).drag(bowl, bowl + QPointF(200, -40))
    assert moves(page) == ["throw"]
    dice = [item.piece.face for item in page.scene.pieces.items.values() if item.zone == "bowl"]
    assert dice == [4, 5, 6]


@pytest.mark.parametrize("name", ["<img src=x>", "a & b", "😀" * 500])
def test_a_typed_name_stays_text(tables, name):
    match = play_on(new_match("hearts", rules={"target": 1}, seed=1), "normal")
    page = tables.open(match, replace(AT_ONCE, player_name=name))
    assert name[:5] in page.result_panel.accessibleDescription()
    page.result_panel.buttons[0].click()
    labels = page.result_panel.findChildren(QLabel)
    named = [label for label in labels if name[:5] in label.text()]
    assert named and all(label.textFormat() == Qt.TextFormat.PlainText for label in named)
    assert page.rect().contains(page.result_panel.geometry())


def test_no_timer_runs_at_a_still_table(tables):
    page = tables.open(new_match("hearts", seed=1), Preferences(), frozen=True, fresh=True)
    assert any(timer.isActive() for timer in page.findChildren(QTimer))
    page.settle()
    QApplication.processEvents()
    # The faces blink a few times more, each blink on a single shot.
    for _ in range(10):
        for timer in filter(QTimer.isActive, page.findChildren(QTimer)):
            assert timer.isSingleShot()
            timer.stop()
            timer.timeout.emit()
    assert not any(timer.isActive() for timer in page.findChildren(QTimer))


def test_a_slap_is_timed_from_the_card_and_losing_focus_hides_it(tables):
    page = tables.open(new_match("heart-attack", 3, seed=1), frozen=True)
    now = [5000.0]
    page.scene.motion.now = lambda: now[0]
    Driver(page).key(Qt.Key.Key_F)
    page.settle()
    QApplication.sendEvent(page, QEvent(QEvent.Type.WindowDeactivate))
    assert all(item.piece.hidden for item in page.scene.pieces.items.values())
    now[0] += 60_000
    Driver(page).key(Qt.Key.Key_Space)
    assert item_of(page, str(page.view.round.pile.top)).isVisible() and moves(page) == ["flip"]
    now[0] += 412
    Driver(page).key(Qt.Key.Key_Space)
    assert moves(page) == ["flip", "slap 412"]


def test_a_slap_is_timed_from_the_call_of_a_player_with_no_cards(tables):
    match = new_match("heart-attack", 2, {"ending": "last_slap"}, seed=1)
    match.round.hands[0].fill(match.round.hands[0].pieces[-1:])
    for move in ("flip", "pass", "pass", "flip", "pass", "pass"):
        match.play(match.to_act[0], move)
    page = tables.open(match, frozen=True)
    now = [60_000.0]
    page.scene.motion.now = lambda: now[0]
    Driver(page).key(Qt.Key.Key_F)
    page.settle()
    now[0] += 412
    Driver(page).key(Qt.Key.Key_Space)
    assert len(match.round.pile) == 2 and moves(page)[-2:] == ["flip", "slap 412"]


def test_the_result_comes_back_after_undoing(tables):
    page = ninety_nine(tables, total=98)
    for _ in range(2):
        page.director.play(0, "play 9S")
        page.settle()
        assert page.result_panel.isVisible()
        page.undo()
        assert page.result_panel is None
        page.session.match.round.total = 98


def test_a_box_that_is_gone_has_no_tip(tables):
    page = tables.open(new_match("dice-bomb", seed=1), frozen=True)
    props = [zone.id for zone in page.interaction.table.zones if zone.prop]
    assert props and all(page.scene.tip_at(Target(zone, 11)) is None for zone in props)
