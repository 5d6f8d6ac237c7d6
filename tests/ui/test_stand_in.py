"""Play for me, and Finish the hand."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt

from tablegui.games.cards.hearts.rules import Hearts
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.session.driver import Driver, pause
from tests.support import play_on
from tests.ui.table_support import AT_ONCE

SEVENS = next(game for game in GAMES if game.id == "sevens")


def own_moves(match):
    return sum(turn.seat == 0 for turn in match.turns())


def button(page, text):
    return next((each for each in page.controls.buttons if each.text() == text), None)


@pytest.mark.parametrize("game", ["big-two", "seven-bridge", "sic-bo", "liars-dice"])
def test_the_computer_plays_the_seat_to_the_end_of_a_hand_and_the_match_is_aided(tables, game):
    match = new_match(game, seed=2)
    page = tables.open(match)
    page.director.stand_in.set_autoplay(True)
    Driver(page).wait_until(lambda: bool(match.results))
    assert own_moves(match) and page.session.aided and page.director.autoplay


def test_it_stops_at_the_end_of_the_match(tables):
    page = tables.open(new_match("sevens", rules={"hands": 1}, seed=2))
    page.director.stand_in.set_autoplay(True)
    Driver(page).wait_until(lambda: bool(page.director.result))
    assert page.view.winners and not page.director.autoplay
    assert not page.director.stand_in.can_autoplay and not page.interaction.hands_off


def click_the_hand(page):
    item = next(each for each in page.scene.pieces.items.values() if each.zone == "hand:0")
    Driver(page).click(item.rect().topLeft() + QPointF(8, 40))


WAYS_BACK = {
    "button": lambda page: button(page, "Take my seat back").click(),
    "hand": click_the_hand,
    "key": lambda page: Driver(page).key(Qt.Key.Key_Space),
}


@pytest.mark.parametrize("way", WAYS_BACK)
def test_taking_the_seat_back_makes_no_move_and_drops_the_computers(tables, way):
    match = new_match("ninety-nine", seed=1)
    page = tables.open(match)
    page.settle()
    assert match.to_act == (0,)
    page.director.stand_in.set_autoplay(True)
    assert page.controls.prompt.text() == "The computer is playing for you"
    WAYS_BACK[way](page)
    pause(20)
    assert not page.director.autoplay and match.move_count == 0
    assert not page.interaction.draft.picks and not button(page, "Take my seat back")
    Driver(page).play_on(1)
    assert own_moves(match) == 1


def test_the_menu_follows_the_seat_and_a_guided_hand_has_no_stand_in(launch):
    app = launch()
    app.play(SEVENS)
    action = app.window.commands.autoplay
    action.trigger()
    assert action.isChecked() and app.table.director.autoplay
    Driver(app.table).key(Qt.Key.Key_Escape)
    assert not action.isChecked()
    app.tutor.teach()
    assert not action.isEnabled()


@pytest.fixture
def settled_hearts(monkeypatch):
    """A match at the player's turn, whose first hand is settled once they hold five cards."""

    def settled(round, seat):
        return round.start.number == 0 and len(round.hands[seat]) <= 5

    monkeypatch.setattr(Hearts, "nothing_at_stake", settled)
    match = new_match("hearts", seed=3)
    while len(match.round.hands[0]) != 6 or match.to_act != (0,):
        play_on(match, "normal", most=1)
    return match


def test_finishing_plays_this_hand_only_and_is_no_aid(tables, settled_hearts):
    match = settled_hearts
    page = tables.open(match, replace(AT_ONCE, play_forced_moves=False))
    assert not button(page, "Finish the hand")
    Driver(page).play_on(1)
    Driver(page).wait_until(lambda: bool(button(page, "Finish the hand")))
    button(page, "Finish the hand").click()
    Driver(page).wait_until(lambda: bool(page.director.result))
    page.director.next_hand()
    Driver(page).wait_until(lambda: match.to_act == (0,) and page.director.resting)
    assert len(match.results) == 1 and not page.session.aided
    assert 0 not in [turn.seat for turn in match.logs[1].turns]
    assert not button(page, "Finish the hand")


def test_finishing_is_brisk_until_the_result(tables, settled_hearts):
    page = tables.open(play_on(settled_hearts, most=1), Preferences())
    page.director.stand_in.finish_hand()
    assert page.director.pace < 0.5 and page.director.skipping
    Driver(page).wait_until(lambda: page.director.skip() or bool(page.director.result))
    assert page.director.pace == 1 and not page.director.skipping


def test_an_undo_takes_back_the_offer_to_finish(tables, settled_hearts):
    page = tables.open(settled_hearts, replace(AT_ONCE, play_forced_moves=False))
    Driver(page).play_on(1)
    Driver(page).wait_until(lambda: page.director.stand_in.can_finish)
    page.undo()
    assert not page.director.stand_in.can_finish
