"""A confirmation names its move, and marks the pieces and where they go."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt

from tablegui.core import gestures
from tablegui.core.language import render
from tablegui.core.moves import make
from tablegui.core.pieces import card
from tablegui.core.table import FELT, Draft, Target, plate_of
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import new_match
from tablegui.ui.coach.pointing import rects_along
from tablegui.ui.session.driver import Driver
from tablegui.ui.table.input.confirmation import confirmation_of
from tablegui.ui.table.scene.look import Layer
from tests.support import dealing
from tests.ui.table_support import AT_ONCE

ASKING = replace(AT_ONCE, confirm_moves=True)


def marked(page):
    page.settle()
    return [item.sceneBoundingRect() for item in page.scene.items() if item.zValue() == Layer.MARKS]


def is_marked(page, rect):
    return any(mark.contains(rect) and mark.width() < rect.width() + 40 for mark in marked(page))


def press(page, words):
    next(each for each in page.controls.buttons if each.text().startswith(words)).click()


def test_a_card_is_named_and_marked_until_it_is_taken_back(tables):
    deck = dealing("8H 9S AC", "2C 2D 2H", "3C 3D 3H")
    page = tables.open(new_match("ninety-nine", 3, seed=1, deck=deck), ASKING, frozen=True)
    eight = next(item for item in page.scene.pieces.items.values() if item.piece == card("8H"))
    Driver(page).click(eight.rect().center())
    assert "♥8" in page.controls.prompt.text() or "8♥" in page.controls.prompt.text()
    assert is_marked(page, eight.rect())
    press(page, "Cancel")
    assert not marked(page) and not page.interaction.draft.picks


def test_a_click_on_a_marked_place_confirms(tables):
    page = tables.open(new_match("hearts", seed=1), ASKING, frozen=True)
    page.interaction.set_draft(Draft(tuple(gestures.pickable(page.interaction.table)[:3])))
    press(page, "Pass")
    Driver(page).click(page.scene.rect_of(plate_of(2)).center())
    assert page.interaction.confirming
    Driver(page).click(page.scene.rect_of(plate_of(1)).center())
    assert page.session.match.move_count == 1


def test_passed_cards_are_marked_with_the_seat_that_gets_them(tables):
    page = tables.open(new_match("hearts", seed=1), ASKING, frozen=True)
    picks = tuple(gestures.pickable(page.interaction.table)[::5])
    page.interaction.set_draft(Draft(picks))
    press(page, "Pass")
    parts = [page.scene.visible_part(Target(pick.zone, pick.position)) for pick in picks]
    assert all(is_marked(page, rect) for rect in (*parts, page.scene.rect_of(plate_of(1))))
    assert len(marked(page)) == 4
    press(page, "Confirm")
    assert not marked(page) and page.session.match.move_count == 1


def test_dice_that_a_button_takes_are_marked_though_none_is_selected(tables):
    match = new_match("three-fifty", 2, seed=1, dice=[1, 2, 5, 2, 3, 4, 6, 6])
    match.play(0, "throw")
    page = tables.open(match, ASKING, frozen=True)
    press(page, "Set aside all")
    dice = page.scene.pieces.items.values()
    assert sorted(die.piece.face for die in dice if is_marked(page, die.rect())) == [1, 5]


def test_a_chip_is_staked_unasked_and_the_throw_is_asked(tables):
    page = tables.open(new_match("sic-bo", 1, seed=1), ASKING, frozen=True)
    Driver(page).play(make("bet", "small", 10))
    press(page, "Shake")
    assert page.interaction.confirming
    Driver(page).key(Qt.Key.Key_Escape)
    assert not page.interaction.confirming and page.session.match.move_count == 1


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_game_can_ask_about_its_moves(game):
    match = new_match(game.id, seed=1)
    for _ in range(6):
        if match.over:
            break
        seat = match.to_act[0]
        view, move = match.view(seat), match.legal(seat)[-1]
        route = gestures.route_to(view, move)
        if route and not route.action.timed:
            table = gestures.describe(view, route.draft)
            asked = confirmation_of(view, table, route.draft, route.action)
            assert render(view.name_of(move)) in render(asked.question)
            shown = [table.zone(each.zone).spots[each.position].piece for each in asked.pieces]
            held = {pick.piece for pick in gestures.pickable(table)}
            assert held & {*move.cards, *move.tiles} <= set(shown)
            assert route.action.target in (None, FELT, *asked.pieces, *asked.places)
        match.play(seat, move)


@pytest.mark.parametrize("preferences", [AT_ONCE, ASKING], ids=["at once", "asking"])
@pytest.mark.parametrize("game", ["pick-red", "ninety-nine", "sevens"])
def test_a_card_raised_before_the_turn_is_played_by_one_click(game, preferences, tables):
    match = new_match(game, seed=3)
    while match.to_act != (0,):
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    page, played = tables.open(match, preferences, frozen=True), match.move_count
    route = next(way for way in gestures.routes(page.view, Draft()) if way.action.instant)
    (pick,) = route.draft.picks
    page.interaction.set_draft(route.draft)
    page.settle()
    Driver(page).click(page.scene.visible_part(Target(pick.zone, pick.position)).center())
    if preferences.confirm_moves:
        press(page, "Confirm")
    assert match.move_count == played + 1


def test_a_guide_points_at_the_button_that_confirms(tables):
    deck = dealing("8H 9S AC", "2C 2D 2H", "3C 3D 3H")
    page = tables.open(new_match("ninety-nine", 3, seed=1, deck=deck), ASKING, frozen=True)
    route = gestures.route_to(page.view, make("play", card("8H")))
    Driver(page).click(rects_along(page, route)[0].center())
    confirm = next(each for each in page.controls.buttons if each.text().startswith("Confirm"))
    assert rects_along(page, route) == [QRectF(confirm.geometry())]
