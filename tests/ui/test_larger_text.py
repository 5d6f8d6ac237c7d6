"""Larger text makes words larger, and never makes a piece or a label smaller."""

import os
from dataclasses import replace
from functools import partial
from itertools import product

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmapCache
from PySide6.QtWidgets import QLabel

from tablegui.company.seats import usual_seats
from tablegui.core.gestures import describe
from tablegui.core.table import Draft, Plate
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.games.mechanics.tile_chart import CHART
from tablegui.storage.session import Setup
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.pages.review.page import ReviewPage
from tablegui.ui.style import languages
from tablegui.ui.style.names import seat_names
from tablegui.ui.style.text import translate
from tablegui.ui.table.input.button_rows import IN_PICKER, Legend, lay_bar, lay_row, picker_room
from tablegui.ui.table.layout.measures import zoom_for
from tablegui.ui.table.layout.planner import Planner
from tablegui.ui.table.props.art import CARD_WIDTH
from tablegui.ui.table.props.catalogue import art_for
from tablegui.ui.table.scene.lettering import caption_of, plate_lettering
from tablegui.ui.table.scene.status import status_lettering
from tests.support import every_game, play_on
from tests.ui.layout_support import SMALLEST, USUAL, laid_out, mid_hand
from tests.ui.table_support import AT_ONCE


@pytest.fixture
def speak(qapp):
    yield languages.speak
    languages.speak("en")


def piece_sizes(snapshot):
    slots = snapshot.layout.slots
    return [
        (slots[zone.id].rect, slots[zone.id].unit, snapshot.berths(zone))
        for zone in snapshot.table.zones
        if not zone.prop
    ]


@pytest.fixture
def printed_on(monkeypatch, qapp):
    """Paints a table's props, and gives each word that was written with its height in pixels."""
    written = []

    def note(painter, _box, _flags, text):
        written.append((text, painter.font().pixelSize() * painter.deviceTransform().m22()))

    def paint(snapshot, zone, painter, _whole):
        rect = QRectF(0, 0, zone.span * CARD_WIDTH, zone.lines * CARD_WIDTH)
        seats, look = len(snapshot.layout.plates), snapshot.look
        scale = snapshot.layout.slots[zone.id].unit / CARD_WIDTH * look.zoom
        painter.scale(scale, scale)
        names, portraits = ["阿嬤"] * seats, ["mei"] * seats
        art = art_for(zone.prop)(zone.prop, None, rect, names, portraits, look.preferences)
        art.paint(painter, 1)

    def printed_on(snapshot):
        written.clear()
        QPixmapCache.clear()
        for zone in snapshot.table.zones:
            if zone.prop:
                painted(QSize(1, 1), 1, partial(paint, snapshot, zone))
        return list(written)

    monkeypatch.setattr(QPainter, "drawText", note)
    yield printed_on
    QPixmapCache.clear()


def word_sizes(snapshot):
    table, layout, text = snapshot.table, snapshot.layout, snapshot.look.text
    names = seat_names(usual_seats(("normal",) * len(layout.plates)), "")
    snapshot = replace(snapshot, names=names)

    def said(message):
        return translate(message, names) if message else ""

    def legends(row):
        actions = [each for each in table.actions if each.row == row and (each.label or each.icon)]
        return [Legend(said(each.label), bool(each.icon)) for each in actions]

    bar = lay_bar(legends(0), said(table.prompt), layout.bar, layout.middle.center().x(), text)
    sizes = {"buttons": bar.buttons.lettering, "prompt": bar.prompt_lettering}
    sizes["status"] = status_lettering(snapshot)[0].size
    for row in {action.row for action in table.actions} - {0}:
        sizes["picker", row] = lay_row(legends(row), picker_room(layout, row), text, IN_PICKER)[1]
    for zone in table.zones:
        if said(zone.label):
            sizes["caption", zone.id] = caption_of(snapshot, zone).size
    for seat, parts in layout.plate_parts.items():
        score, fact = str(snapshot.view.scores[seat]), said(table.plates.get(seat, Plate()).fact)
        words = plate_lettering(names[seat], score, fact, parts, text)
        sizes |= {(kind, seat): each.size for kind, each in words._asdict().items() if each.text}
    return sizes


@every_game
def test_no_piece_or_label_shrinks_and_the_main_words_grow(game, speak):
    seats = {game.seats[0], game.seats[-1]}
    tables = [
        [laid_out(game, players, size, text_size) for text_size in (100, 150, 200)]
        for players, size in product(seats, (SMALLEST, USUAL))
    ]
    for usual, *enlarged in tables:
        assert all(piece_sizes(each) == piece_sizes(usual) for each in enlarged)
    for language in ("en", "zh_TW"):
        speak(language)
        for snapshots in tables:
            usual, larger, largest = map(word_sizes, snapshots)
            assert not [key for key in usual if min(larger[key], largest[key]) < usual[key]]
            if language == "zh_TW":
                on_plates = product(("name", "score"), snapshots[0].layout.plates)
                for key in ("status", "buttons", *on_plates):
                    assert largest[key] >= 1.25 * usual[key], key


@every_game
def test_props_grow_over_bare_felt_only(game):
    for players, size in product({game.seats[0], game.seats[-1]}, (SMALLEST, USUAL)):
        if not any(zone.prop for zone in mid_hand(game.id, players)[1].zones):
            continue
        usual, largest = (laid_out(game, players, size, text) for text in (100, 200))
        before, layout = usual.layout.slots, largest.layout
        for name, slot in layout.slots.items():
            assert slot.unit >= before[name].unit
            if slot.unit > before[name].unit:
                others = [each.rect for each in layout.slots.values() if each is not slot]
                others += [layout.bar, layout.picker, *layout.plates.values()]
                assert not any(map(slot.rect.adjusted(1, 1, -1, -1).intersects, others)), name


@every_game
def test_no_word_on_a_prop_shrinks(game, speak, printed_on):
    if not any(zone.prop for zone in mid_hand(game.id, game.seats[-1])[1].zones):
        return
    for language, size in (("en", SMALLEST), ("zh_TW", USUAL)):
        speak(language)
        usual, largest = (printed_on(laid_out(game, game.seats[-1], size, t)) for t in (100, 200))
        for (word, before), (_, after) in zip(usual, largest, strict=True):
            assert after >= before, word


@pytest.mark.parametrize(
    ("game", "word", "growth"),
    [("sic-bo", "×150", 1.35), ("tien-gow", "11", 1.45), ("sibala-4", "豹子", 1.2)],
)
def test_words_on_props_grow_and_keep_up_with_the_buttons(game, word, growth, speak, printed_on):
    speak("zh_TW")
    usual, largest = (laid_out(find_game(game), 4, USUAL, text) for text in (100, 200))
    before, after = (dict(printed_on(each))[word] for each in (usual, largest))
    assert after >= growth * before
    assert word_sizes(largest)["buttons"] * largest.look.zoom <= 1.4 * after


def test_an_opened_chart_grows_over_the_far_seat_and_not_over_the_player():
    view, _ = mid_hand("tien-gow", 4)
    table = describe(view, Draft().set(**{CHART: True}))
    (chart,) = (zone.id for zone in table.zones if zone.prop)
    usual, largest = (Planner(table, 4, 0, USUAL / zoom_for(USUAL), t).plan() for t in (1, 2))
    slot = largest.slots[chart]
    assert slot.unit >= 1.3 * usual.slots[chart].unit and slot.rect.bottom() <= largest.bar.top()
    assert [seat for seat, plate in largest.plates.items() if plate.intersects(slot.rect)] == [2]


@pytest.mark.parametrize("panel", ["settings", "keys", "about"])
def test_the_largest_text_wraps_within_a_panel_beside_the_table(launch, panel):
    app, game = launch(), find_game("big-two")
    app.appearance.change(text_size=200)
    app.set_up(game)
    app.window.drawer.open(panel)
    app.picture()
    area = app.window.drawer.panel(panel)
    assert area.widget().width() <= area.viewport().width() < 340
    for label in filter(QLabel.isVisible, area.findChildren(QLabel)):
        words = [word for word in label.text().split() if os.sep not in word]
        widths = map(label.fontMetrics().horizontalAdvance, words)
        assert max(widths, default=0) <= label.width(), label.text()


@pytest.mark.parametrize("panel", ["", "log", "scores", "settings"])
def test_the_window_takes_no_more_of_the_table_and_the_bar_keeps_its_words(launch, panel):
    app, game = launch("zh_TW"), find_game("big-two")
    app.sit(Setup.usual(game).deal(game, 1))
    if panel:
        app.window.drawer.open(panel)

    def seen():
        app.picture()
        tool = app.window.bar._tools[-1]
        return app.table.size(), tool.toolButtonStyle(), tool.font().pixelSize()

    *usual, lettering = seen()
    app.appearance.change(text_size=200)
    *enlarged, larger = seen()
    assert enlarged == usual and larger > lettering


@pytest.mark.parametrize("game", ["big-two", "chinese-poker", "rummy"])
def test_the_pieces_beside_a_sum_keep_their_size(tables, game):
    def ending(text_size):
        match = play_on(new_match(game, seed=4), "normal", rounds=1)
        *earlier, last = match.turns()
        match.rewind(len(earlier))
        page = tables.open(match, replace(AT_ONCE, text_size=text_size), frozen=True)
        page.director.play(*last)
        page.settle()
        layout = page.scene.snapshot.layout
        assert not layout.sheet.isEmpty()
        slots = [layout.slots[zone.id] for zone in page.interaction.table.zones if not zone.prop]
        return [(slot.unit, slot.rect.size()) for slot in slots]

    assert ending(200) == ending(100)


def test_the_reviews_strip_takes_no_more_of_the_table(launch):
    app, game = launch("zh_TW"), find_game("sibala-3")
    session = Setup.usual(game).deal(game, 1)
    play_on(session.match, "normal", rounds=1)
    app.sit(session)
    app.review()
    page = app.window.findChild(ReviewPage)

    def seen():
        app.picture()
        return page.stage.size(), page.comment.font().pixelSize()

    usual, lettering = seen()
    app.appearance.change(text_size=200)
    enlarged, larger = seen()
    assert enlarged == usual and larger >= 1.4 * lettering


def test_the_bar_goes_back_to_its_usual_size_with_the_text(launch):
    app = launch()
    app.set_up(find_game("casino"))
    sizes = []
    for text_size in (100, 150, 100):
        app.appearance.change(text_size=text_size)
        sizes.append(app.window.bar.menu_button.font().pixelSize())
    assert sizes[0] == sizes[2] < sizes[1]
