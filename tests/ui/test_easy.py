"""The switch that makes the table easy to see and use, and its offer at the first launch."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from tablegui.cli import window
from tablegui.cli.main import main
from tablegui.storage.preferences import Preferences
from tablegui.ui.pages.welcome import WelcomePage
from tablegui.ui.style import theme

EASY = {"text_size": 150, "large_index": True, "pace": "leisurely", "confirm_moves": True}


@pytest.fixture
def start(launch, monkeypatch):
    """As the command does, up to the event loop."""

    def start(*arguments):
        apps = []
        monkeypatch.setattr(window, "display_problem", lambda: None)
        monkeypatch.setattr(
            window, "open_app", lambda language="en", in_lobby=True: launch(language)
        )
        monkeypatch.setattr(window, "run", apps.append)
        assert main(list(arguments)) == 0
        return apps[0]

    return start


def offer_in(app):
    page = app.navigator.currentWidget()
    return page if isinstance(page, WelcomePage) else None


def press_the_switch(app):
    app.window.drawer.open("settings")
    app.window.drawer.panel("settings").widget().controls["easy"].click()


def test_the_switch_sets_four_things_and_gives_them_back_on_another_day(launch):
    app = launch()
    app.appearance.change(text_size=125, pace="brisk", confirm_moves=True)
    before = app.settings.preferences
    press_the_switch(app)
    assert app.settings.preferences == replace(before, easy=True, **EASY)
    app.appearance.change(text_size=200, volume=10)
    app.close()
    app = launch(None)
    press_the_switch(app)
    assert theme.preferences() == app.settings.preferences == replace(before, volume=10)


def test_the_switch_leaves_larger_text_as_it_is():
    assert Preferences(text_size=200).eased().text_size == 200


def test_what_makes_no_sense_is_given_back_as_the_default(launch, data_folder):
    data_folder.mkdir(exist_ok=True)
    stored = {
        "format": 1,
        "preferences": {"easy": True, **EASY},
        "before_easy": {"text_size": 9000, "pace": "brisk", "large_index": "no"},
    }
    (data_folder / "settings.json").write_text(json.dumps(stored))
    app = launch()
    app.appearance.set_easy(False)
    assert app.settings.preferences == Preferences(pace="brisk")


@pytest.mark.parametrize("answer", ["easy", "usual", "escape"])
def test_the_first_launch_asks_once_and_one_press_answers(start, qtbot, answer):
    app = start()
    if answer == "escape":
        qtbot.keyClick(app.window, Qt.Key.Key_Escape)
    else:
        getattr(offer_in(app), answer).click()
    assert app.navigator.currentWidget() is app.lobby
    wanted = Preferences(easy=True, **EASY) if answer == "easy" else Preferences()
    assert app.settings.preferences == wanted
    app.close()
    assert not offer_in(start())


def test_a_face_chosen_at_the_welcome_is_kept_with_the_answer(start):
    app = start()
    page = offer_in(app)
    page.portraits.buttons["old-woman"].click()
    page.easy.click()
    assert app.settings.preferences == Preferences(easy=True, portrait="old-woman", **EASY)


def test_nobody_with_data_is_asked(start, data_folder):
    (data_folder / "history").mkdir(parents=True)
    assert not offer_in(start())


def test_the_offer_fits_the_smallest_window_and_leads_to_chinese(start):
    app = start()
    app.window.resize(960, 540)
    page = offer_in(app)
    for code, name in (("zh_TW", "大字好操作"), ("en", "Easy to see and use")):
        page.languages.buttons[code].click()
        app.picture()
        assert page.easy.accessibleName() == name and app.settings.preferences.language == code
        assert page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
        assert page.easy.note.font().pixelSize() >= 20
    assert page.languages.buttons["zh_TW"].text() == "繁體中文"
