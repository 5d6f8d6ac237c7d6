"""The offer of presets, the set-up form, and the names of rules at the table and in the history."""

import gc
import json
import shutil
from dataclasses import replace
from importlib import import_module

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from tablegui.cli import window
from tablegui.cli.arguments import parse, rules_meant
from tablegui.cli.main import main
from tablegui.company.seats import usual_seats
from tablegui.core.language import render
from tablegui.core.messages import verbatim
from tablegui.core.options import Preset, Topic, count, standard, yes_no
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.backup import back_up
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.night import Night
from tablegui.storage.restore import restore
from tablegui.storage.session import Setup, to_data
from tablegui.ui.pages.setup.choosing import Choosing
from tablegui.ui.pages.setup.offer import OfferPage
from tablegui.ui.pages.setup.page import SetupPage
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.status import name_lettering, status_lettering
from tablegui.ui.widgets.pictures import read_picture
from tests.storage.test_samples import RELEASE, SAMPLES
from tests.support import play_on

HEARTS, SEVENS, CASINO = map(find_game, ("hearts", "sevens", "casino"))
CLASSIC = HEARTS.find_preset("classic")
ITS_NAME = render(CLASSIC.name)
FOUR = ("normal",) * 4
Key = Qt.Key


@pytest.fixture
def start(launch):
    def start():
        app = launch()
        app.table.frozen = True
        return app

    return start


@pytest.fixture
def app(start):
    return start()


def page(app):
    QApplication.processEvents()
    return app.navigator.currentWidget()


def asks(app, game):
    app.navigator.show_lobby()
    app.open_game(game)
    return isinstance(page(app), OfferPage)


def preset_at_table(app):
    match = app.sessions.current.match
    return match.game.preset_of(match.players, match.rules)


def rules_panel(app):
    app.window.drawer.open("rules")
    return app.window.drawer.panel("rules").toPlainText().strip()


def switch(name, topic=Topic.PLAY, **scope):
    return yes_no(name, verbatim(name), verbatim("Help. " * 20), topic=topic, **scope)


@pytest.fixture
def homemade(monkeypatch):
    """A game whose options hide each other, upwards and downwards. It can't be dealt."""
    plain = {"knockout": False}
    options = (
        switch("knockout", Topic.SCORING),
        count("hands", verbatim("hands"), 4, (1, 8), topic=Topic.LENGTH, needs=plain),
        *(switch(f"double {n}", Topic.SCORING, needs=plain) for n in range(4)),
        switch("dragon", Topic.DEAL, players=(4,)),
        switch("guard"),
    )
    presets = (
        standard(verbatim("The usual")),
        Preset("strict", verbatim("Strict"), {"guard": True}, verbatim("With a guard")),
        Preset("quick", verbatim("Quick"), {"dragon": True, "hands": 1}, verbatim("One hand")),
    )
    definition = replace(SEVENS.definition, options=options, presets=presets)
    monkeypatch.setattr(import_module(SEVENS.module), "DEFINITION", definition)
    return SEVENS


def test_presets_are_offered_once_and_the_answer_is_in_the_backup(start, qtbot, tmp_path):
    app = start()
    assert not asks(app, CASINO) and asks(app, HEARTS)
    qtbot.keyClick(app.window.focusWidget(), Key.Key_Right)
    heard = QAccessible.queryAccessibleInterface(app.window.focusWidget())
    assert heard.text(QAccessible.Text.Name) == translate(CLASSIC.name)
    assert heard.text(QAccessible.Text.Description) == translate(CLASSIC.line)
    qtbot.keyClick(app.window.focusWidget(), Key.Key_Return)
    app.table.settle()
    assert preset_at_table(app) is CLASSIC and app.tutor.coach.note
    app.close()
    back_up(app.folder.path, tmp_path / "backup")
    shutil.rmtree(app.folder.path)

    app = start()
    assert asks(app, HEARTS)
    app.settings.adopt(restore(app.folder.path, tmp_path / "backup").settings)
    assert not asks(app, HEARTS) and preset_at_table(app) is CLASSIC


def test_a_lesson_a_look_at_the_form_and_a_night_leave_the_question_open(app):
    assert asks(app, HEARTS)
    app.tutor.teach()
    app.sessions.mode.come_back()
    page(app).form_button.click()
    assert isinstance(page(app), SetupPage)
    app.night.start(Night((HEARTS, SEVENS), usual_seats(FOUR)))
    assert app.navigator.at_table and asks(app, HEARTS)


def test_a_released_set_up_or_unfinished_match_is_not_asked_about(start, data_folder):
    shutil.copytree(RELEASE / "folder", data_folder, copy_function=shutil.copyfile)
    record = json.loads((SAMPLES / "history" / "crazy-eights.sample.json").read_bytes())
    first = record["rounds"][0]
    record = {**record, "rounds": [first | {"moves": first["moves"][:8], "scores": None}]}
    del record["table"]
    (data_folder / "unfinished" / "crazy-eights.old.json").write_text(json.dumps(record))
    app = start()
    assert not asks(app, HEARTS) and app.sessions.current.match.rules["target"] == 50
    assert not asks(app, find_game("crazy-eights")) and app.sessions.current.match.move_count >= 8


@pytest.mark.parametrize("flags", ["", "--lang en", "--seed 1", "--rule target=50"])
def test_the_play_command_asks_only_when_it_has_no_flag(app, monkeypatch, flags):
    monkeypatch.setattr(window, "display_problem", lambda: None)
    monkeypatch.setattr(window, "open_app", lambda language, in_lobby: app)
    monkeypatch.setattr(window, "run", lambda app: None)
    assert main(["play", "hearts", *flags.split()]) == 0
    assert app.navigator.at_table == bool(flags)


def test_a_preset_opened_by_name_replaces_no_other_match_unasked(app):
    app.open_game(HEARTS, "standard")
    begun = app.sessions.current
    play_on(begun.match, most=8)
    app.saves.save(begun)
    app.open_game(HEARTS, "classic")
    assert page(app).presets.buttons[CLASSIC].isChecked()
    app.open_game(HEARTS, "standard")
    assert app.sessions.current is begun


def test_a_search_for_a_presets_own_name_opens_it(app):
    maid = find_game("old-maid")
    for search, preset in (("抽鬼牌", "joker"), ("鬼", "joker"), ("抽", "standard")):
        app.settings.set_setup(maid, Setup(("normal",) * 3))
        app.navigator.show_lobby()
        app.window.bar.search.setText(search)
        app.window.bar.search.returnPressed.emit()
        assert (preset_at_table(app).id, app.sessions.current.match.players) == (preset, 3)
    options = parse(["抽鬼牌", "--rule", "hands=2"])
    assert rules_meant(maid, options) == {"odd_card": "joker", "hands": 2}


def test_every_preset_has_what_its_card_and_a_search_need():
    for game in GAMES:
        assert all(game.find_preset(preset) for _, preset in game.preset_aliases)
        for preset in game.definition.presets:
            assert preset.line and read_picture(preset.picture or game.picture)


def test_a_preset_keeps_the_players_length_and_takes_its_own_away(homemade):
    usual, strict, quick = homemade.definition.presets
    choosing = Choosing(homemade, Setup(FOUR, {"hands": 8}))
    for preset, hands in ((strict, 8), (quick, 1), (usual, 8)):
        choosing.use_preset(preset)
        assert choosing.rules["hands"] == hands
    choosing = Choosing(homemade, Setup(FOUR, quick.rules))
    choosing.use_preset(usual)
    assert choosing.rules["hands"] == 4


def test_the_form_folds_its_groups_and_hides_what_does_not_apply(app, homemade, qtbot):
    app.set_up(homemade)
    form, strict = page(app), homemade.definition.presets[1]
    assert [name for name, each in form.options.items() if each.isVisible()] == ["hands"]
    form.presets.buttons[homemade.definition.presets[0]].setFocus()
    qtbot.keyClick(app.window.focusWidget(), Key.Key_Down)
    form.options["hands"].control.buttons[8].click()
    assert form.presets.buttons[strict].isChecked()
    heads = [group.head for group in form.groups.values()]
    assert [head.accessibleDescription() for head in heads] == ["As usual", "guard", "As usual"]
    form.groups[Topic.SCORING].head.click()
    form.options["knockout"].control.click()
    assert [name for name, each in form.options.items() if each.isVisible()] == ["knockout"]
    assert not any(choice.isChecked() for choice in form.presets.buttons.values())
    form.players.buttons[3].click()
    assert not form.groups[Topic.DEAL].isVisible()


@pytest.mark.parametrize("text_size", [100, 200])
def test_no_control_moves_from_under_the_pointer(app, homemade, text_size):
    app.appearance.change(text_size=text_size)
    app.set_up(homemade)
    form = page(app)
    bar, scoring = form.area.verticalScrollBar(), form.groups[Topic.SCORING].head
    knockout, players = form.options["knockout"].control, form.players.buttons
    form.own_rules.name.setText("Ours")
    for share in (0, 1):
        for control in (scoring, knockout, knockout, players[3], players[4], form.own_rules.save):
            bar.setValue(share * bar.maximum())
            place = control.mapTo(form, QPoint())
            control.click()
            QApplication.processEvents()
            assert control.mapTo(form, QPoint()) == place
        scoring.click()


def test_the_form_and_the_offer_leave_no_widget_behind(app):
    def widgets():
        app.navigator.show_lobby()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(QApplication.allWidgets())

    gc.collect()
    before = widgets()
    for game in (HEARTS, find_game("roulette")):
        app.set_up(game)
        page(app).own_rules.name.setText("Ours")
        page(app).own_rules.save.click()
    assert asks(app, HEARTS)
    assert widgets() == before


def test_released_named_rules_open_with_their_old_meaning(start, data_folder):
    shutil.copytree(SAMPLES, data_folder, copy_function=shutil.copyfile)
    app = start()
    app.set_up(SEVENS)
    form = page(app)
    (ours,) = form.own_rules.presets
    assert form.presets.buttons[ours].isChecked()
    form.options["hands"].control.buttons[2].click()
    assert not form.presets.buttons[ours].isChecked()
    form.presets.buttons[ours].click()
    assert (form.setup.players, form.setup.rules) == (3, {"hands": 8})


def test_the_rules_panel_follows_the_form_and_lists_only_what_differs(app):
    app.settings.set_setup(HEARTS, Setup(FOUR, CLASSIC.rules))
    app.set_up(HEARTS)
    assert rules_panel(app).startswith(f"House rules: {ITS_NAME}\n")
    form = page(app)
    form.options["break_hearts"].control.click()
    option = form.options["break_hearts"].option
    lines = ["House rules", f"As in {ITS_NAME}, except:", f"{translate(option.label)}: No"]
    shown = app.window.drawer.panel("rules").toPlainText().strip()
    assert shown.splitlines()[:3] == lines and translate(option.help) not in shown
    app.offer_presets(HEARTS)
    assert rules_panel(app).startswith(f"House rules: {ITS_NAME}\n")
    app.set_up(CASINO)
    assert not rules_panel(app).startswith("House rules")


def test_the_table_names_its_rules(app):
    def name(game, rules):
        app.sit(Setup(FOUR, rules).deal(game, seed=1))
        app.table.settle()
        snapshot = app.table.scene.snapshot
        words = name_lettering(snapshot, others := status_lettering(snapshot))
        assert not (words and any(words.rect.intersects(each.rect) for each in others))
        return words and words.text

    sweeps = {"sweeps": not CASINO.rules(4, {})["sweeps"]}
    assert name(HEARTS, {**CLASSIC.rules, "target": 50}) == ITS_NAME
    assert name(CASINO, {"target": 42}) is None
    assert name(CASINO, sweeps) == "House rules"
    HouseRules(app.settings, CASINO).save("<b>{Ours}</b>", sweeps)
    assert name(CASINO, sweeps) == "<b>{Ours}</b>"
    assert rules_panel(app).startswith("House rules: <b>{Ours}</b>")


def test_the_history_names_and_filters_rules_and_a_review_has_its_own(app, qtbot, data_folder):
    (data_folder / "history").mkdir(parents=True)
    shutil.copy(next(RELEASE.glob("folder/history/hearts.*")), data_folder / "history")
    for number, rules in enumerate((CLASSIC.rules, {"break_hearts": True})):
        session = Setup(FOUR, {**rules, "target": 1}).deal(HEARTS, seed=1)
        play_on(session.match)
        path = data_folder / "history" / f"hearts.{number}.json"
        path.write_text(json.dumps(to_data(session)))

    def titles():
        qtbot.waitUntil(lambda: not history.reading, timeout=60_000)
        return sorted(translate(cell.describe()).split(":")[0] for cell in history.matches.cells)

    app.archive.show_history()
    history = page(app)
    assert titles() == [f"Hearts · {ITS_NAME}", "Hearts · House rules", "Hearts · Standard"]
    history.games.setCurrentText("Hearts")
    assert len(titles()) == 3
    for name in ("Standard", "House rules", ITS_NAME):
        history.rules.setCurrentText(name)
        assert titles() == [f"Hearts · {name}"]
    assert history.figures.summary.matches == 1
    history.matches.cells[0].act()
    qtbot.waitUntil(lambda: page(app) is not history, timeout=60_000)
    assert rules_panel(app).startswith(f"House rules: {ITS_NAME}")
