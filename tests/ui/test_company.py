"""Choosing the company and meeting it, by mouse and by keyboard."""

import json
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest

from tablegui.core.table import Target, plate_of
from tablegui.games.catalogue import find_game
from tablegui.storage.history import History
from tablegui.storage.session import Setup
from tablegui.ui.pages.company.card import Card
from tablegui.ui.pages.night.plan import PlanPage
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.widgets.popover import Popover

Key = Qt.Key
GAME = find_game("big-two")


@pytest.fixture
def app(launch, qtbot):
    app = launch()
    app.table.frozen = True
    with qtbot.waitActive(app.window):
        app.window.activateWindow()
    return app


def settle():
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def click(app, widget, at=None):
    """On whatever lies uppermost there."""
    settle()
    place = widget.mapTo(app.window, at or widget.rect().center())
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    settle()


def press(app, *keys):
    for key in keys:
        QTest.keyClick(app.window.focusWidget(), key)
        settle()


def focused(app):
    return app.window.focusWidget().accessibleName()


def popover(app):
    return app.window.findChild(Popover)


def company(app):
    return [(seat.regular.id, seat.level) for seat in app.sessions.current.seats[1:]]


def sit(app, game=GAME):
    app.sit(Setup.usual(game).deal(game, seed=1))
    app.picture()


def click_plate(app, seat):
    click(app, app.table, app.table.scene.rect_of(plate_of(seat)).center().toPoint())


def focus_plate(app, seat):
    (plate,) = (stop for stop in app.table.keys.stops if stop.focus_target.target == plate_of(seat))
    plate.setFocus()
    return plate


def invite(app, seating, seat, guest):
    click(app, seating.seats[seat])
    click(app, popover(app).faces.buttons[guest])
    click(app, popover(app).done_button)


def test_the_company_is_picked_by_face_and_stays_for_the_next_match(app):
    app.set_up(GAME)
    form = app.window.findChild(SetupPage)
    click(app, form.seating.every_level.buttons["hard"])
    invite(app, form.seating, 1, "bao")
    invite(app, form.seating, 2, "teacher")
    invite(app, form.seating, 1, "teacher")
    click(app, form.start_button)
    seated = company(app)
    assert seated[:2] == [("teacher", "hard"), ("bao", "hard")]
    assert app.settings.setup(GAME).invited == {1: "teacher", 2: "bao"}
    for _ in range(3):
        app.new_match()
        assert company(app) == seated
    app.sessions.mode.after_match()[-1].act()
    assert company(app) == seated


def test_a_seat_is_filled_by_keys_and_looking_along_the_faces_moves_nobody(app):
    app.set_up(GAME, Setup(("normal",) * 4, invited={1: "grandma"}))
    form = app.window.findChild(SetupPage)
    settle()
    form.seating.seats[1].setFocus()
    press(app, Key.Key_Tab)
    assert focused(app) == "Seat 2: Anyone, Normal"
    press(app, Key.Key_Return, Key.Key_Right)
    assert focused(app) == "Grandma, Seated"
    press(app, Key.Key_Right, Key.Key_Tab)
    assert "guavas" in app.window.focusWidget().accessibleDescription()
    press(app, Key.Key_Tab, Key.Key_Tab, Key.Key_Left, Key.Key_Tab, Key.Key_Tab)
    assert focused(app) == "Uncle"
    press(app, Key.Key_Escape)
    assert popover(app) is None and form.isVisible()
    assert focused(app) == "Seat 2: Uncle, Easy"
    assert form.setup == Setup(
        ("normal", "normal", "easy", "normal"), {}, {1: "grandma", 2: "uncle"}
    )


def test_a_guest_whose_seat_has_gone_is_not_dealt_in(app):
    app.set_up(GAME, Setup(("normal",) * 4, invited={3: "mei"}))
    form = app.window.findChild(SetupPage)
    click(app, form.players.buttons[3])
    assert form.setup.invited == {}
    click(app, form.players.buttons[4])
    assert form.setup.invited == {3: "mei"}


def test_a_game_night_seats_those_who_were_asked(app):
    app.night.open()
    plan = app.window.findChild(PlanPage)
    click(app, plan.seating.every_level.buttons["easy"])
    invite(app, plan.seating, 3, "grandpa")
    click(app, plan.start_button)
    assert company(app)[2] == ("grandpa", "easy")
    assert len({guest for guest, _ in company(app)}) == 3


def test_a_card_gives_the_record_from_released_history(app, qtbot, data_folder, monkeypatch):
    (data_folder / "history").mkdir(parents=True)
    played = [("big-two", [5, 0, 9, -14]), ("big-two", [9, 0, 5, -14]), ("sibala-4", [1, 2, 4, 3])]
    for when, (game, scores) in enumerate(played, start=1):
        table = {"seat": 0, "started": when, "saved": when, "winners": [scores.index(max(scores))]}
        record = {"format": 1, "game": game, "seats": 4, "rounds": [{"scores": scores}]}
        (data_folder / "history" / f"{when}.json").write_text(json.dumps(record | {"table": table}))
    threads, rivalry = set(), History.rivalry
    monkeypatch.setattr(
        History, "rivalry", lambda *args: threads.add(threading.current_thread()) or rivalry(*args)
    )
    sit(app)
    click_plate(app, 2)
    card = app.window.findChild(Card)
    assert focused(app) == "Uncle"
    for fact in ("Level: Normal", "bold", "Liar's Dice"):
        assert fact in card.accessibleDescription()
    qtbot.waitUntil(lambda: "played" in card.record.accessibleName(), timeout=60_000)
    press(app, Key.Key_Tab)
    assert focused(app) == (
        "Big Two: played 2, you ahead in 1, behind in 1; last time: Ahead, "
        "All games: played 3, you ahead in 1, behind in 2; last time: Behind"
    )
    assert threading.main_thread() not in threads


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_card_leaves_the_hand_in_sight_and_a_click_there_only_closes_it(app, text_size):
    app.appearance.change(text_size=text_size)
    sit(app)
    table = app.table
    hand = table.scene.rect_of(Target("hand:0")).toRect()
    in_window = hand.translated(table.mapTo(app.window, QPoint()))
    for seat, name in enumerate(("Grandma", "Uncle", "Mei"), start=1):
        click_plate(app, seat)
        sheet = popover(app).sheet.geometry()
        assert focused(app) == name
        assert QRect(QPoint(), app.window.size()).contains(sheet)
        assert not sheet.intersects(in_window)
        click(app, table, hand.center())
        assert popover(app) is None
        assert not table.interaction.draft.picks


def test_a_click_on_another_plate_turns_to_them_and_leaving_closes_the_card(app):
    sit(app)
    click_plate(app, 1)
    click_plate(app, 3)
    assert focused(app) == "Mei"
    click_plate(app, 3)
    assert popover(app) is None
    click_plate(app, 1)
    app.navigator.show_lobby()
    settle()
    assert popover(app) is None


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return])
def test_a_plate_opens_by_a_key_that_throws_no_dice(app, key):
    sit(app, find_game("sibala-4"))
    turns = app.sessions.current.match.turns()
    plate = focus_plate(app, 1)
    press(app, key, Key.Key_Space)
    assert focused(app) == "Grandma"
    press(app, Key.Key_Escape)
    assert popover(app) is None and plate.hasFocus()
    assert app.sessions.current.match.turns() == turns


def test_a_double_click_leaves_the_card_open(app):
    sit(app)
    plate = app.table.scene.rect_of(plate_of(1)).center().toPoint()
    at = app.table.mapTo(app.window, plate)
    QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    settle()
    assert focused(app) == "Grandma"


def test_a_race_waits_while_a_card_is_read(app):
    sit(app, find_game("heart-attack"))
    focus_plate(app, 1)
    assert not app.table.director.paused
    press(app, Key.Key_Return)
    assert popover(app).isVisible() and app.table.director.paused


def test_the_players_portrait_is_at_the_table_at_once_and_an_unknown_one_is_the_default(app):
    app.appearance.change(portrait="grandma")
    sit(app)
    app.window.drawer.open("settings")
    portraits = app.window.drawer.panel("settings").widget().controls["portrait"].buttons
    assert app.table.scene.portraits[0] == "player" and portraits["player"].isChecked()
    portraits["old-woman"].click()
    app.picture()
    assert app.table.scene.portraits[0] == app.settings.preferences.portrait == "old-woman"


def test_a_card_that_closes_with_the_window_has_nowhere_to_pass_the_focus(app):
    """Qt asks this as it hides the card, and PySide crashes if the answer is an exception."""
    sit(app)
    click_plate(app, 1)
    card = popover(app)
    app.close()
    assert card.isHidden() and card.focusNextPrevChild(True) is False
