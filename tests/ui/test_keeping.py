"""The history, the stamp book, house rules, game nights and files, through the window."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tablegui.core.events import Achieved
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.night import Night
from tablegui.storage.session import Setup, to_data
from tablegui.storage.stamps import Stamps
from tablegui.ui.pages.history.page import HistoryPage
from tablegui.ui.pages.history.stamp_book import StampBook
from tablegui.ui.pages.night.plan import PlanPage
from tablegui.ui.pages.night.standings import StandingsPage
from tablegui.ui.pages.night.suggestions import PLAYERS, SUGGESTIONS
from tablegui.ui.pages.review.page import ReviewPage
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.session.driver import Driver
from tablegui.ui.style.text import translate

DICE, OTHER_DICE, CARDS = map(find_game, ("sibala-3", "dice-san-gong", "sevens"))
Key = Qt.Key


@pytest.fixture
def press(qtbot):
    def press(window, *keys):
        for key in keys:
            qtbot.keyClick(window.focusWidget(), key)

    return press


def shown(window, kind):
    (page,) = (each for each in window.findChildren(kind) if each.isVisible())
    return page


def finished(session):
    match = session.match
    while not match.over:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    return session


def tab_stops(window, press):
    """What a screen reader calls each stop, once round the window."""
    first, names = window.focusWidget(), []
    while not names or window.focusWidget() is not first:
        interface = QAccessible.queryAccessibleInterface(window.focusWidget())
        names.append(interface.text(QAccessible.Text.Name))
        press(window, Key.Key_Tab)
        assert len(names) < 100
    return names


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    # To the window's handle, so that Qt finds the widget under the pointer as it really would.
    QApplication.sendEvent(window.windowHandle(), QDragEnterEvent(QPoint(480, 300), *rest))
    QApplication.sendEvent(window.windowHandle(), QDropEvent(QPointF(480, 300), *rest))


def test_a_past_match_opens_in_the_review_and_comes_back_by_keyboard(launch, qtbot, press):
    window = launch()
    session = finished(Setup(("easy",) * 4, {"hands": 2}).deal(CARDS, seed=1))
    window.saves.save(session)
    press(window, Key.Key_Down, Key.Key_Up, Key.Key_Right, Key.Key_Return)
    page = shown(window, HistoryPage)
    qtbot.waitUntil(lambda: page.matches.count() == 1, timeout=60_000)
    press(window, Key.Key_Down)
    assert page.scope.game == CARDS.id
    stops = tab_stops(window, press)
    assert all(stops) and any(name.startswith("Matches 1, Wins") for name in stops)
    assert f"score {session.match.scores[0]}." in page.matches.item(0).text()
    page.matches.setFocus()
    press(window, Key.Key_Return)
    assert shown(window, ReviewPage).tape.turns == session.match.logs[1].turns
    press(window, Key.Key_Escape)
    page = shown(window, HistoryPage)
    assert page.scope.game == CARDS.id and window.focusWidget() is page.matches
    scores = [hand[0] for hand in session.match.results]
    for rank, number in enumerate(sorted((0, 1), key=scores.__getitem__)):
        shown(window, HistoryPage).best[rank].click()
        assert shown(window, ReviewPage).tape.number == number
        press(window, Key.Key_Escape)


def test_the_list_reads_on_to_the_oldest_match(launch, qtbot, press, data_folder):
    record = to_data(finished(Setup(("easy",) * 2, {"rounds": 1}).deal(DICE, seed=1)))
    (data_folder / "history").mkdir(parents=True)
    for number in range(75):
        (data_folder / "history" / f"{DICE.id}.{number}.json").write_text(json.dumps(record))
    window = launch()
    window.lobby.history.click()
    matches = shown(window, HistoryPage).matches
    qtbot.waitUntil(lambda: matches.count() > 0, timeout=60_000)
    assert matches.count() < 75
    matches.setFocus()
    # How many rows a page holds depends on the fonts.
    press(window, *[Key.Key_PageDown] * 75)
    assert (matches.count(), matches.currentRow()) == (75, 74)


def test_only_the_players_own_feats_outside_lessons_are_stamped(launch, qtbot):
    window = launch()
    window.table.frozen = True
    stamps, feat = Stamps(window.settings), DICE.definition.feats[0]
    window.play(DICE)
    window.table.shown.emit(Achieved(1, feat))
    window.tutor.teach()
    window.table.shown.emit(Achieved(0, feat))
    assert not stamps.earned(DICE, feat)
    window.table.frozen = False
    window.change(pace="instant")
    session = Setup.usual(DICE).deal(DICE, seed=1)
    session.match.chance.faces = [5, 5, 5]
    session.seat = session.match.to_act[0]
    window.sit(session, fresh=False)
    Driver(window.table).play_on(1)
    qtbot.waitUntil(lambda: stamps.earned(DICE, feat) is not None, timeout=60_000)
    window.close()

    window = launch()
    window.lobby.stamps.click()
    book = shown(window, StampBook)
    assert len(book.waiting) == len(GAMES), "no game is imported before the book is on show"
    qtbot.waitUntil(lambda: not book.waiting, timeout=60_000)
    feats = sum(len(game.definition.feats) for game in GAMES)
    texts = [tab.text() for tab in book.tabs.buttons.values()]
    assert texts == [f"Great moments  1 / {feats}", f"Games tried  1 / {len(GAMES)}"]
    assert book.feats.item(0).text().startswith("Leopard, Three-Dice Sibala, Stamped on")


def test_house_rules_are_kept_under_any_name_as_plain_text(launch, press, data_folder):
    names = {"<img src=x>": 1, "../x": 2, "=1+1 & {x}": 8, "😀" * 500: 12, "長" * 500: 16}
    window = launch()
    window.set_up(CARDS)
    form = shown(window, SetupPage)
    assert {"Standard", "Name these rules to keep them"} < set(tab_stops(window, press))
    for name, hands in names.items():
        form.options["hands"].control.buttons[hands].click()
        form.own_rules.name.setFocus()
        form.own_rules.name.setText(name)
        press(window, Key.Key_Return)
    window.close()
    assert [path.name for path in data_folder.parent.rglob("*.*")] == ["settings.json"]

    window = launch()
    window.set_up(CARDS)
    form = shown(window, SetupPage)
    for preset, (name, hands) in zip(form.own_rules.presets, names.items(), strict=True):
        choice = form.presets.buttons[preset]
        choice.click()
        assert choice.text().replace("&&", "&").startswith(name[:11])
        assert choice.isChecked() and form.choosing.rules["hands"] == hands
        assert form.own_rules.delete.isVisible()
    form.own_rules.delete.click()
    QApplication.processEvents()
    assert len(form.own_rules.presets) == 4 and form.area.widget().width() < 960
    assert len(window.settings.section("house_rules/sevens")) == 4


def test_every_suggested_set_seats_its_players():
    for games in SUGGESTIONS.values():
        assert all(PLAYERS in find_game(game).seats for game in games)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_game_can_be_dealt_at_a_short_night(game):
    for players in (game.seats[0], game.seats[-1]):
        rules = Night((game, game), ("easy",) * players, short=True).deal({}).match.rules
        usual = game.rules(players, {})
        assert rules.get("target", 0) <= usual.get("target", 0)
        assert rules.get("hands", 0) <= usual.get("hands", 0)


def test_a_game_night_is_planned_left_resumed_and_won(launch, press, data_folder):
    window = launch()
    window.table.frozen = True
    window.play(DICE)
    ordinary = to_data(window.session)["rounds"]
    window.show_lobby()
    window.lobby.night.click()
    plan = shown(window, PlanPage)
    stops = tab_stops(window, press)
    assert all(stops) and {"New Year's Eve", "4", "Normal", "Short matches"} < set(stops)
    plan.players.buttons[4].setFocus()
    press(window, Key.Key_Left, Key.Key_Tab, Key.Key_Right)
    for game in plan.chosen.copy():
        plan.toggle(game)
    assert not plan.start_button.isEnabled()
    plan.games.setFocus()
    for game in (DICE, OTHER_DICE):
        (item,) = plan.games.findItems(translate(game.name), Qt.MatchFlag.MatchExactly)
        plan.games.setCurrentItem(item)
        press(window, Key.Key_Space)
    plan.start_button.click()
    first = window.session
    window.tutor.teach()
    window.tutor.coach.lesson_ended.emit()
    assert window.session is first
    window.change(pace="instant")
    window.table.frozen = False
    window.extras.night.play()
    Driver(window.table).play_on(1)
    turns = first.match.turns()
    window.close()

    window = launch()
    assert window.lobby.night.text() == "Continue the game night"
    window.lobby.night.click()
    matches = []
    for game in (DICE, OTHER_DICE):
        assert translate(game.name) in shown(window, StandingsPage).headline.text()
        press(window, Key.Key_Return)
        assert (window.game, window.session.levels) == (game, ("hard",) * 3)
        matches.append(window.session.match)
        Driver(window.table).play_on(200)
        press(window, Key.Key_Return)
    assert matches[0].turns()[: len(turns)] == turns
    totals = [
        sum(other < match.scores[seat] for match in matches for other in match.scores)
        for seat in range(3)
    ]
    standings = shown(window, StandingsPage)
    assert "Standings, You {}, Grandma {}, Uncle {}".format(*totals) in tab_stops(window, press)
    assert "the game night" in standings.headline.text()
    window.show_lobby()
    window.folder.flush()
    assert window.lobby.night.text() == "Game night"
    assert len(list(data_folder.glob("history/*.json"))) == 2
    assert to_data(window.saves.resume(DICE))["rounds"] == ordinary


@pytest.mark.parametrize(
    ("change", "cause"), [({"format": 2}, "newer version"), ({"name": "../x"}, "'name'")]
)
def test_a_night_that_cannot_be_read_is_kept(launch, data_folder, change, cause):
    night = {"format": 1, "games": ["hearts"] * 2, "levels": ["easy"] * 4, "points": []} | change
    data_folder.mkdir()
    (data_folder / "night.json").write_text(json.dumps(night))
    window = launch()
    window.table.frozen = True
    window.lobby.night.click()
    shown(window, PlanPage).start_button.click()
    window.folder.flush()
    QApplication.processEvents()
    assert cause in translate(window.notices.waiting[0])
    assert night in [json.loads(path.read_bytes()) for path in data_folder.rglob("night*")]


def test_records_and_backups_open_when_dropped_on_any_page(launch, qtbot, tmp_path, data_folder):
    window = launch()
    window.table.frozen = True
    path = tmp_path / "牌譜 #1 100%.json"
    for seed in (1, 2):
        session = Setup.usual(CARDS).deal(CARDS, seed)
        path.write_text(json.dumps(to_data(session)), encoding="utf-16")
        drop(window, path)
        assert window.at_table and window.session.match.view(0) == session.match.view(0)
        QApplication.processEvents()
    window.play(DICE)
    window.change(volume=33)
    window.extras.backups.back_up(packed := tmp_path / "all.tablegui-backup")
    window.close()
    data_folder.rename(tmp_path / "lost")

    window = launch()
    drop(window, packed)
    qtbot.waitUntil(lambda: window.preferences.volume == 33, timeout=60_000)
    assert window.lobby.tiles[0].accessibleName() == "Continue Three-Dice Sibala"
    packed.write_bytes(packed.read_bytes()[:-9])
    drop(window, packed)
    qtbot.waitUntil(lambda: "damaged" in translate(window.notices.waiting[-1]), timeout=60_000)
    restored, refused = map(translate, window.notices.waiting)
    assert "adding 1 match." in restored and "damaged or incomplete" in refused
