"""Keys and words as they arrive with a Chinese input method on."""

import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from tablegui.ui.table.input.key_caps import cap_of
from tests.ui.systems.support import compose, settle, sit_at_big_two

Query = Qt.InputMethodQuery
# Each key's cap, the code that macOS gives it, and what it types in the standard Zhuyin layout.
MAC_KEYS = """
    1:12:ㄅ 2:13:ㄉ 3:14:ˇ 4:15:ˋ 5:17:ㄓ 6:16:ˊ 7:1A:˙ 8:1C:ㄚ 9:19:ㄞ 0:1D:ㄢ
    Q:0C:ㄆ W:0D:ㄊ E:0E:ㄍ R:0F:ㄐ T:11:ㄔ Y:10:ㄗ U:20:ㄧ I:22:ㄛ O:1F:ㄟ P:23:ㄣ
    A:00:ㄇ S:01:ㄋ D:02:ㄎ F:03:ㄑ G:05:ㄕ H:04:ㄘ J:26:ㄨ K:28:ㄜ L:25:ㄠ :29:ㄤ
    Z:06:ㄈ X:07:ㄌ C:08:ㄏ V:09:ㄒ B:0B:ㄖ N:2D:ㄙ M:2E:ㄩ :2B:ㄝ :2F:ㄡ :1B:ㄦ
"""


def key(text, code, named=None):
    unmodified = Qt.KeyboardModifier.NoModifier
    return QKeyEvent(QEvent.Type.KeyPress, named or ord(text), unmodified, 0, code, 0, text)


def test_with_zhuyin_on_a_mac_every_key_is_known_by_its_cap(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    for cap, code, typed in (each.split(":") for each in MAC_KEYS.split()):
        assert cap_of(key(typed, int(code, 16))) == cap


@pytest.mark.parametrize(
    ("system", "event", "cap"),
    [
        # Dvorak's D lies where H usually does.
        ("darwin", ("D", 0x04), "D"),
        ("darwin", ("", 0, Qt.Key.Key_unknown), ""),
        ("darwin", ("", 0, Qt.Key.Key_Shift), ""),
        ("win32", ("Р", 0x48), "H"),
        ("linux", ("ㄘ", 0x48), ""),
    ],
)
def test_other_layouts_and_keys(monkeypatch, system, event, cap):
    monkeypatch.setattr(sys, "platform", system)
    assert cap_of(key(*event)) == cap


def test_zhuyin_s_s_sorts_the_hand(app, monkeypatch):
    sit_at_big_two(app)

    def hand():
        return [stop.accessibleName() for stop in app.table.keys.stops]

    by_rank = hand()
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        QCoreApplication.sendEvent(QApplication.focusWidget(), key("ㄋ", 0x01))
    app.table.settle()
    assert hand() != by_rank and sorted(hand()) == sorted(by_rank)


def asked(question):
    query = QInputMethodQueryEvent(question)
    QCoreApplication.sendEvent(QApplication.focusObject(), query)
    return query.value(question)


@pytest.mark.parametrize("start", ["page", "tile"])
def test_a_name_is_composed_from_anywhere_in_the_lobby(app, start):
    search = app.window.bar.search
    focus = app.lobby if start == "page" else app.lobby.tiles[-1]
    focus.setFocus()
    assert asked(Query.ImEnabled)
    candidates = focus.mapTo(app.window, asked(Query.ImCursorRectangle).center())
    assert search.rect().contains(search.mapFrom(app.window, candidates))
    for step in (["ㄉ"], ["大"], ["", "大"], ["ㄌ"], ["老二"]):
        compose(*step)
        if step[0]:
            settle()
        # A change of focus would make the system drop what is unfinished.
        assert focus.hasFocus()
    compose("", "老二")
    settle()
    assert search.text() == "大老二" and search.hasFocus()
    assert app.lobby.tiles[0].game.id == "big-two"


def test_a_cancelled_composition_leaves_the_lobby_as_it_was(app):
    for unsettled in ("ㄉ", ""):
        compose(unsettled)
        settle()
    assert app.window.bar.search.text() == "" and app.lobby.hasFocus()


def test_the_table_asks_for_no_input_method(app):
    sit_at_big_two(app)
    assert not asked(Query.ImEnabled)
