"""The history, the stamp book, house rules, game nights and files, through the window."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tablegui.company.seats import changing_places, usual_seats
from tablegui.core.events import Achieved
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.night import Night
from tablegui.storage.session import Setup, to_data
from tablegui.storage.stamps import Stamps
from tablegui.ui.pages.history.page import HistoryPage
from tablegui.ui.pages.history.stamp_book import StampBook
from tablegui.ui.pages.lobby.rail import Way
from tablegui.ui.pages.night.finale import FinalePage
from tablegui.ui.pages.night.plan import PlanPage
from tablegui.ui.pages.night.standings import StandingsPage
from tablegui.ui.pages.night.suggestions import PLAYERS, SUGGESTIONS
from tablegui.ui.pages.review.page import ReviewPage
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.session.driver import Driver
from tablegui.ui.style.names import seat_names
from tablegui.ui.style.text import translate

DICE, OTHER_DICE, CARDS = map(find_game, ("sibala-3", "dice-san-gong", "sevens"))
Key = Qt.Key


@pytest.fixture
def press(qtbot):
    def press(app, *keys):
        for key in keys:
            qtbot.keyClick(app.window.focusWidget(), key)

    return press


def shown(app, kind):
    (page,) = (each for each in app.window.findChildren(kind) if each.isVisible())
    return page


def history_read(app, qtbot):
    page = shown(app, HistoryPage)
    qtbot.waitUntil(lambda: not page.reading, timeout=60_000)
    return page


def finished(session):
    match = session.match
    while not match.over:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    return session


def tab_stops(app, press):
    """What a screen reader calls each stop, once round the window."""
    first, names = app.window.focusWidget(), []
    while not names or app.window.focusWidget() is not first:
        interface = QAccessible.queryAccessibleInterface(app.window.focusWidget())
        names.append(interface.text(QAccessible.Text.Name))
        press(app, Key.Key_Tab)
        assert len(names) < 100
    return names


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    # To the window's handle, so that Qt finds the widget under the pointer as it really would.
    QApplication.sendEvent(app.window.windowHandle(), QDragEnterEvent(QPoint(480, 300), *rest))
    QApplication.sendEvent(app.window.windowHandle(), QDropEvent(QPointF(480, 300), *rest))


def test_a_past_match_opens_in_the_review_and_comes_back_by_keyboard(launch, qtbot, press):
    app = launch()
    session = finished(Setup(("easy",) * 4, {"hands": 2}).deal(CARDS, seed=1))
    app.saves.save(session)
    press(app, Key.Key_Down, Key.Key_Left, Key.Key_End, Key.Key_Up, Key.Key_Return)
    page = shown(app, HistoryPage)
    qtbot.waitUntil(lambda: page.matches.count() == 1, timeout=60_000)
    assert page.scope.game == CARDS.id
    qtbot.waitUntil(lambda: not page.reading, timeout=60_000)
    stops = tab_stops(app, press)
    assert all(stops) and any(name.startswith("Matches 1, Wins") for name in stops)
    assert f"score {session.match.scores[0]}." in page.matches.item(0).text()
    page.matches.setFocus()
    press(app, Key.Key_Return)
    assert shown(app, ReviewPage).tape.turns == session.match.logs[1].turns
    press(app, Key.Key_Escape)
    page = history_read(app, qtbot)
    assert page.scope.game == CARDS.id and app.window.focusWidget() is page.matches
    scores = [hand[0] for hand in session.match.results]
    for rank, number in enumerate(sorted((0, 1), key=scores.__getitem__)):
        history_read(app, qtbot).best[rank].click()
        assert shown(app, ReviewPage).tape.number == number
        press(app, Key.Key_Escape)


def test_the_list_reads_on_to_the_oldest_match(launch, qtbot, press, data_folder):
    record = to_data(finished(Setup(("easy",) * 2, {"rounds": 1}).deal(DICE, seed=1)))
    (data_folder / "history").mkdir(parents=True)
    for number in range(75):
        (data_folder / "history" / f"{DICE.id}.{number}.json").write_text(json.dumps(record))
    app = launch()
    app.lobby.rail.buttons[Way.HISTORY].click()
    matches = shown(app, HistoryPage).matches
    qtbot.waitUntil(lambda: matches.count() > 0, timeout=60_000)
    assert matches.count() < 75
    matches.setFocus()
    # How many rows a page holds depends on the fonts.

    def reaches_the_end():
        press(app, Key.Key_PageDown)
        return (matches.count(), matches.currentRow()) == (75, 74)

    qtbot.waitUntil(reaches_the_end, timeout=60_000)


def test_only_the_players_own_feats_outside_lessons_are_stamped(launch, qtbot):
    app = launch()
    app.table.frozen = True
    stamps, feat = Stamps(app.settings), DICE.definition.feats[0]
    app.play(DICE)
    app.table.shown.emit(Achieved(1, feat))
    app.tutor.teach()
    app.table.shown.emit(Achieved(0, feat))
    assert not stamps.earned(DICE, feat)
    app.table.frozen = False
    app.appearance.change(pace="instant")
    session = Setup.usual(DICE).deal(DICE, seed=1)
    session.match.chance.faces = [5, 5, 5]
    session.seats = changing_places(session.seats, session.match.to_act[0])
    app.sit(session)
    Driver(app.table).play_on(1)
    qtbot.waitUntil(lambda: stamps.earned(DICE, feat) is not None, timeout=60_000)
    app.close()

    app = launch()
    app.lobby.rail.buttons[Way.STAMPS].click()
    book = shown(app, StampBook)
    assert len(book.waiting) == len(GAMES), "no game is imported before the book is on show"
    qtbot.waitUntil(lambda: not book.waiting, timeout=60_000)
    feats = sum(len(game.definition.feats) for game in GAMES)
    texts = [tab.text() for tab in book.tabs.buttons.values()]
    assert texts == [
        f"Great moments  1 / {feats}",
        f"Games tried  1 / {len(GAMES)}",
        "Round the island  0 / 12",
    ]
    assert book.feats.item(0).text().startswith("Leopard, Three-Dice Sibala, Stamped on")


def test_house_rules_are_kept_under_any_name_as_plain_text(launch, press, data_folder):
    names = {"<img src=x>": 1, "../x": 2, "=1+1 & {x}": 8, "😀" * 500: 12, "長" * 500: 16}
    app = launch()
    app.set_up(CARDS)
    form = shown(app, SetupPage)
    stops = tab_stops(app, press)
    assert all(stops) and "Name these rules to keep them" in stops
    for name, hands in names.items():
        form.options["hands"].control.buttons[hands].click()
        form.own_rules.name.setFocus()
        form.own_rules.name.setText(name)
        press(app, Key.Key_Return)
    app.close()
    assert [path.name for path in data_folder.parent.rglob("*.*")] == ["settings.json"]

    app = launch()
    app.set_up(CARDS)
    form = shown(app, SetupPage)
    for preset, (name, hands) in zip(form.own_rules.presets, names.items(), strict=True):
        choice = form.presets.buttons[preset]
        choice.click()
        assert choice.text().replace("&&", "&").startswith(name[:11])
        assert choice.isChecked() and form.choosing.rules["hands"] == hands
        assert form.own_rules.delete.isVisible()
    form.own_rules.delete.click()
    QApplication.processEvents()
    assert len(form.own_rules.presets) == 4 and form.area.widget().width() < 960
    assert len(app.settings.section("house_rules/sevens")) == 4


def test_every_suggested_set_seats_its_players():
    for games in SUGGESTIONS.values():
        assert all(PLAYERS in find_game(game).seats for game in games)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_game_can_be_dealt_at_a_short_night(game):
    for players in (game.seats[0], game.seats[-1]):
        rules = (
            Night((game, game), usual_seats(("easy",) * players), short=True).deal({}).match.rules
        )
        usual = game.rules(players, {})
        assert rules.get("target", 0) <= usual.get("target", 0)
        assert rules.get("hands", 0) <= usual.get("hands", 0)


@pytest.mark.parametrize(
    ("game_id", "house_rules", "players", "length"),
    [
        ("sibala-4", {}, 4, 3),
        ("sibala-4", {"banker": True}, 2, 4),
        ("sibala-4", {"banker": True}, 3, 3),
        ("poker-dice", {"banker": True, "rounds": 20}, 4, 4),
        ("pai-gow", {}, 2, 2),
        ("pai-gow", {}, 5, 5),
    ],
)
def test_a_short_night_shares_the_bank_equally(game_id, house_rules, players, length):
    game = find_game(game_id)
    night = Night((game, game), usual_seats(("easy",) * players), short=True)
    assert night.deal(house_rules).match.length.count == length


def test_a_game_night_is_planned_left_resumed_and_won(launch, press, data_folder):
    app = launch()
    app.table.frozen = True
    app.play(DICE)
    app.table.director.play(0, "throw")
    ordinary = to_data(app.sessions.current)["rounds"]
    app.navigator.show_lobby()
    app.lobby.rail.buttons[Way.NIGHT].click()
    plan = shown(app, PlanPage)
    stops = tab_stops(app, press)
    assert all(stops) and {"New Year's Eve", "4", "Normal", "Short matches"} < set(stops)
    plan.players.buttons[4].setFocus()
    press(app, Key.Key_Left, Key.Key_Tab, Key.Key_Right)
    for game in plan.chosen.copy():
        plan.toggle(game)
    assert not plan.start_button.isEnabled()
    plan.games.setFocus()
    for game in (DICE, OTHER_DICE):
        (item,) = plan.games.findItems(translate(game.name), Qt.MatchFlag.MatchExactly)
        plan.games.setCurrentItem(item)
        press(app, Key.Key_Space)
    plan.start_button.click()
    first = app.sessions.current
    app.tutor.teach()
    app.sessions.mode.come_back()
    assert app.sessions.current is first
    app.appearance.change(pace="instant")
    app.table.frozen = False
    app.night.play(app.nights.resume())
    Driver(app.table).play_on(1)
    turns = first.match.turns()
    app.close()

    app = launch()
    night = app.lobby.board.top_row.cards[1]
    assert night.accessibleName() == "Continue: Game night"
    night.click()
    matches = []
    for game in (DICE, OTHER_DICE):
        assert translate(game.name) in shown(app, StandingsPage).headline.text()
        press(app, Key.Key_Return)
        assert (app.navigator.game, app.sessions.current.levels) == (game, ("hard",) * 3)
        matches.append(app.sessions.current.match)
        Driver(app.table).play_on(200)
        press(app, Key.Key_Tab)
        press(app, Key.Key_Return)
    assert "the game night" in shown(app, FinalePage).ceremony.accessibleName()
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_Return):
        press(app, key)
    assert matches[0].turns()[: len(turns)] == turns
    totals = [
        sum(other < match.scores[seat] for match in matches for other in match.scores)
        for seat in range(3)
    ]
    standings = shown(app, StandingsPage)
    places = (
        f"{name} {total}" for name, total in zip(seat_names(first.seats), totals, strict=True)
    )
    assert f"Standings, {', '.join(places)}" in tab_stops(app, press)
    assert "the game night" in standings.headline.text()
    app.navigator.show_lobby()
    app.folder.flush()
    assert [card.offer.leads_to for card in app.lobby.board.top_row.cards] == [DICE]
    assert len(list(data_folder.glob("history/*.json"))) == 2
    assert to_data(app.saves.resume(DICE))["rounds"] == ordinary


@pytest.mark.parametrize(
    ("change", "cause"), [({"format": 2}, "newer version"), ({"name": "../x"}, "'name'")]
)
def test_a_night_that_cannot_be_read_is_kept(launch, data_folder, change, cause):
    night = {"format": 1, "games": ["hearts"] * 2, "levels": ["easy"] * 4, "points": []} | change
    data_folder.mkdir()
    (data_folder / "night.json").write_text(json.dumps(night))
    app = launch()
    app.table.frozen = True
    app.lobby.rail.buttons[Way.NIGHT].click()
    shown(app, PlanPage).start_button.click()
    app.folder.flush()
    QApplication.processEvents()
    assert cause in translate(app.navigator.notices.waiting[0])
    assert night in [json.loads(path.read_bytes()) for path in data_folder.rglob("night*")]


def test_records_and_backups_open_when_dropped_on_any_page(launch, qtbot, tmp_path, data_folder):
    app = launch()
    app.table.frozen = True
    path = tmp_path / "牌譜 #1 100%.json"
    for seed in (1, 2):
        session = Setup.usual(CARDS).deal(CARDS, seed)
        path.write_text(json.dumps(to_data(session)), encoding="utf-16")
        drop(app, path)
        assert app.navigator.at_table and app.sessions.current.match.view(0) == session.match.view(
            0
        )
        QApplication.processEvents()
    app.play(DICE)
    app.table.director.play(0, "throw")
    app.appearance.change(volume=33)
    app.backups.back_up(packed := tmp_path / "all.tablegui-backup")
    app.close()
    data_folder.rename(tmp_path / "lost")

    app = launch()
    drop(app, packed)
    qtbot.waitUntil(lambda: app.settings.preferences.volume == 33, timeout=60_000)
    assert app.lobby.board.top_row.cards[0].accessibleName() == "Continue: Three-Dice Sibala"
    packed.write_bytes(packed.read_bytes()[:-9])
    drop(app, packed)
    qtbot.waitUntil(
        lambda: "damaged" in translate(app.navigator.notices.waiting[-1]), timeout=60_000
    )
    restored, refused = map(translate, app.navigator.notices.waiting)
    assert "adding 1 match." in restored and "damaged or incomplete" in refused
