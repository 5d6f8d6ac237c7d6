"""The page of ranks, and the word of them as a match ends."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.progress.standing import ranks
from tablegui.storage.files import read_json
from tablegui.storage.session import Session, Setup
from tablegui.ui.pages.company.card import Card
from tests.standing_support import LADDER, LOST, WON, keep
from tests.support import play_on

GAME = find_game("liars-dice")


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr(ranks, "ladder_of", lambda game: LADDER)
    return launch()


def win(app, matches):
    for when in range(1, matches + 1):
        keep(app.folder.path, when, *[WON] * 4, game=GAME.id)


def open_page(app, qtbot):
    app.window.commands.standing.trigger()
    page = app.navigator.currentWidget()
    qtbot.waitUntil(lambda: not page.reading)
    return page


def finish_a_match(app, qtbot, aided=False):
    """Returns its ceremony, once the history has answered."""
    match = play_on(new_match(GAME.id, 4, {"rounds": 1}, seed=2), "normal")
    last = match.turns()[-1]
    match.rewind(match.move_count - 1)
    app.table.frozen = True
    app.sit(Session(match, usual_seats(["normal"] * 4), aided))
    app.table.director.play(*last)
    app.table.settle()
    app.table.endings.go_on()
    qtbot.waitUntil(lambda: bool(aided or app.sessions.current.edges))
    answered = []
    app.history_reader.ask(app.table, lambda history: None, answered.append)
    qtbot.waitUntil(lambda: bool(answered))
    app.table.scene.motion.finish()
    return app.table.result_panel


def test_with_no_history_the_page_says_how_to_begin_and_leads_to_a_table(app, qtbot):
    page = open_page(app, qtbot)
    detail = page.detail
    assert detail.stairs.isVisible() and not detail.chart.isVisible()
    assert detail.stairs.rung is None and detail.rank.game.id == "big-two"
    assert "Finish a match" in detail.meaning.text() and not detail.accept.isVisible()
    page.games.choose("poker-dice")
    assert "all luck" in detail.meaning.text()
    page.games.choose("fishing")
    detail.play_button.click()
    assert app.navigator.at_table and app.navigator.game.id == "fishing"


def test_the_page_shows_each_title_and_moves_the_player_up_in_one_click(app, qtbot):
    keep(app.folder.path, 1, LOST)
    win(app, 12)
    app.settings.set_setup(GAME, Setup(("easy",) * 3, {"rounds": 3}, {1: "bao"}))
    page = open_page(app, qtbot)
    detail = page.detail
    assert detail.heading.text() == "Liar's Dice · Legend"
    assert detail.chart.isVisible() and not detail.stairs.isVisible()
    assert "Legend now" in detail.chart.accessibleName()
    assert detail.accept.text() == "Move up to Hard"
    detail.accept.click()
    assert app.settings.setup(GAME) == Setup(("hard",) * 3, {"rounds": 3}, {1: "bao"})
    assert "against Hard" in detail.advice.text() and not detail.accept.isVisible()
    QTest.keyClick(page.games, Qt.Key.Key_Down)
    assert detail.heading.text() == "Big Two · Beginner (provisional)"
    assert detail.stairs.isVisible() and detail.stairs.rung == 0
    QTest.keyClick(page.games, Qt.Key.Key_Up)
    assert not detail.advice.isVisible() and not detail.accept.isVisible()


def test_large_text_folds_the_list_and_a_new_language_is_followed(app, qtbot):
    win(app, 12)
    page = open_page(app, qtbot)
    app.appearance.change(text_size=200, language="zh_TW")
    assert page.detail.accept.text() == "對手換成高手"
    assert page.folded.isVisible() and not page.games.isVisible()
    page.folded.setCurrentIndex(page.folded.findData("big-two"))
    assert page.detail.heading.text() == "大老二 · 還沒有段位"


def test_each_regular_has_their_record(app, qtbot):
    for when, scores in enumerate([WON, LOST, WON], start=1):
        keep(app.folder.path, when, scores, regulars=[None, "grandma", "bao", "mei"])
    page = open_page(app, qtbot)
    page.tabs.buttons[False].click()
    assert app.window.focusWidget() is page.tabs.buttons[False]
    grandma, uncle = (page.rivals.item(row).text() for row in range(2))
    assert "Grandma: played 3, you ahead in 2, behind in 1" in grandma and "no matches" in uncle
    assert app.picture()
    page.rivals.cells[0].act()
    assert app.window.findChild(Card).accessibleName() == "Grandma"


def test_the_first_match_on_ones_own_brings_a_title_and_an_aided_one_nothing(app, qtbot):
    assert finish_a_match(app, qtbot, aided=True).news is None
    ceremony = finish_a_match(app, qtbot)
    news = ceremony.news
    assert news.isVisible() and news.words.text().startswith("Your first title")
    assert news.geometry().top() >= ceremony.podium.bottom()
    assert news.geometry().bottom() < ceremony.buttons[0].parentWidget().y()


def test_a_ranked_match_is_kept_with_its_edges_and_an_aided_one_without(app, qtbot):
    finish_a_match(app, qtbot, aided=True)
    finish_a_match(app, qtbot)
    app.folder.flush()
    tables = [read_json(path)["table"] for path in (app.folder.path / "history").iterdir()]
    assert {each["aided"]: len(each.get("edges", ())) for each in tables} == {True: 0, False: 1}
    assert all("luck" in each for each in tables)


def test_a_match_that_is_weighed_too_late_leaves_the_next_one_on_its_shelf(app, qtbot):
    ended = Session(
        play_on(new_match(GAME.id, 4, {"rounds": 1}), "normal"), usual_seats(["easy"] * 4)
    )
    app.table.frozen = True
    app.sit(ended)
    app.standing.ask_what_changed(app.table, ended, pytest.fail)
    app.sit(following := Setup.usual(GAME).deal(GAME))
    answered = []
    app.sessions.thinker.ask(int, (), answered.append, int, 10)
    qtbot.waitUntil(lambda: bool(answered))
    assert app.sessions.current is following and not ended.edges


def test_the_end_of_a_match_offers_a_level_and_play_again_takes_it(app, qtbot):
    win(app, 4)
    finish_a_match(app, qtbot)
    # A ceremony is made anew for each size.
    app.table.endings.refit()
    ceremony = app.table.result_panel
    offer = ceremony.news.button
    assert offer.text() == "Move up to Hard" and offer in ceremony.tab_stops
    offer.setFocus()
    QTest.keyClick(offer, Qt.Key.Key_Return)
    assert "against Hard" in ceremony.news.words.text() and not offer.isVisible()
    assert set(app.settings.setup(GAME).levels) == {"hard"}
    ceremony.buttons[-1].click()
    assert app.sessions.current.levels[1:] == ("hard",) * 3


def test_an_offer_that_was_passed_over_is_not_made_again(app, qtbot):
    win(app, 4)
    assert finish_a_match(app, qtbot).news.button
    news = finish_a_match(app, qtbot).news
    assert not (news and news.button)
    assert open_page(app, qtbot).detail.accept.isVisible()


def test_the_window_never_loads_the_rating_library_itself():
    imports = "import sys, tablegui.ui.pages.standing.host, tablegui.ui.pages.standing.page"
    check = f"{imports}; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
