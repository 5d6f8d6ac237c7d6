"""Double clicks and drifting presses, sent through the window as the system sends them."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton, QToolButton, QTreeView

from tablegui.company.seats import usual_seats
from tablegui.core.pieces import card
from tablegui.core.table import Target
from tablegui.games.dice.sic_bo.boxes import BOXES
from tablegui.games.dice.sic_bo.table import target_of
from tablegui.games.matches import new_match
from tablegui.storage.session import Session
from tablegui.ui.pages.lobby.tile import GameTile
from tablegui.ui.pages.setup.offer import OfferPage
from tablegui.ui.session.driver import Driver
from tablegui.ui.shell.click_guard import click_guard
from tablegui.ui.style import theme
from tests.support import dealing
from tests.ui.hand import QUICKLY, Hand, middle, settle

DRIFTS = [QPoint(20, 0), QPoint(0, -20), QPoint(-20, 20)]
BIG_TWO = (
    "3C 4D 5H 6S 7C 9C 9D JH QS KC KD AS 2H",
    "3D 3H 3S 4C 4H 4S 5C 5D 5S 6C 6D 6H 7D",
    "7H 7S 8C 8D 8H 8S 9H 9S TC TD TH TS JC",
    "JD JS QC QD QH KH KS AC AD AH 2C 2D 2S",
)


@pytest.fixture
def app(launch):
    app = launch()
    app.appearance.change(pace="instant", play_forced_moves=False)
    return app


@pytest.fixture
def hand(app):
    return Hand(app.window)


def sit(app, match):
    app.table.frozen = True
    app.sit(Session(match, usual_seats(("normal",) * match.players)))
    app.navigator.notices.dismiss()
    settle()


def ninety_nine():
    return new_match("ninety-nine", 3, seed=1, deck=dealing("8H 9S 6C", "2C 2D 2H", "3C 3D 3H"))


def moves(app):
    return [str(turn.move) for turn in app.sessions.current.match.turns()]


def on_screen(app, point):
    return app.table.mapToGlobal(point).toPoint()


def place(app, target):
    return on_screen(app, app.table.scene.rect_of(target).center())


def face_of(app, name):
    """What shows of a card in the hand."""
    pick = next(pick for pick in app.table.scene.pieces.items if pick.piece == card(name))
    return app.table.scene.visible_part(Target(pick.zone, pick.position))


def on_card(app, name):
    return on_screen(app, face_of(app, name).center())


def table_button(app, words):
    return next(each for each in app.table.controls.buttons if each.text().startswith(words))


def tool(app, words):
    return next(each for each in app.window.bar.findChildren(QToolButton) if each.text() == words)


def selected(app):
    return [str(each) for each in app.table.interaction.draft.cards()]


def test_a_double_click_does_not_answer_its_own_question(app, hand):
    app.appearance.change(confirm_moves=True)
    sit(app, ninety_nine())
    hand.double_click(on_card(app, "8H"))
    assert moves(app) == []
    hand.click(on_card(app, "8H"))
    assert moves(app) == ["play 8H"]


def test_nor_does_one_on_a_button_that_confirm_replaces(app, hand):
    app.appearance.change(confirm_moves=True)
    sit(app, new_match("big-two", deck=dealing(*BIG_TWO)))
    hand.click(on_card(app, "3C"))
    hand.double_click(middle(table_button(app, "Play")))
    assert moves(app) == []
    hand.double_click(middle(table_button(app, "Confirm")))
    assert moves(app) == ["play 3C"]


def test_two_quick_clicks_stake_one_chip_and_a_longer_run_is_counted_in_full(app, hand):
    sit(app, new_match("sic-bo", 1, seed=1))
    for box, (clicks, gap, chips) in zip(
        BOXES, [(2, QUICKLY, 1), (3, QUICKLY, 3), (6, QUICKLY, 6), (2, 600, 2)], strict=False
    ):
        before = len(moves(app))
        hand.clicks(place(app, target_of(box)), clicks, gap)
        assert moves(app)[before:] == [f"bet {box.id} 10"] * chips


def test_taking_all_the_dice_does_not_throw(app, hand):
    match = new_match("three-fifty", 2, seed=1, dice=[1, 1, 5, 2, 3, 4])
    match.play(0, "throw")
    sit(app, match)
    hand.double_click(middle(table_button(app, "Set aside all")))
    assert [move.split()[0] for move in moves(app)] == ["throw", "keep"]


def test_settings_open_and_stay_open(app, hand):
    for clicks in (2, 3):
        app.window.drawer.shut()
        hand.clicks(middle(tool(app, "Settings")), clicks)
        assert app.window.drawer.current == "settings"


def test_larger_text_changes_nothing_else(app, hand):
    app.window.resize(1366, 768)
    app.window.drawer.open("settings")
    settle()
    buttons = app.window.drawer.findChildren(QPushButton)
    size = next(each for each in buttons if each.text() == "200%")
    before = theme.preferences()
    hand.double_click(middle(size))
    assert theme.preferences() == replace(before, text_size=200)


def test_a_double_click_on_a_tile_does_not_answer_the_offer_of_presets(app, hand):
    tiles = app.lobby.findChildren(GameTile)
    at = middle(next(each for each in tiles if each.game.id == "big-two" and each.isVisible()))
    hand.double_click(at)
    assert isinstance(app.navigator.currentWidget(), OfferPage)
    hand.click(at)
    assert app.navigator.at_table


def test_a_slow_double_click_that_wanders_is_still_one(app, hand):
    at = middle(tool(app, "Settings"))
    hand.click(at, held=400)
    hand.click(at + QPoint(15, 5), after=QApplication.doubleClickInterval() - 20)
    assert app.window.drawer.current == "settings"


def test_the_systems_double_click_time_is_followed(app, hand):
    usual, at = QApplication.doubleClickInterval(), middle(tool(app, "Settings"))
    hand.clicks(at, 2, gap=800)
    assert app.window.drawer.current == ""
    QApplication.setDoubleClickInterval(900)
    try:
        hand.clicks(at, 2, gap=800)
    finally:
        QApplication.setDoubleClickInterval(usual)
    assert app.window.drawer.current == "settings"


def test_clicks_that_are_kept_up_get_through(app, hand):
    opened = []
    app.window.drawer.changed.connect(opened.append)
    hand.clicks(middle(tool(app, "Settings")), 5)
    assert opened == ["settings", ""]


def test_a_menu_stays_open(app, hand):
    sit(app, ninety_nine())
    hand.double_click(place(app, Target("plate", 0)))
    menu = QApplication.activePopupWidget()
    said = []
    menu.triggered.connect(said.append)
    first = menu.actions()[0]
    hand.click(menu.mapToGlobal(menu.actionGeometry(first).center()), drift=QPoint(0, 20))
    assert said == [first]


def test_a_second_card_can_be_selected_at_once_but_a_tremor_selects_none(app, hand):
    app.window.resize(960, 540)
    sit(app, new_match("big-two", deck=dealing(*BIG_TWO)))
    hand.click(on_card(app, "3C"))
    hand.click(on_card(app, "4D"), QUICKLY)
    edge = on_screen(app, QPointF(face_of(app, "9C").right(), face_of(app, "9C").center().y()))
    hand.click(edge - QPoint(4, 0))
    hand.click(edge + QPoint(4, 0), QUICKLY)
    assert selected(app) == ["3C", "4D", "9C"]


def test_a_card_can_be_dragged_as_soon_as_it_is_selected(app, hand):
    sit(app, new_match("big-two", deck=dealing(*BIG_TWO)))
    at = on_card(app, "3C")
    hand.click(at)
    hand.click(at, QUICKLY, drift=QPoint(60, -220))
    assert moves(app) == ["play 3C"]


def test_a_slap_counts_at_once_after_one_that_came_too_soon(app, hand):
    sit(app, new_match("heart-attack", 3, seed=1))
    pile = place(app, Target(app.table.view.round.pile.name))
    hand.click(pile)
    app.table.director.play(0, "flip")
    app.table.settle()
    hand.press(pile, QUICKLY)
    assert [move.split()[0] for move in moves(app)] == ["flip", "slap"]
    hand.release(pile)


def test_undo_steps_back_as_fast_as_it_is_clicked(app, hand):
    match = new_match("sic-bo", 1, seed=1)
    for _ in range(6):
        match.play(0, "bet small 10")
    sit(app, match)
    hand.double_click(middle(tool(app, "Undo")))
    assert len(moves(app)) == 5
    hand.clicks(middle(tool(app, "Undo")), 4)
    assert len(moves(app)) == 1


def test_a_double_click_still_selects_a_word(app, hand):
    search = app.window.bar.search
    search.setText("hearts")
    hand.double_click(search.mapToGlobal(QPoint(55, search.height() // 2)))
    assert search.selectedText() == "hearts"


def test_a_double_click_still_opens_a_folder(app, hand, tmp_path):
    (tmp_path / "shelf" / "inner").mkdir(parents=True)
    dialog = QFileDialog(app.window, directory=str(tmp_path / "shelf"))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    dialog.setViewMode(QFileDialog.ViewMode.Detail)
    dialog.open()
    click_guard().watch()
    view = next(each for each in dialog.findChildren(QTreeView) if each.isVisible())
    first = partial(view.model().index, 0, 0, view.rootIndex())
    Driver(app.table).wait_until(lambda: first().isValid())
    settle()
    hand.double_click(view.viewport().mapToGlobal(view.visualRect(first()).center()))
    dialog.close()
    assert dialog.directory().dirName() == "inner"


def test_a_button_that_changes_while_it_is_held_does_nothing(app, hand):
    match = new_match("three-fifty", 2, seed=1, dice=[1, 1, 5, 2, 3, 4])
    match.play(0, "throw")
    sit(app, match)
    at = middle(table_button(app, "Set aside all"))
    hand.press(at)
    app.table.director.play(0, app.table.view.legal()[0])
    app.table.settle()
    hand.release(at)
    assert len(moves(app)) == 2


def test_nor_does_a_card_that_comes_under_a_held_pointer(app, hand):
    sit(app, new_match("big-two", deck=dealing(*BIG_TWO)))
    at = on_card(app, "4D")
    hand.press(at)
    app.table.sort_hand()
    hand.release(at)
    assert selected(app) == []


def test_a_press_that_drifts_is_a_click_on_the_table(app, hand):
    for drift in DRIFTS:
        sit(app, ninety_nine())
        hand.click(on_card(app, "8H"), drift=drift)
        assert moves(app) == ["play 8H"]
        sit(app, new_match("rummy", 2, seed=1))
        while not app.table.view.may_act:
            match = app.sessions.current.match
            app.table.director.play(match.to_act[0], match.legal(match.to_act[0])[0])
            app.table.settle()
        hand.click(place(app, Target("stock")), drift=drift)
        assert moves(app)[-1:] == ["draw"]
        sit(app, new_match("sic-bo", 1, seed=1))
        hand.click(place(app, target_of(BOXES[-1])), drift=drift)
        assert moves(app) == [f"bet {BOXES[-1].id} 10"]


def test_a_press_that_drifts_picks_a_die(app, hand):
    match = new_match("poker-dice", 2, seed=1)
    match.play(0, "throw")
    sit(app, match)
    dice = [
        pick for pick in app.table.scene.pieces.items if app.table.interaction.is_pickable(pick)
    ]
    for die, drift in zip(dice, DRIFTS, strict=False):
        hand.click(place(app, Target(die.zone, die.position)), drift=drift)
    assert list(app.table.interaction.draft.picks) == dice[:3]


def test_a_long_slide_within_one_box_stakes_on_it(app, hand):
    sit(app, new_match("sic-bo", 1, seed=1))
    box = app.table.scene.rect_of(target_of(BOXES[0]))
    hand.click(on_screen(app, box.center() - QPointF(20, 0)), drift=QPoint(40, 0))
    assert moves(app) == [f"bet {BOXES[0].id} 10"]


def test_a_press_that_slides_off_a_small_button_or_a_tile_is_a_click(app, hand):
    tile = next(each for each in app.lobby.findChildren(GameTile) if each.visibleRegion())
    hand.click(middle(tile.star), drift=QPoint(20, 20))
    assert tile.star.isChecked()
    settle()
    edge = tile.mapToGlobal(QPoint(tile.width() - 3, tile.height() // 2))
    hand.click(edge, drift=QPoint(20, 0))
    assert app.navigator.game is tile.game


def test_sliding_far_off_a_button_still_takes_the_press_back(app, hand):
    hand.click(middle(tool(app, "Settings")), drift=QPoint(0, 80))
    assert app.window.drawer.current == ""
