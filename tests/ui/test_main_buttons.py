"""Which button is lit, and that lighting one moves none."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QPushButton

from tablegui.core.moves import PASS
from tablegui.games.matches import new_match
from tests.support import play_on


def match_when(game, wanted):
    match = new_match(game, seed=1)
    while not (0 in match.to_act and wanted(match.view(0))):
        play_on(match, "normal", most=1)
        assert not match.over
    return match


def buttons(page):
    return [each for each in page.findChildren(QPushButton) if each.isVisible()]


def places(page):
    return {each.text(): each.geometry() for each in buttons(page)}


def lit(page):
    return [each.text() for each in buttons(page) if each.property("look") == "primary"]


def test_a_forced_pass_is_lit_where_it_always_is_and_enter_presses_it(tables):
    free = match_when("big-two", lambda view: view.allows(PASS) and not view.forced())
    page = tables.open(free, frozen=True)
    usual = places(page)
    assert not lit(page)
    page = tables.open(match_when("big-two", lambda view: view.forced() == PASS), frozen=True)
    assert lit(page) == ["Pass"] and places(page) == usual
    pressed = QSignalSpy(next(each for each in buttons(page) if each.text() == "Pass").clicked)
    QTest.keyClick(page.focusWidget(), Qt.Key.Key_Return)
    assert pressed.count() == 1


def test_the_slap_is_lit_once_there_is_a_card_and_no_button_moves(tables):
    page = tables.open(match_when("heart-attack", lambda view: not view.round.pile), frozen=True)
    opening = places(page)
    assert lit(page) == ["Flip"]
    page = tables.open(match_when("heart-attack", lambda view: view.round.pile), frozen=True)
    assert lit(page) == ["Slap!"] and places(page) == opening
