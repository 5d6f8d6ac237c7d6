"""How a hand ends: the points' flight, the ribbon and the sheet."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QLabel

from tablegui.core.events import Moment
from tablegui.core.messages import verbatim
from tablegui.core.moments import Deed, Highlight
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.endings import Phase
from tablegui.ui.session.guided_hand import GuidedHand
from tablegui.ui.table.result.flight import shares
from tablegui.ui.table.result.sheet import Detail, Sheet
from tablegui.ui.table.result.summing import Unit, payments
from tests.support import every_game
from tests.ui.ending_support import at_the_result, before_the_end, wound
from tests.ui.table_support import AT_ONCE


@pytest.mark.parametrize(
    ("scores", "paid"),
    [
        ((-6, -2, 15, -7), [(0, 2, 6), (1, 2, 2), (3, 2, 7)]),
        ((50, 70, 0, -120), [(3, 0, 50), (3, 1, 70)]),
        ((5, -6, 0), [(1, None, 6), (None, 0, 5)]),
        ((0, 0), []),
    ],
)
def test_points_go_from_payer_to_winner_or_by_way_of_the_middle(scores, paid):
    assert payments(scores) == paid


def test_a_banker_takes_in_the_losses_and_then_pays_the_gains():
    assert payments((50, -30, 0, -20), banker=3) == [(1, 3, 30), (3, 0, 50)]


def test_tokens_are_few_and_add_up():
    assert shares(3, Unit.CUPS) == [1, 1, 1]
    assert shares(30, Unit.CHIPS) == [10, 10, 10]
    assert shares(23, Unit.POINTS) == [4, 4, 3, 3, 3, 3, 3]


def test_the_totals_tick_up_as_the_points_land(tables):
    page, last = before_the_end(tables, new_match("run-fast", seed=1), Preferences())
    held, hold = [], page.scene.plates.hold_scores
    page.scene.plates.hold_scores = lambda scores: (held.append(scores), hold(scores))
    with wound(page) as clock:
        page.director.play(*last)
        clock.wind(20_000, until=lambda: page.result_panel)
        assert held[-1] == (0, 0, 0, 0)
        clock.wind(3000)
    scores = page.view.scores
    winner = scores.index(max(scores))
    ticks = [each[winner] for each in held if each]
    assert ticks == sorted(ticks) and len(set(ticks)) > 3
    assert held[-2:] == [scores, None]


@pytest.mark.parametrize("interruption", [None, "skip", "resize"])
def test_a_sheet_made_during_the_pause_is_the_one_that_would_be_made_at_once(tables, interruption):
    page, last = before_the_end(tables, new_match("big-two", seed=1), Preferences())
    with wound(page) as clock:
        page.director.play(*last)
        clock.wind(20_000, until=lambda: page.findChild(Sheet))
        assert page.findChild(Sheet).isHidden() and page.scene.snapshot.layout.sheet.isEmpty()
        if interruption == "skip":
            page.director.skip()
        elif interruption == "resize":
            page.resize(page.width() + 200, page.height() + 100)
        clock.wind(5000)
        assert page.findChildren(Sheet) == [page.result_panel]
        place = page.result_panel.geometry()
        page.endings.refit()
        assert page.result_panel.geometry() == place


def test_an_undo_during_the_pause_leaves_no_sheet(tables):
    page, last = before_the_end(tables, new_match("big-two", seed=1), Preferences())
    with wound(page) as clock:
        page.director.play(*last)
        clock.wind(20_000, until=lambda: page.findChild(Sheet))
        page.undo()
        clock.wind(5000)
    assert not page.findChildren(Sheet)


@pytest.mark.parametrize("then", ["sheet", "undo", "resize"])
def test_a_caption_makes_way_for_the_sheet_and_goes_with_its_table(tables, then):
    page, last = before_the_end(tables, new_match("big-two", seed=1))
    captions = page.scene.stagehand.captions
    page.interaction.redraw([Moment(Highlight(Deed.BOMB, verbatim("Bang")), 1)])
    assert captions.lines
    if then == "sheet":
        page.director.play(*last)
    elif then == "undo":
        page.undo()
    else:
        page.resize(page.width() + 200, page.height())
    page.settle()
    assert bool(captions.lines) == (then == "sheet")
    assert not captions.area.intersects(page.scene.snapshot.layout.sheet)


@every_game
def test_the_sum_covers_no_piece_and_no_plate(game, tables):
    assert_the_sum_covers_nothing(tables, game, 100)


@pytest.mark.parametrize("game", ["chinese-poker", "pai-gow", "liars-dice", "sic-bo"])
def test_nor_does_it_at_the_most_crowded_tables_with_the_largest_text(game, tables):
    assert_the_sum_covers_nothing(tables, find_game(game), 200)


def assert_the_sum_covers_nothing(tables, game, text_size):
    preferences = replace(AT_ONCE, text_size=text_size)
    page = at_the_result(tables, new_match(game.id, game.seats[-1], seed=2), preferences)
    panel, scene = page.result_panel, page.scene
    covered = QRectF(panel.geometry()).adjusted(2, 2, -2, -2)
    shown = [item for item in scene.pieces.items.values() if item.isVisible()]
    assert not [item.piece for item in shown if item.rect().intersects(covered)]
    plates = map(scene.look.pixels, scene.snapshot.layout.plates.values())
    assert not any(map(covered.intersects, plates))
    assert page.rect().contains(panel.geometry())
    if page.endings.phase is Phase.SHEET:
        assert all(each.width() >= each.sizeHint().width() for each in panel.buttons)
        assert text_size > 100 or len(panel.rows) == game.seats[-1]


@pytest.mark.parametrize(
    ("game", "heading", "luck"), [("fishing", "Score", "good"), ("hearts", "Penalty", "bad")]
)
def test_a_penalty_is_called_and_coloured_as_one(tables, game, heading, luck):
    sheet = at_the_result(tables, new_match(game, seed=1)).result_panel
    assert sheet.detail is Detail.FULL and sheet.findChild(QLabel, "unit").text() == heading
    for label in sheet.findChildren(QLabel, "points"):
        assert label.property("luck") == ("none" if label.text() == "0" else luck)


def test_a_drinking_game_counts_in_cups(tables):
    # Seven 2s score nothing, which costs a cup.
    match = new_match("three-fifty", 2, dice=[2] * 7 + [1] * 37)
    assert "You: 1 cup of tea" in at_the_result(tables, match).result_panel.accessibleDescription()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_short_round_goes_on_by_itself_once_it_can_have_been_read(tables, reduced_motion):
    preferences = Preferences(reduced_motion=reduced_motion)
    page = at_the_result(tables, new_match("sibala-3", 2, seed=1), preferences)
    with wound(page) as clock:
        page.director.frozen = False
        page.endings.time_the_reading()
        clock.wind(1500)
        assert page.endings.phase is Phase.RIBBON
        page.hide()
        clock.wind(9000)
        assert page.endings.phase is Phase.RIBBON
        page.show()
        clock.wind(3000)
    assert page.view.round.start.number == 1 and page.result_panel is None


@pytest.mark.parametrize("by", ["click", "key"])
def test_a_hurried_ribbon_lingers_out_of_the_way(tables, by):
    page = at_the_result(tables, new_match("sibala-3", 2, seed=1))
    ribbon = page.result_panel
    if by == "click":
        Driver(page).click(QPointF(page.width() - 30, page.height() / 2))
    else:
        Driver(page).key(Qt.Key.Key_Return)
    page.settle()
    assert page.view.round.start.number == 1 and ribbon.isVisible()
    layout = page.scene.snapshot.layout
    needed = [layout.bar, *layout.plates.values(), *(slot.rect for slot in layout.slots.values())]
    assert not any(page.scene.look.units(QRectF(ribbon.geometry())).intersects(r) for r in needed)


def test_a_guided_short_round_waits_for_the_player(tables):
    page = tables.open(new_match("sibala-3", 2, seed=1), frozen=True)
    guide = GuidedHand(find_game("sibala-3"), 0, print, print)
    page.open(guide, fresh=False)
    match = guide.session.match
    while not match.results:
        page.director.play(match.to_act[0], "throw")
    page.settle()
    with wound(page) as clock:
        page.director.frozen = False
        page.endings.time_the_reading()
        clock.wind(20_000)
    assert page.endings.phase is Phase.SHEET


def test_a_sheet_waits_unless_the_seat_is_being_played_for_the_player(tables):
    page = at_the_result(tables, new_match("hearts", seed=1))
    with wound(page) as clock:
        page.director.frozen = False
        page.endings.time_the_reading()
        clock.wind(20_000)
        assert page.endings.phase is Phase.SHEET
        page.director.stand_in.set_autoplay(True)
        clock.wind(1000)
    assert page.view.round.start.number == 1 and page.scene.snapshot.layout.sheet.isEmpty()
