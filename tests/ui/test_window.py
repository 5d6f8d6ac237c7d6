"""Everything around the table, driven as a player would."""

import json
import threading
from dataclasses import fields

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QSlider

from tablegui.core.game import Definition, Game
from tablegui.core.messages import verbatim
from tablegui.core.options import Option
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.folder import Folder
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.preferences import Preferences
from tablegui.storage.replaying import LARGEST_READ_AT_ONCE
from tablegui.storage.session import Setup, to_data
from tablegui.storage.settings import Settings
from tablegui.ui.pages.company.picker import Picker
from tablegui.ui.pages.facts import matches
from tablegui.ui.pages.setup.choosing import Choosing
from tablegui.ui.pages.setup.option_field import OptionField
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.session.driver import Driver
from tablegui.ui.shell.notices import WORKING
from tablegui.ui.style import languages, theme
from tablegui.ui.style.text import language, translate

GAME = find_game("ninety-nine")
LEFT = Qt.MouseButton.LeftButton


def tile_of(app, game):
    return next(tile for tile in app.lobby.tiles if tile.game is game)


def notices(app):
    QApplication.processEvents()
    return [translate(notice) for notice in app.navigator.notices.waiting]


def test_a_click_plays_and_continue_brings_the_match_back(launch, qtbot):
    app = launch()
    app.appearance.change(pace="instant")
    qtbot.mouseClick(tile_of(app, GAME), LEFT)
    qtbot.mouseClick(app.navigator.currentWidget().cards["standard"], LEFT)
    QApplication.processEvents()
    assert (app.table.width(), app.table.height()) == (960, 560)
    Driver(app.table).play_on(2)
    match = app.sessions.current.match
    app.close()

    app = launch()
    app.table.frozen = True
    (first,) = app.lobby.board.top_row.cards
    assert first.accessibleName() == "Continue: Ninety-Nine"
    qtbot.mouseClick(first, LEFT)
    assert app.sessions.current.match.view(0) == match.view(0)


def test_a_move_is_saved_without_leaving_the_table(launch, qtbot, data_folder):
    app = launch()
    app.sit(Setup.usual(GAME).deal(GAME, seed=1))
    Driver(app.table).play_on(1)
    move = f"0 {app.sessions.current.match.turns()[0].move}"
    qtbot.waitUntil(
        lambda: any(move in path.read_text() for path in data_folder.glob("unfinished/*.json")),
        timeout=60_000,
    )


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("撿紅點", {"pick-red"}),
        ("捡红点", {"pick-red"}),
        ("BIG two", {"big-two"}),
        ("鋤大地", {"big-two"}),
        ("liars dice", {"liars-dice"}),
        ("９９", {"ninety-nine"}),
        ("抽鬼牌", {"old-maid"}),
        ("骨牌", {"pai-gow", "tien-gow"}),
        ("<img src=x>", set()),
    ],
)
def test_search_knows_every_language_and_alias(search, found):
    assert {game.id for game in GAMES if matches(game, search)} == found


def test_the_lobby_works_by_keyboard(launch, qtbot):
    app = launch()
    app.table.frozen = True
    app.lobby.tiles[0].setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down):
        qtbot.keyClick(app.window.focusWidget(), key)
    second, focused = app.lobby.tiles[1], app.window.focusWidget()
    assert focused.x() == second.x() and focused.y() > second.y()
    for character in "99":
        qtbot.keyClicks(app.window.focusWidget(), character)
    assert [tile.game for tile in app.lobby.tiles] == [GAME]
    for _ in ("the game", "its first preset"):
        qtbot.keyClick(app.window.focusWidget(), Qt.Key.Key_Return)
    assert app.sessions.current.match.game is GAME


def test_a_favourite_comes_first_and_is_remembered(launch, qtbot):
    app = launch()
    qtbot.mouseClick(tile_of(app, GAME).star, LEFT)
    app.close()
    tiles = launch().lobby.tiles
    assert [tile.game.id for tile in tiles[:2]] == [GAME.id, "big-two"]
    assert {tile.game for tile in tiles[1:]} == set(GAMES)


def test_the_form_sets_up_the_match_and_the_next_ones(launch, qtbot):
    app = launch()
    app.table.frozen = True
    qtbot.mouseClick(tile_of(app, GAME).set_up, LEFT)
    form = app.window.findChild(SetupPage)
    form.players.buttons[3].click()
    form.seating.seats[2].click()
    picker = app.window.findChild(Picker)
    picker.levels.buttons["hard"].click()
    picker.done_button.click()
    form.options["tokens"].number.setValue(4)
    form.options["below_zero"].control.click()
    form.start_button.click()
    for _ in range(2):
        match = app.sessions.current.match
        assert (match.players, app.sessions.current.levels[1:]) == (3, ("normal", "hard"))
        assert (match.rules["tokens"], match.rules["below_zero"]) == (4, True)
        app.new_match()
    assert app.settings.setup(GAME).rules == {"tokens": 4, "below_zero": True}


def test_a_form_last_used_with_a_level_no_longer_offered_shows_the_nearest(qtbot, data_folder):
    game = find_game("pluck")
    house_rules = HouseRules(Settings(Folder(data_folder, print)), game)
    form = SetupPage(game, Setup(("hard",) * 4), unfinished=False, house_rules=house_rules)
    qtbot.addWidget(form)
    assert form.seating.every_level.buttons["normal"].isChecked()
    form.seating.seats[1].click()
    assert list(form.findChild(Picker).levels.buttons) == ["easy", "normal", "any"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_games_form_offers_only_what_it_accepts(qtbot, game, data_folder):
    house_rules = HouseRules(Settings(Folder(data_folder, print)), game)
    form = SetupPage(game, Setup.usual(game), unfinished=False, house_rules=house_rules)
    qtbot.addWidget(form)
    assert form.seating.every_level.isVisibleTo(form) == bool(game.skill)
    assert list(form.seating.every_level.buttons) == [*game.levels, "any"]
    for preset, choice in form.presets.buttons.items():
        choice.click()
        assert choice.isChecked() and form.choosing.is_alike(preset)
        for players in game.seats:
            form.players.buttons[players].click()
            assert form.setup.deal(game, seed=1).match.players == players


def test_untouched_options_follow_the_table_and_impossible_ones_give_way(monkeypatch):
    cards = Option(
        "cards",
        verbatim("Cards"),
        default=13,
        values=(5, 13),
        limits=lambda players: range(1, 52 // players + 1),
        derive=lambda players, rules: 52 // players,
    )
    monkeypatch.setattr(Game, "definition", Definition(None, None, None, (cards,), None))
    choosing = Choosing(GAME, Setup.usual(GAME))
    choosing.set_players(3)
    assert choosing.rules["cards"] == 17
    choosing.set_option("cards", 15)
    choosing.set_players(4)
    assert (choosing.rules["cards"], choosing.chosen_rules) == (13, {})


def test_every_preference_has_a_control_that_changes_it(launch, qtbot):
    app = launch()
    app.window.drawer.open("settings")
    controls = app.window.drawer.panel("settings").widget().controls
    for name in (field.name for field in fields(Preferences)):
        control, before = controls[name], getattr(theme.preferences(), name)
        assert control.accessibleName()
        if isinstance(control, QAbstractButton):
            control.click()
        elif isinstance(control, QLineEdit | QSlider):
            qtbot.keyClick(control, Qt.Key.Key_A if name == "player_name" else Qt.Key.Key_End)
        else:
            next(each for each in control.buttons.values() if not each.isChecked()).click()
        assert getattr(theme.preferences(), name) != before, name
    assert app.settings.preferences == theme.preferences()


def test_the_panels_follow_the_match_and_the_language(launch):
    app = launch()
    app.appearance.change(player_name="<b>Ann</b>")
    app.table.frozen = True
    session = Setup(("normal",) * 3, {"tokens": 4}).deal(GAME, seed=1)
    match = session.match
    while not match.results or len(match.logs[-1].turns) < 3:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    app.sit(session)

    def text(panel):
        app.window.drawer.open(panel)
        return app.window.drawer.panel(panel).toPlainText()

    assert "[[" not in text("rules") and "\N{OBJECT REPLACEMENT CHARACTER}" in text("rules")
    assert text("rules").strip().startswith("House rules")
    assert "<b>Ann</b>" in text("scores") and text("scores").count("−1") == 1
    assert "<b>Ann</b>" in text("log") and "Grandma" in text("log")
    if not languages.chinese_family("zh_TW"):
        pytest.skip("there is no Chinese font")
    app.appearance.change(language="zh_TW")
    assert "阿嬤" in app.window.drawer.panel("log").toPlainText()
    assert text("rules").strip().startswith("家規")
    assert app.window.windowTitle() == "九九 – 牌桌"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        (["zh-Hant-TW"], "zh_TW"),
        (["zh_HK"], "zh_TW"),
        (["zh-Hans-HK"], "zh_CN"),
        (["zh"], "zh_CN"),
        (["ja-JP", "zh-TW", "en"], "zh_TW"),
        (["en-TW", "zh-TW"], "en"),
        (["C"], "en"),
    ],
)
def test_the_language_follows_the_system(tags, expected):
    assert languages.language_for(tags) == expected


def test_with_no_chinese_font_it_speaks_english_and_says_why(launch, monkeypatch, qtbot):
    monkeypatch.setattr(languages, "chinese_family", lambda code: "")
    app = launch("zh_TW")
    (notice,) = notices(app)
    assert language() == "en" and "no Chinese font" in notice
    assert app.navigator.notices.isVisible()
    qtbot.keyClick(app.window.focusWidget(), Qt.Key.Key_Escape)
    assert not app.navigator.notices.isVisible()


def test_records_are_saved_and_opened_as_files(launch, tmp_path):
    app = launch()
    app.table.frozen = True
    app.play(GAME)
    view, path = app.sessions.current.match.view(0), tmp_path / "牌譜.json"
    app.record_files.save(path)
    app.new_match()
    app.open_file(path)
    assert app.sessions.current.match.view(0) == view
    path.write_text(json.dumps(to_data(app.sessions.current) | {"format": 2}))
    app.open_file(path)
    app.open_file(tmp_path / "gone.json")
    newer, gone = notices(app)
    assert "newer version" in newer and "gone.json" in gone


def test_a_long_record_is_read_while_the_window_goes_on(launch, qtbot, tmp_path):
    app = launch()
    app.table.frozen = True
    session = Setup.usual(GAME).deal(GAME, seed=1)
    long, broken = tmp_path / "long.json", tmp_path / "broken.json"
    long.write_text(json.dumps(to_data(session)) + " " * LARGEST_READ_AT_ONCE)
    broken.write_text("x" * (LARGEST_READ_AT_ONCE + 1))
    app.open_file(long)
    assert not app.navigator.at_table and app.navigator.notices.waiting == [WORKING]
    qtbot.waitUntil(lambda: app.navigator.at_table)
    assert app.sessions.current.match.view(0) == session.match.view(0) and not notices(app)

    app.open_file(long)
    app.navigator.show_lobby()
    for thread in threading.enumerate():
        if thread.name == "record":
            thread.join()
    assert not notices(app) and not app.navigator.at_table
    app.open_file(broken)
    qtbot.waitUntil(lambda: any("broken.json" in each for each in notices(app)))
    assert len(notices(app)) == 1 and not app.navigator.at_table


def test_no_shortcut_is_ambiguous_or_takes_a_key_of_the_table(launch):
    keys = [key.toString() for action in launch().window.actions() for key in action.shortcuts()]
    assert "Ctrl+Z" in keys and len(keys) == len(set(keys))
    tables = ("Space", "Return", "Enter", "Left", "Right", "Up", "Down", "Backspace")
    assert [key for key in keys if len(key) == 1 or key in tables] == []


def test_the_log_is_named_for_dice_where_no_card_is_played(launch):
    app = launch("zh_TW")
    app.table.frozen = True
    for game, name in (("sibala-3", "擲骰紀錄"), ("hearts", "出牌紀錄")):
        app.play(find_game(game))
        app.window.drawer.open("log")
        assert name in [action.text() for action in app.window.commands.in_bar]
        assert app.window.drawer.panel("log").accessibleName() == name


def test_a_long_row_of_lengths_shows_a_few_and_the_whole_series(qapp):
    game = find_game("german-bridge")
    field = OptionField(next(each for each in game.definition.options if each.name == "hands"))
    # Five players have up to 51 // 5 cards each, so there and back is 19 hands.
    field.show_value(game.rules(5, {"shape": "up_down", "hands": 7}), 5)
    shown = [value for value, each in field.control.buttons.items() if each.isVisibleTo(field)]
    assert shown == [1, 4, 8, 12, 19] and field.number.value() == 7
