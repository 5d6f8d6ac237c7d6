"""What made the card tables hard to read, at their smallest and most crowded."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from tablegui.core.events import Moment
from tablegui.core.language import render
from tablegui.core.messages import verbatim
from tablegui.core.moments import Deed, Highlight
from tablegui.core.pieces import DECK
from tablegui.core.table import Spot, Style, Zone
from tablegui.games.matches import new_match
from tablegui.ui.style.languages import body_font
from tablegui.ui.table.layout.arrange import arrange
from tablegui.ui.table.layout.places import Slot
from tablegui.ui.table.layout.plate_shapes import parts_of
from tablegui.ui.table.layout.sizes import CARD_HEIGHT
from tablegui.ui.table.result.ceremony.honours import match_honours
from tablegui.ui.table.result.score_lines import ScoreLines
from tablegui.ui.table.result.sheet import Detail
from tablegui.ui.table.scene.lettering import plate_lettering
from tests.support import play_on
from tests.ui.ending_support import at_the_result

NAMES = ("You", "Grandma", "Uncle", "Mei")
FACES = ("player", "grandma", "uncle", "mei")


def titles(view):
    honours = match_honours(view, NAMES, FACES)
    return [render(honours.title_of(each)) for each in honours.finishers]


def test_english_quotation_marks_are_narrower_than_a_letter(qapp):
    metrics = QFontMetricsF(body_font(40))
    assert all(metrics.horizontalAdvance(mark) < metrics.horizontalAdvance("M") for mark in "“”’")


def test_those_who_were_knocked_out_have_no_places(qapp):
    match = play_on(new_match("ninety-nine", 4, {"tokens": 1}, seed=1), "easy", rounds=3)
    assert titles(match.view(0)) == ["Champion", "Out", "Out", "Out"]


def test_a_shared_place_says_so(qapp):
    view = replace(new_match("big-two", seed=1).view(0), scores=(9, -2, -2, -5), winners=(0,))
    assert titles(view) == ["Champion", "Joint No. 2", "Joint No. 2", "No. 4"]


def test_the_ceremony_does_not_name_its_winner_twice(qapp):
    view = play_on(new_match("pick-red", 4, {"hands": 1}, seed=1), "easy").view(0)
    assert render(view.round.result.headline).endswith("won the hand")
    assert match_honours(view, NAMES, FACES).finish == ""


def test_chinese_poker_for_four_itemises_the_players_score_beside_whole_names(tables):
    sheet = at_the_result(tables, new_match("chinese-poker", 4, seed=2)).result_panel
    assert sheet.detail is Detail.BRIEF
    assert all(name.width() >= name.sizeHint().width() for name in sheet.rows)


@pytest.mark.parametrize("game", ["bluff", "liar"])
def test_a_full_table_of_bluffers_has_room_for_the_whole_sum(tables, game):
    assert at_the_result(tables, new_match(game, 8, seed=2)).result_panel.detail is Detail.FULL


def test_an_item_too_wide_for_its_row_breaks_between_words(qapp):
    lines = ScoreLines([verbatim("one two three four five"), verbatim("six")], (), False)
    lines.setFont(body_font(14))
    document = lines.document(70)
    block = document.firstBlock()
    starts = [block.layout().lineAt(n).textStart() for n in range(1, block.layout().lineCount())]
    assert document.idealWidth() <= 70
    assert starts and all(block.text()[start - 1] == " " for start in starts)


def test_a_plate_cuts_no_word_to_make_room_for_a_long_score(launch):
    launch()
    plate = QRectF(0, 0, 168, 68)
    words = plate_lettering("Grandma", "−130", "Won 3, needs 5", parts_of(plate, plate, 1), 1)
    assert all(each.whole for each in words)


def test_melds_grow_a_little_smaller_rather_than_lie_on_one_another():
    cards = iter(DECK)
    spots = tuple(
        Spot(next(cards), gap=not place, tucked=place > 0)
        for length in (5, 7, 4, 3, 3, 5)
        for place in range(length)
    )
    zone = Zone("melds", Style.FAN, spots, lines=2.25, step=0.85)
    slot = Slot(QRectF(0, 0, 480, 225), 69, QRectF())
    berths = arrange(zone, slot, range(len(spots)), [0])
    lines = {berth.centre.y() for berth in berths}
    assert all(abs(a - b) >= berths[0].unit * CARD_HEIGHT for a, b in combinations(lines, 2))
    assert len(lines) > 1 and berths[0].unit >= 0.75 * slot.unit


def test_a_caption_is_not_shown_twice_over(tables):
    page = tables.open(new_match("big-two", seed=1), frozen=True)
    for _ in range(3):
        page.interaction.redraw([Moment(Highlight(Deed.STRIKE, verbatim("Bang")), 1, (2,))])
    assert len(page.scene.stagehand.captions.lines) == 1
