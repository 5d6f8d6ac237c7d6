"""The Sic Bo layout, the fuse and the shared cup, handled as a player would."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt

from tablegui.core.gestures import describe
from tablegui.core.pieces import Die
from tablegui.core.table import Draft, Spot, Target
from tablegui.games.dice.sic_bo.boxes import BIG, BY_ID, SMALL
from tablegui.games.dice.sic_bo.table import target_of
from tablegui.games.matches import new_match
from tablegui.games.mechanics.dice import on_a_dish
from tablegui.storage.preferences import Preferences
from tablegui.ui.session.driver import Driver
from tablegui.ui.table.props.art import CARD_WIDTH
from tablegui.ui.table.props.catalogue import art_for
from tests.support import play


def middle(page, zone, position):
    page.scene.motion.finish()
    return page.scene.rect_of(Target(zone, position)).center()


@pytest.mark.parametrize(
    ("game", "players", "dice", "moves", "zone_id", "count"),
    [
        ("sic-bo", 1, (), (), "layout-low", 7),
        ("sic-bo", 1, (), (), "layout-high", 7),
        ("sic-bo", 1, (), (), "layout-front", 36),
        ("dice-bomb", 8, (6,) * 8, ("throw", "count 1"), "track", 3),
        ("pluck", 2, (), ("throw", "throw"), "calls", 6),
        ("seven-eight-nine", 2, (3, 4), ("throw",), "cup", 8),
    ],
)
def test_boxes_lie_apart_within_their_prop(qapp, game, players, dice, moves, zone_id, count):
    match = new_match(game, players, seed=1, dice=dice)
    play(match, *moves)
    zone = describe(match.view(0), Draft()).zone(zone_id)
    rect = QRectF(0, 0, zone.span * CARD_WIDTH, zone.lines * CARD_WIDTH)
    names, portraits = ["name"] * players, ["mei"] * players
    art = art_for(zone.prop)(zone.prop, None, rect, names, portraits, Preferences())
    boxes = art.boxes()
    assert len(boxes) == count
    assert all(rect.contains(box) and art.box_tip(position) for position, box in boxes.items())
    for first, second in combinations(boxes.values(), 2):
        assert not first.adjusted(1, 1, -1, -1).intersects(second)


def test_chips_are_clicked_and_dragged_on_and_off_while_others_bet(tables):
    match = new_match("sic-bo", 3, seed=1, dice=(3, 5, 5))
    page = tables.open(match)
    driver = Driver(page)

    def click(box, button=Qt.MouseButton.LeftButton):
        driver.click(middle(page, *target_of(box)), button)
        driver.wait_until(lambda: page.director.caught_up)

    driver.click(middle(page, "chips", 2))
    click(BIG)
    click(BIG)
    driver.wait_until(lambda: match.to_act == (0,) and page.director.caught_up)
    driver.click(middle(page, "chips", 1))
    click(SMALL)
    fives = BY_ID["face-5"]
    driver.drag(middle(page, "chips", 0), target_of(fives))
    driver.wait_until(lambda: page.director.caught_up)
    assert match.round.bets[0] == {BIG: 200, SMALL: 50, fives: 10}
    click(SMALL, Qt.MouseButton.RightButton)
    driver.click(middle(page, "cup", None))
    assert match.scores[0] == 1220


def test_dice_are_one_size_however_few_a_cup_holds(tables):
    match = new_match("pluck", 3, seed=1)
    play(match, "throw", "throw", "throw")
    page = tables.open(match)
    snapshot = page.scene.snapshot
    cup = snapshot.table.zone("cup:1")
    units = {
        berth.unit
        for count in range(1, 7)
        for berth in snapshot.berths(on_a_dish(replace(cup, spots=(Spot(Die(1)),) * count)))
    }
    assert len(units) == 1


@pytest.mark.parametrize("count", [1, 2])
def test_the_last_dice_lie_in_the_middle_of_their_dish(tables, count):
    snapshot = tables.open(new_match("pluck", 3, seed=1), frozen=True).scene.snapshot
    cup = on_a_dish(replace(snapshot.table.zone("cup:1"), spots=(Spot(Die(1)),) * count))
    across = [berth.centre.x() for berth in snapshot.berths(cup)[:count]]
    assert sum(across) / count == pytest.approx(snapshot.layout.slots["cup:1"].rect.center().x())


def test_the_removed_dice_lie_across_the_table_from_the_players_plate(tables):
    layout = tables.open(new_match("pluck", 8, seed=1), frozen=True).scene.snapshot.layout
    cup = layout.slots["cup:0"].rect
    assert layout.plates[0].right() < cup.left() < cup.right() < layout.slots["removed"].rect.left()


def test_a_click_on_a_pai_gow_plaque_sets_the_tiles_so(tables):
    match = new_match("pai-gow", 2, seed=1)
    play(match, "bet 10", "throw")
    page = tables.open(match, frozen=True)
    wanted = page.interaction.table.zone("splits").prop.splits[-1].setting
    Driver(page).click(middle(page, "splits", len(match.legal(0)) - 1))
    trays = (page.interaction.table.zone(f"tray:{index}") for index in (0, 1))
    assert tuple(tuple(spot.piece for spot in tray.spots) for tray in trays) == wanted
