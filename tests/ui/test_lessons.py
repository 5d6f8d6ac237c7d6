"""Lessons at the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt

from tablegui.core.lessons import LEARNER
from tablegui.core.moves import parse_move
from tablegui.core.table import Place
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.ui.coach.coach import Coach
from tablegui.ui.coach.pointing import rects_along, rects_of, way_from_here
from tablegui.ui.coach.teacher import Teacher
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.guided_hand import GuidedHand
from tests.test_every_lesson import every_lesson
from tests.ui.pupil import screens
from tests.ui.table_support import AT_ONCE

TIEN_GOW = find_game("tien-gow")


def open_lesson(tables, game, number=0, **table):
    page = tables.open(new_match(game.id, seed=1), frozen=True, **table)
    coach = Coach(page)
    Teacher(page, coach)
    page.frozen = False
    page.open(GuidedHand(game, number, print, print), fresh=True)
    return page, coach


def must_stay_in_sight(page, remark):
    zones = page.interaction.table.zones
    hands = [zone.id for zone in zones if zone.place is Place.HAND and zone.seat == LEARNER]
    own = [item.rect() for item in page.scene.pieces.items.values() if item.zone in hands]
    way = rects_along(page, way_from_here(page, remark.move)) if remark.move else []
    controls = [*page.controls.buttons, page.controls.prompt]
    shown = [QRectF(control.geometry()) for control in controls if control.isVisible()]
    return [*own, *way, *shown, *rects_of(page, remark.about)]


def read_through(page, coach):
    pages = []
    for _ in screens(page, coach):
        if coach.remark:
            pages.append(coach.remark.text)
            note = coach.note.geometry()
            assert page.rect().contains(note)
            assert note.height() >= coach.note.heightForWidth(note.width())
            assert all(each.width() >= each.sizeHint().width() for each in coach.note.buttons)
            inside = QRectF(note).adjusted(3, 3, -3, -3)
            covered = [
                each for each in must_stay_in_sight(page, coach.remark) if inside.intersects(each)
            ]
            assert not covered, f"page {len(pages)}"
    assert len(set(pages)) == page.mode.guide.pages
    assert page.result_panel.remark.text() and page.mode.guide.due is None


@every_lesson
def test_each_page_waits_and_covers_nothing_that_it_mentions(game, number, tables):
    read_through(*open_lesson(tables, game, number))


@pytest.mark.parametrize("game", ["tien-gow", "dice-bomb"])
def test_nor_does_it_with_the_largest_text_on_a_laptop(game, tables):
    large = replace(AT_ONCE, text_size=200)
    read_through(*open_lesson(tables, find_game(game), preferences=large, size=(1366, 724)))


def test_the_table_asks_for_nothing_until_a_page_has_been_read(tables):
    page, coach = open_lesson(tables, find_game("sibala-4"))
    seen = []
    for _ in screens(page, coach):
        if coach.remark:
            live = any(each.button.look == "primary" for each in page.controls.buttons)
            seen.append((bool(coach.remark.move), page.controls.prompt.isVisible(), live))
    assert set(seen) == {(False, False, False), (True, True, True)}


def test_a_mentioned_zone_is_outlined_round_its_pieces(tables):
    page = at_first_discard(tables)
    (led,) = (item.rect() for item in page.scene.pieces.items.values() if item.zone == "trick")
    (outline,) = rects_of(page, ("trick",))
    assert outline.contains(led) and outline.width() < 1.5 * led.width()


def at_first_discard(tables):
    page, coach = open_lesson(tables, TIEN_GOW)
    next(None for _ in screens(page, coach) if coach.remark.move)
    return page


def test_another_move_that_makes_the_point_is_accepted(tables):
    page = at_first_discard(tables)
    Driver(page).play(parse_move("discard 4-6"))
    assert (LEARNER, parse_move("discard 4-6")) in page.session.match.turns()
    assert not page.can_undo


def test_a_legal_move_that_misses_the_point_is_refused(tables):
    with pytest.raises(Exception, match="follow the guide"):
        Driver(at_first_discard(tables)).play(parse_move("discard 6-6"))


def test_enter_turns_the_page_and_escape_leaves_it(tables):
    page, coach = open_lesson(tables, TIEN_GOW)
    next(screens(page, coach))
    first, made = coach.remark, page.session.match.move_count
    Driver(page).key(Qt.Key.Key_Escape)
    assert coach.remark is first and page.session.match.move_count == made
    Driver(page).key(Qt.Key.Key_Return)
    assert coach.remark is not first


def test_it_is_offered_once_leads_to_the_next_and_is_not_kept(launch, qtbot):
    app = launch()
    app.play(TIEN_GOW)
    real, coach = app.sessions.current, app.tutor.coach
    for label in ("Teach me", "To the next lesson", "Skip the guide"):
        qtbot.waitUntil(lambda: app.table.settle() or coach.note is not None)
        assert app.sessions.current.practice == (label != "Teach me")
        next(button for button in coach.note.buttons if button.text() == label).click()
    assert app.sessions.current is real and coach.note is None
    app.new_match()
    app.navigator.show_lobby()
    app.play(TIEN_GOW)
    assert coach.note is None


def test_the_offer_keeps_still_while_the_table_changes(launch):
    app = launch()
    app.table.frozen = True
    app.play(TIEN_GOW)
    page, coach = app.table, app.tutor.coach
    assert coach.note is None
    page.settle()
    note, layout = coach.note, page.scene.snapshot.layout
    page.director.play(3, parse_move("throw"))
    page.settle()
    assert page.scene.snapshot.layout is not layout and coach.note is note
    assert all(button.width() >= button.sizeHint().width() for button in note.buttons)
    assert all(button.height() >= button.sizeHint().height() for button in note.buttons)
    Driver(page).key(Qt.Key.Key_Escape)
    assert coach.note is None
