"""Where things lie on the table, and how a score's lines are written."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.messages import Who, msg
from tablegui.core.pieces import BIG_JOKER, card, dice
from tablegui.core.table import Action, Draft, Place, Spot, Style, Table, Target, Zone
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import new_match
from tablegui.ui.session.driver import Driver
from tablegui.ui.table.layout.arrange import arrange, mat_rect
from tablegui.ui.table.layout.measures import RAIL, SMALLEST_TABLE
from tablegui.ui.table.layout.planner import Planner
from tablegui.ui.table.result.score_lines import ScoreLines
from tablegui.ui.table.scene.imprints import imprints_of, is_open
from tests.support import play_on, reloaded
from tests.ui.table_support import AT_ONCE

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


def written(line, names=()):
    lines = ScoreLines([line], names, four_colour=False)
    return lines.document(-1).toPlainText()


def test_a_line_keeps_its_words_and_pictures_its_pieces(qapp):
    line = msg("Left with {cards}: 7", cards=(card("7S"), BIG_JOKER))
    assert written(line) == f"Left with {PICTURE} big joker: 7"
    assert written(msg("{who} < 2", who=Who(0)), ["<b>&amp;"]) == "<b>&amp; < 2"


def test_dice_in_brackets_lead_their_line(qapp):
    assert written(msg("Pair ({dice})", dice=dice(2, 2, 5))) == f"{PICTURE * 3} Pair"


@pytest.mark.parametrize(
    ("game", "bids", "zone"), [("german-bridge", 4, "trick"), ("heart-attack", 0, "pile")]
)
def test_a_pivot_stands_in_the_middle_of_the_table(tables, game, bids, zone):
    page = tables.open(play_on(new_match(game, 4, seed=1), "normal", most=bids), frozen=True)
    assert page.scene.snapshot.layout.slots[zone].rect.center().x() == pytest.approx(480)


def test_the_players_mat_is_centred_though_the_cup_tilts_to_one_side(tables):
    snapshot = tables.open(new_match("liars-dice", 2, seed=1), frozen=True).scene.snapshot
    mat = mat_rect(snapshot.table.zone("cup:0"), snapshot.layout.slots["cup:0"])
    assert mat.center().x() == pytest.approx(480)


def test_a_played_card_lies_askew_toward_its_player_and_the_same_after_a_resume(tables):
    match = play_on(new_match("gong-zhu", seed=1), "normal", most=3)
    first, again = (
        tables.open(each, frozen=True).scene.snapshot for each in (match, reloaded(match))
    )
    trick = first.table.zone("trick")
    berths = first.berths(trick)
    assert berths == again.berths(again.table.zone("trick")) and len(berths) == 3
    for spot, berth in zip(trick.spots, berths, strict=True):
        plate = first.layout.plates[spot.seat].center()
        assert (
            min(berths, key=lambda each: QLineF(each.centre, plate).length()) == berth
            or not spot.seat
        )
    assert all(0 < abs(berth.angle) <= 10 for berth in berths)


@pytest.mark.parametrize("players", [3, 4, 6, 8])
def test_a_seat_is_in_the_same_part_of_every_table_of_its_size(tables, players):
    def part(plate):
        side = "left" if plate.left() < 30 else "right" if plate.right() > 930 else "top"
        return side, side == "top" and plate.top() < 90

    parts = set()
    page = tables.open(new_match("hearts"), frozen=True)
    for game in (game for game in GAMES if players in game.seats):
        view = new_match(game.id, players, seed=1).view(0)
        plan = Planner(describe(view, Draft()), players, 0, page.scene.sceneRect().size(), 1).plan()
        parts.add(tuple(part(plan.plates[seat]) for seat in range(1, players)))
    assert len(parts) == 1, parts


def test_an_empty_place_is_bare_until_something_can_be_put_there(tables):
    page = tables.open(new_match("hearts", seed=1), frozen=True)
    snapshot = page.scene.snapshot
    assert not any(imprints_of(snapshot, zone) for zone in snapshot.table.zones)
    tray = Zone("tray", Style.FAN, outlined=True)
    aimed = replace(snapshot.table, actions=(Action(draft=Draft(), target=Target("tray")),))
    assert not is_open(snapshot, tray) and is_open(replace(snapshot, table=aimed), tray)


def test_sevens_marks_where_the_next_cards_go():
    match = play_on(new_match("sevens", seed=1), "normal", most=1)
    cells = describe(match.view(0), Draft()).zones[0].spots
    marked = {render(cell.badge) for cell in cells if cell.badge}
    assert marked == {"6♠", "8♠", "7♥", "7♣", "7♦"}


@pytest.mark.parametrize("game", ["liars-dice", "pai-gow", "german-bridge"])
def test_enlarged_text_leaves_a_full_table_room_for_its_picker(tables, game):
    preferences = replace(AT_ONCE, text_size=200)
    layout = tables.open(new_match(game, 8, seed=1), preferences, frozen=True).scene.snapshot.layout
    assert layout.picker.width() >= 380
    assert not any(plate.intersects(layout.picker) for plate in layout.plates.values())


def test_a_thick_hidden_hand_draws_fewer_backs(tables):
    page = tables.open(new_match("liar", 3, seed=1), frozen=True)
    backs = [item for item in page.scene.pieces.items.values() if item.zone == "hand:1"]
    assert len(backs) >= 17 and 8 <= sum(item.isVisible() for item in backs) <= 10


def test_selecting_a_card_puts_no_other_button_where_pass_was(tables):
    match = new_match("liar", 3, seed=1)
    while not (match.to_act == (0,) and match.round.open_claim):
        play_on(match, "normal", most=1)
    page = tables.open(match, frozen=True)
    before = [each.text() for each in page.controls.buttons]
    page.interaction.toggle(next(p for p in page.scene.pieces.items if p.zone == "hand:0"))
    after = [each.text() for each in page.controls.buttons]
    assert before[:-1] == after[:-1] == ["Sort", "Challenge!", "Pass"]


@pytest.mark.parametrize("game", ["ninety-nine", "concentration", "casino"])
def test_the_players_winnings_lie_by_their_plate_where_the_hand_leaves_room(tables, game):
    snapshot = tables.open(new_match(game, 4, seed=1), frozen=True).scene.snapshot
    (won,) = (zone for zone in snapshot.table.zones if (zone.place, zone.seat) == (Place.SIDE, 0))
    assert 0 < snapshot.layout.slots[won.id].rect.left() - snapshot.layout.plates[0].right() < 20


@pytest.mark.parametrize("game", ["honeymoon-bridge", "three-hand-bridge", "hearts"])
def test_the_cards_of_a_trick_touch_neither_one_another_nor_the_rail(game):
    players = new_match(game).view(0).round.players
    played = tuple(Spot(card(f"{seat + 2}S"), seat=seat) for seat in range(players))
    trick = Zone("trick", Style.TRICK, played)
    slot = Planner(Table((trick,)), players, 0, SMALLEST_TABLE, 1).plan().slots["trick"]
    outlines = [
        QTransform()
        .translate(berth.centre.x(), berth.centre.y())
        .rotate(berth.angle)
        .map(QPolygonF(QRectF(-0.5 * berth.unit, -0.7 * berth.unit, berth.unit, 1.4 * berth.unit)))
        for berth in arrange(trick, slot, range(players), range(players))
    ]
    assert not any(one.intersects(other) for one, other in combinations(outlines, 2))
    assert all(outline.boundingRect().top() > 2 * RAIL for outline in outlines)


def test_a_click_on_a_tien_gow_ladder_opens_the_whole_chart(tables):
    match = play_on(new_match("tien-gow", seed=1), "normal", most=1)
    while match.to_act != (0,) or not describe(match.view(0), Draft()).zone("civil"):
        play_on(match, "normal", most=1)
    page = tables.open(match, frozen=True)
    buttons = [(each.text(), each.x()) for each in page.controls.buttons]
    assert "Ranks" in dict(buttons)
    Driver(page).click(page.scene.rect_of(Target("civil")).center())
    assert page.scene.snapshot.table.zone("chart")
    assert [(each.text(), each.x()) for each in page.controls.buttons] == buttons
