"""What UI Automation and VoiceOver send and are sent."""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QAbstractButton

import tablegui.ui
from tablegui.core.messages import verbatim
from tablegui.ui.style import theme
from tablegui.ui.widgets import speaking
from tests.ui.systems.support import described, on_show, settle, sit_at_big_two, toggle

NAME = QAccessible.Text.Name


@pytest.fixture
def announced(monkeypatch):
    """Windows speaks only this kind of event."""
    texts = []
    monkeypatch.setattr(speaking, "_SETTLING_MS", 0)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: texts.append(e.message()))
    return texts


def button_named(app, pattern):
    buttons = on_show(app, QAbstractButton)
    return next(each for each in buttons if re.match(pattern, described(each).text(NAME)))


def test_toggle_selects_a_card_and_puts_it_back(app):
    sit_at_big_two(app)
    card = button_named(app, "3 of clubs")
    assert described(card).role() is QAccessible.Role.CheckBox
    for count in (1, 0):
        toggle(card)
        assert len(app.table.interaction.draft.picks) == described(card).state().checked == count


def test_toggle_opens_a_panel_and_turns_its_switch(app):
    toggle(button_named(app, "Settings"))
    settle()
    toggle(button_named(app, "High contrast"))
    assert theme.preferences().high_contrast


def test_a_plain_button_is_pressed(app, qtbot):
    app.navigator.notices.tell(verbatim("News"))
    plain = described(button_named(app, "OK"))
    assert plain.role() is QAccessible.Role.Button and not plain.state().checkable
    actions = plain.actionInterface()
    actions.doAction(actions.actionNames()[0])
    qtbot.waitUntil(lambda: not app.navigator.notices.waiting)


@pytest.mark.skipif(sys.platform == "darwin", reason="the menus are in the system's bar")
def test_the_menu_s_button_opens_it(app, qtbot):
    opener, menu = described(app.window.bar.menu_button), app.window.commands.menus.popup
    assert opener.role() is QAccessible.Role.ButtonMenu
    menu.aboutToShow.connect(menu.close, Qt.ConnectionType.QueuedConnection)
    with qtbot.waitSignal(menu.aboutToHide):
        opener.actionInterface().doAction(QAccessibleActionInterface.pressAction())


def test_the_table_is_read_from_the_left_of_the_hand_and_a_card_is_found_by_touch(app):
    sit_at_big_two(app)
    table = described(app.table)
    hand = [table.child(number) for number in range(13)]
    assert all(re.match(r"\w+ of ", card.text(NAME)) for card in hand)
    lefts = [card.rect().left() for card in hand]
    assert lefts == sorted(set(lefts))
    assert table.childAt(*hand[5].rect().center().toTuple()).text(NAME) == hand[5].text(NAME)


def test_every_notice_is_spoken_even_behind_another(app, announced, qtbot):
    for text in ("No sound", "Nothing can be saved", "No sound"):
        app.navigator.tell(verbatim(text))
    qtbot.waitUntil(lambda: announced == ["No sound", "Nothing can be saved"])


def test_an_apology_is_spoken(app, announced, data_folder, qtbot):
    (data_folder / "logs").mkdir(parents=True)
    (data_folder / "logs" / "fatal.txt").write_text("Windows fatal exception: access violation")
    with closing(app.guard()):
        qtbot.waitUntil(lambda: any("closed unexpectedly" in text for text in announced))


def test_no_page_sends_the_alert_that_windows_only_chimes_for():
    sources = Path(tablegui.ui.__file__).parent.rglob("*.py")
    alerting = [path.name for path in sources if "Event.Alert" in path.read_text(encoding="utf-8")]
    assert alerting == [], "use widgets.speaking"


def test_the_program_ends_cleanly_while_qt_still_describes_a_button():
    script = """
from PySide6.QtWidgets import QApplication, QPushButton
from tablegui.ui.shell.pressing import make_presses_click
application = QApplication([])
early, late = QPushButton(), QPushButton()
early.setAccessibleName("Early")
make_presses_click()
late.setAccessibleName("Late")
late.deleteLater()
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
