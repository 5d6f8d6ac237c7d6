"""The lobby as a guide: the next thing, the filters, the row to continue, and the kept place."""

import json
import re
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication

from tablegui.core.rulebook import rules_source
from tablegui.games.catalogue import GAMES, find_game
from tablegui.progress.daily import DailyDeals, today
from tablegui.progress.daily.deal import deal
from tablegui.progress.daily.results import Result, shelf_of
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS
from tablegui.storage.folder import Folder
from tablegui.storage.saves import Saves
from tablegui.storage.session import Setup, to_data
from tablegui.storage.settings import Settings
from tablegui.storage.stamps import Stamps
from tablegui.ui.pages.lobby import filters, offers
from tablegui.ui.pages.lobby.rail import Way
from tablegui.ui.style.text import translate

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton
DAY = date(2026, 2, 17)
FAMOUS = ("big-two", "pick-red", "chinese-poker", "sevens")
FAMOUS += ("heart-attack", "sibala-4", "bluff", "ninety-nine")
LEFT_WAITING = ("pluck", "red-black", "roulette", "dice-bomb", "fishing", "gift", "liar")


@pytest.fixture
def app(launch, qtbot):
    app = launch()
    app.window.resize(960, 540)
    with qtbot.waitActive(app.window):
        app.window.activateWindow()
    return app


@pytest.fixture
def press(app, qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(app.window.focusWidget(), key)
        return app.window.focusWidget()

    return press


def played(game_id, until):
    game = find_game(game_id)
    session = Setup.usual(game).deal(game, seed=1)
    match = session.match
    while not until(session):
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    return session


def leave_waiting(app, game_ids):
    for game_id in game_ids:
        app.saves.save(played(game_id, until=lambda session: session.begun))
    app.lobby.refresh()


def place_of(widget, page):
    return QRect(widget.mapTo(page, QPoint()), widget.size())


def in_sight(widget, page):
    return widget.isVisible() and page.rect().contains(place_of(widget, page))


def shown_ids(app):
    return [tile.game.id for tile in app.lobby.tiles]


def test_the_smallest_first_screen_has_the_next_thing_the_famous_games_and_every_way(app):
    lobby = app.lobby
    (invitation,) = lobby.board.top_row.cards
    assert invitation.accessibleName() == "Set off: Round the island"
    for waiting in ((), LEFT_WAITING):
        leave_waiting(app, waiting)
        assert tuple(tile.game.id for tile in lobby.tiles if in_sight(tile, lobby)) == FAMOUS
        assert all(in_sight(each, lobby) for each in (invitation, *lobby.rail.buttons.values()))
    assert set(shown_ids(app)) == {game.id for game in GAMES}


def test_each_way_and_the_invitation_trigger_their_command(app, press):
    triggered = []
    for way in Way:
        action = getattr(app.window.commands, way.value)
        action.triggered.disconnect()
        action.triggered.connect(lambda _=False, way=way: triggered.append(way))
    press(Key.Key_Return, Key.Key_Return, Key.Key_Left)
    for _ in Way:
        press(Key.Key_Return, Key.Key_Down)
    assert triggered == [Way.ISLAND, *Way]


def test_the_suggestion_moves_on_as_the_player_does(data_folder):
    settings = Settings(Folder(data_folder, print))
    journey, stamps = Journey(settings), Stamps(settings)

    def suggested(day=DAY):
        DailyDeals(settings).keep_result(day - timedelta(9), Result(0, False, "earlier"))
        return offers.suggestion(settings, day)

    assert suggested().leads_to is Way.ISLAND
    for game_id in STOPS[0].games:
        journey.record(game_id, met=True)
        stamps.earn(find_game(game_id))
    assert translate(suggested().line) == f"Next stop: {translate(STOPS[1].name)}"
    for game in GAMES[:-2]:
        stamps.earn(game)
    assert suggested().leads_to is Way.DAILY
    tomorrow = DAY + timedelta(1)
    for day in (DAY, tomorrow):
        DailyDeals(settings).keep_result(day, Result(0, False, "match"))
    assert suggested().leads_to is Way.ISLAND
    for game in GAMES:
        journey.record(game.id, met=True)
    assert {suggested().leads_to, suggested(tomorrow).leads_to} == set(GAMES[-2:])
    for game in GAMES:
        stamps.earn(game)
    assert suggested().leads_to is Way.NIGHT


def test_the_journeys_offer_follows_what_has_been_played(data_folder):
    settings = Settings(Folder(data_folder, print))

    def line():
        return translate(offers.suggestion(settings, DAY).line)

    assert line().startswith("New here?")
    Stamps(settings).earn(find_game("pick-red"))
    assert line().startswith("Meet the other games")
    Journey(settings).record("sibala-4", met=True)
    assert line() == "Keelung: 1 of 3 goals met"


def test_continue_goes_straight_to_the_latest_match_of_the_journey_or_todays_deal(app):
    app.table.frozen = True
    begun = [played(each, until=lambda session: session.begun) for each in ("fishing", "sevens")]
    for session in begun:
        app.saves.save(session, f"island-{session.match.game.id}")
    app.saves.save(todays := deal(today()), shelf_of(today()))
    app.window.resize(1366, 768)
    for way, session in ((Way.ISLAND, begun[-1]), (Way.DAILY, todays)):
        app.navigator.show_lobby()
        [card] = [each for each in app.lobby.board.top_row.cards if each.offer.leads_to is way]
        assert translate(session.match.game.name) in card.accessibleDescription()
        card.click()
        assert app.navigator.at_table and app.sessions.current.identity == session.identity


def test_what_was_just_left_waits_first_and_yesterdays_deal_not_at_all(data_folder):
    folder = Folder(data_folder, print)
    settings, saves = Settings(folder), Saves(folder)
    for shelf in (shelf_of(DAY), "island-sevens"):
        saves.save(played("sevens", until=lambda session: session.begun), shelf)
    latest, older = GAMES[:2]
    elsewhere = offers.under_way(settings, saves, night=True, day=DAY)

    def in_order(left):
        return [each.leads_to for each in offers.waiting([latest, older], elsewhere, left)]

    assert in_order(Way.HISTORY) == [latest, Way.NIGHT, Way.ISLAND, Way.DAILY, older]
    assert in_order(Way.ISLAND) == [Way.ISLAND, latest, Way.NIGHT, Way.DAILY, older]
    (tomorrows,) = offers.under_way(settings, saves, night=False, day=DAY + timedelta(1))
    assert tomorrows.leads_to is Way.ISLAND
    folder.close()


@pytest.mark.parametrize("text_size", [100, 200])
def test_however_many_wait_they_are_one_row_and_each_can_be_reached(app, text_size):
    app.appearance.change(text_size=text_size)
    QApplication.processEvents()
    leave_waiting(app, LEFT_WAITING)
    row, seen = app.lobby.board.top_row, set()
    assert row.cards[0].offer.leads_to.id == LEFT_WAITING[-1]
    for _ in LEFT_WAITING:
        places = [each.geometry() for each in row.buttons]
        assert all(in_sight(each, app.lobby) for each in row.buttons)
        assert len({place.top() for place in places}) == 1
        assert sum(one.intersects(other) for one in places for other in places) == len(places)
        assert len(row.cards) + row.more.count == len(LEFT_WAITING)
        seen |= {card.offer.leads_to.id for card in row.cards}
        row.more.click()
    assert seen == set(LEFT_WAITING)


def test_a_match_that_is_put_away_is_whole_in_the_history(app, qtbot, press, data_folder):
    leave_waiting(app, LEFT_WAITING[:3])
    row, game = app.lobby.board.top_row, find_game(LEFT_WAITING[1])
    rounds = to_data(app.saves.resume(game))["rounds"]
    corner = row.cards[1].put_away
    # A double click puts away one match, not two.
    qtbot.mouseDClick(app.window.windowHandle(), LEFT, pos=place_of(corner, app.window).center())
    assert [card.offer.leads_to.id for card in row.cards] == ["roulette", "pluck"]
    assert "kept in History" in app.lobby.aside.text() and in_sight(app.lobby.aside, app.lobby)
    page = history(app, qtbot)
    assert page.scope.game == game.id
    (kept,) = data_folder.glob("history/*")
    assert json.loads(kept.read_text())["rounds"] == rounds
    app.navigator.show_lobby()
    row.cards[0].setFocus()
    press(Key.Key_Tab, Key.Key_Space, Key.Key_Return)
    assert app.saves.unfinished() == [] and row.cards[0].offer.leads_to is Way.ISLAND
    assert app.window.focusWidget() is row.cards[0]


@pytest.mark.parametrize(
    ("chosen", "among", "not_among"),
    [
        (filters.QUICK, {"sibala-4", "heart-attack"}, {"hearts", "pick-red"}),
        (filters.EASY, {"old-maid", "pick-red"}, {"tien-gow", "big-two"}),
        (filters.DEEP, {"big-two", "tien-gow", "liars-dice"}, {"concentration", "pai-gow"}),
        (filters.CHILDREN, {"old-maid", "heart-attack"}, {"roulette", "sic-bo", "liars-dice"}),
    ],
)
def test_a_filter_admits_its_kind(chosen, among, not_among):
    admitted = {game.id for game in GAMES if chosen.admits(game)}
    assert among <= admitted and not not_among & admitted


def test_no_game_for_children_has_a_drink_or_a_bet():
    def is_for_adults(game):
        return re.search(r"\b(bet|drink|banker|stake)s?\b", rules_source(game, "en"), re.I)

    for game_id in ("roulette", "sic-bo", "sibala-4", "pai-gow"):
        assert is_for_adults(find_game(game_id)), game_id
    assert [game.id for game in GAMES if game.for_children and is_for_adults(game)] == []


def test_filters_work_by_keyboard_and_with_the_search(app, press, qtbot):
    chips, search = app.lobby.board.filters.chips, app.window.bar.search
    assert press(Key.Key_Down, Key.Key_Down, *[Key.Key_Right] * 3) is chips[filters.DEEP]
    press(Key.Key_Space)
    assert shown_ids(app)[0] == "big-two" and "old-maid" not in shown_ids(app)
    for character in "rummy":
        qtbot.keyClicks(app.window.focusWidget(), character)
    assert shown_ids(app) == ["rummy", "gin-rummy"]
    search.setText("old maid")
    assert shown_ids(app) == [] and "Choose All" in app.lobby.board.excuse.text()
    assert press(Key.Key_Down) is chips[filters.EVERY_GAME]
    press(Key.Key_Return)
    assert shown_ids(app) == ["old-maid"] and not app.lobby.board.excuse.isVisible()
    assert [each for each, chip in chips.items() if chip.isChecked()] == [filters.EVERY_GAME]


def test_tab_stops_once_at_everything_and_brings_it_into_sight(app, press):
    leave_waiting(app, LEFT_WAITING)
    lobby = app.lobby
    lobby.board.filters.chips[filters.DEEP].click()
    buttons = [*lobby.board.buttons, *lobby.rail.buttons.values()]
    due = {each for button in buttons for each in (button, *button.corners)}
    stops = [press(Key.Key_Down)]
    while len(stops) < len(due):
        stops.append(stop := press(Key.Key_Tab))
        assert (stop.accessibleName() or stop.text()) and in_sight(stop, lobby)
    assert set(stops) == due


@pytest.mark.parametrize("chosen", [filters.EVERY_GAME, filters.QUICK], ids=["all", "quick"])
def test_the_lobby_keeps_its_place_through_a_game(app, press, chosen):
    lobby = app.lobby
    app.table.frozen = True
    lobby.board.filters.chips[chosen].click()
    app.settings.set_setup(game := lobby.tiles[-1].game, Setup.usual(game))
    tile = press(Key.Key_Down, Key.Key_End)
    lobby.scroll_bar.setValue(lobby.scroll_bar.maximum())
    before = shown_ids(app), place_of(tile, app.window)
    press(Key.Key_Return)
    assert app.navigator.at_table
    QApplication.processEvents()
    leave_waiting(app, LEFT_WAITING[:2])
    app.navigator.show_lobby()
    QApplication.processEvents()
    assert (shown_ids(app), place_of(tile, app.window)) == before
    assert app.window.focusWidget() is tile


def test_a_search_ends_where_it_began(app, press):
    bar, search = app.lobby.scroll_bar, app.window.bar.search
    app.table.frozen = True
    assert app.lobby.tiles
    bar.setValue(700)
    for leave in ((Key.Key_Escape,), (Key.Key_Return,)):
        app.window.commands.find.trigger()
        search.setText("pluck")
        assert bar.value() == 0
        press(*leave)
        app.navigator.show_lobby()
        assert (bar.value(), search.text()) == (700, "")


def history(app, qtbot):
    app.lobby.rail.buttons[Way.HISTORY].click()
    page = app.navigator.currentWidget()
    qtbot.waitUntil(lambda: not page.reading, timeout=60_000)
    QApplication.processEvents()
    return page


@pytest.mark.parametrize(("aided", "text_size"), [(False, 100), (True, 200)])
def test_the_history_opens_on_the_match_just_played(app, qtbot, data_folder, aided, text_size):
    """Although the clock has been put back, so that forty others seem to be later."""
    app.appearance.change(text_size=text_size)
    session = played("sibala-3", until=lambda session: session.match.over)
    session.aided = aided
    other = played("dice-san-gong", until=lambda session: session.match.over)
    (data_folder / "history").mkdir(parents=True, exist_ok=True)
    for number, record in enumerate([*[to_data(session)] * 40, to_data(other)]):
        table = record["table"] | {
            "id": f"m{number}",
            "saved": record["table"]["saved"] + 999 + number,
        }
        path = data_folder / "history" / f"{record['game']}.{number}.json"
        path.write_text(json.dumps(record | {"table": table}))
    assert history(app, qtbot).scope.game == "dice-san-gong"
    app.table.frozen = True
    app.sit(session)
    app.table.changed.emit()
    app.navigator.show_lobby()
    page = history(app, qtbot)
    matches = page.matches
    assert (page.scope.game, page.scope.aided, matches.currentRow()) == ("sibala-3", aided, 40)
    assert page.aided.buttons[aided].isChecked() and matches.hasFocus()
    row = matches.visualItemRect(matches.currentItem())
    assert matches.viewport().visibleRegion().boundingRect().contains(row.center())
