"""The ceremony that ends a match."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer

from scripts.filming import Clock
from tablegui.company.expressions import Expression
from tablegui.core.messages import msg
from tablegui.core.table import plate_of
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.endings import Phase
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.result.ceremony.boards import BACKDROP, WORDS
from tablegui.ui.table.result.ceremony.honours import match_honours
from tablegui.ui.table.scene.look import Layer
from tests.support import play_on
from tests.ui.ending_support import at_the_result, before_the_end, wound
from tests.ui.table_support import AT_ONCE, assert_scene_equals_view

NAMES = ("You", "Grandma", "Uncle", "Mei")
FACES = ("player", "grandma", "uncle", "mei")


def honours(game, scores, winners):
    view = replace(new_match(game, len(scores), seed=1).view(0), scores=scores, winners=winners)
    return match_honours(view, NAMES[: len(scores)], FACES)


@pytest.mark.parametrize(
    ("game", "scores", "winners", "won", "headline", "places"),
    [
        ("big-two", (9, -2, 3, -10), (0,), True, "You won the match!", [1, 3, 2, 4]),
        ("hearts", (101, 20, 50, 50), (1,), False, "Grandma won the match", [4, 1, 2, 2]),
        ("sibala-3", (2, 2, 1), (0, 1), True, "shared the match", [1, 1, 3]),
        ("sibala-3", (1, 1), (0, 1), False, "The match is a draw", [1, 1]),
        ("sic-bo", (1250,), (0,), True, "You finished 250 up!", [1]),
        ("sic-bo", (400,), (0,), False, "You finished 600 down", [1]),
        ("sic-bo", (1000,), (0,), False, "You broke even", [1]),
    ],
)
def test_who_is_honoured(qapp, game, scores, winners, won, headline, places):
    made = honours(game, scores, winners)
    assert made.won == won and headline in made.headline
    assert [each.place for each in sorted(made.finishers)] == places
    own = next(each for each in made.finishers if each.seat == 0)
    assert (own.expression is Expression.LAUGHING) == won


def last_round(tables, preferences=None, wins=True, players=2):
    """A match of one round, on its ribbon. `page.chosen` notes the choices made."""
    high, low = [6, 6, 5], [6, 6, 2]
    throws = [high, *[low] * (players - 1)] if wins else [*[low] * (players - 1), high]
    dice = [face for throw in throws for face in throw]
    match = new_match("sibala-3", players, {"rounds": 1}, dice=dice)
    page = at_the_result(tables, match, preferences or Preferences())
    page.chosen = []
    page.mode.after_match = lambda: [
        Choice(msg(each), lambda each=each: page.chosen.append(each))
        for each in ("Lobby", "Play again")
    ]
    return page


def scenery(page):
    return [item for item in page.scene.items() if BACKDROP <= item.zValue() <= WORDS]


def middle_of(page, button):
    return button.mapTo(page, QRectF(button.rect()).center())


def test_a_won_match_is_red_and_a_lost_one_is_not(tables):
    colours = []
    for wins in (True, False):
        page = last_round(tables, AT_ONCE, wins)
        page.endings.go_on()
        page.settle()
        picture = page.grab().toImage()
        colours.append(picture.pixelColor(30, picture.height() // 2))
        assert page._sounds.heard[-1] == ("win" if wins else "lose")
    won, lost = colours
    assert won.red() > 3 * won.green() and lost.red() < 2 * lost.green()


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_repeated_play_key_neither_dismisses_nor_skips_it_but_tab_gets_through(tables, key):
    page = last_round(tables)
    driver = Driver(page)
    with wound(page) as clock:
        for press in range(50):
            driver.key(key)
            clock.wind(200)
            assert press > 10 or page.scene.motion.moving
        assert page.endings.phase is Phase.CEREMONY and not page.chosen
        driver.key(Qt.Key.Key_Tab)
        driver.key(key)
    assert page.chosen == ["Play again"]


def test_clicks_kept_up_on_a_button_do_nothing_until_they_pause(tables):
    page = last_round(tables)
    with wound(page) as clock:
        page.endings.go_on()
        spot = middle_of(page, page.result_panel.buttons[-1])
        for gap in (80, 700) * 12:
            clock.wind(gap)
            Driver(page).click(spot)
        assert not page.chosen
        clock.wind(2500)
        Driver(page).click(spot)
    assert page.chosen == ["Play again"]


def test_a_click_skips_the_show_and_a_button_then_answers_at_once(tables):
    page = last_round(tables)
    with wound(page) as clock:
        page.endings.go_on()
        clock.wind(900)
        Driver(page).click(QPointF(page.width() / 2, page.height() / 2))
        assert not page.scene.motion.moving and page.endings.phase is Phase.CEREMONY
        clock.wind(400)
        Driver(page).click(middle_of(page, page.result_panel.buttons[-2]))
    assert page.chosen == ["Lobby"]


def test_the_show_ends_and_leaves_no_timer_running(tables):
    clock = Clock()
    with clock.installed():
        page = last_round(tables)
        page.endings.go_on()
        clock.wind(30_000)
        assert not [timer for timer in page.findChildren(QTimer) if timer.isActive()]


def test_skipping_to_the_end_does_not_skip_the_ceremony(tables):
    deal = partial(new_match, "ninety-nine", 3, {"tokens": 1})
    out_first = (seed for seed in range(50) if play_on(deal(seed), "normal").results[0][0] < 0)
    match = deal(next(out_first))
    page, last = before_the_end(tables, match, Preferences(), rounds=9)
    assert page.director.player_out
    page.director.hurry()
    page.director.play(*last)
    page.settle()
    page.endings.go_on()
    assert page.scene.motion.remaining() > 1000 and page._sounds.heard[-1] == "lose"


def test_the_last_round_can_be_looked_at_again_and_nothing_is_left_behind(tables):
    page = last_round(tables, AT_ONCE)
    page.endings.go_on()
    assert scenery(page) and not page.scene.pieces.items
    page.result_panel.buttons[0].click()
    assert page.endings.phase is Phase.SHEET and not scenery(page)
    assert_scene_equals_view(page)
    page.result_panel.buttons[-1].click()
    assert page.endings.phase is Phase.CEREMONY and page._sounds.heard.count("win") == 1


def test_a_finished_match_reopens_on_its_ceremony_at_rest(tables):
    match = play_on(new_match("hearts", rules={"target": 1}, seed=1), "normal")
    page = tables.open(match, Preferences(), frozen=True)
    assert page.endings.phase is Phase.CEREMONY and not page.scene.motion.moving
    assert not {"win", "lose"} & set(page._sounds.heard)


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("text_size", [100, 200])
def test_buttons_are_whole_and_cover_no_face(tables, players, text_size):
    page = last_round(tables, replace(AT_ONCE, text_size=text_size), players=players)
    page.endings.go_on()
    page.settle()
    panel, scene = page.result_panel, page.scene
    faces = [face.adjusted(0, 0, 0, -face.height() / 10) for face in panel.faces.values()]
    assert len(panel.buttons) == 4 and len(panel.rows) == players
    assert all(each.width() >= each.sizeHint().width() for each in panel.buttons)
    for widget in (*panel.buttons, *panel.rows):
        rect = QRectF(widget.mapTo(page, QPointF()), widget.size())
        assert scene.sceneRect().contains(rect)
        assert not any(map(rect.intersects, faces))


def test_the_plates_give_way_to_the_podium_where_talk_then_comes_from(tables):
    page = last_round(tables, AT_ONCE, players=4)
    scene = page.scene
    plates = [scene.rect_of(plate_of(seat)).center() for seat in range(4)]
    page.endings.go_on()
    for plate in plates:
        assert scene.items(plate)[0].zValue() >= BACKDROP
    page.resize(page.width() + 100, page.height() + 40)
    page.settle()
    assert not scene.pieces.items
    for seat, face in page.result_panel.faces.items():
        scene.speech.clear()
        scene.speech.talk(scene.snapshot, seat, "Well played")
        bubble = next(item for item in scene.items() if item.zValue() == Layer.SPEECH)
        assert bubble.sceneBoundingRect().intersects(face.adjusted(0, -50, 0, 0))


def test_a_face_on_the_podium_answers_a_click_once_the_show_is_over(tables):
    page, chosen = last_round(tables), []
    page.interaction.seat_chosen.connect(chosen.append)
    with wound(page) as clock:
        page.endings.go_on()
        for wait, seats in ((900, []), (2500, [1])):
            clock.wind(wait)
            Driver(page).click(page.result_panel.faces[1].center())
            assert chosen == seats


def test_it_tells_how_the_last_round_went(tables):
    page = last_round(tables, AT_ONCE)
    headline = page.result_panel.accessibleName()
    page.endings.go_on()
    assert page.result_panel.honours.finish == f"Last round · {headline}"


def test_the_player_does_not_cheer_a_lost_match(qapp):
    second = honours("big-two", (3, 9, -2, -10), (1,)).finishers[1]
    assert (second.seat, second.expression) == (0, Expression.CALM)
