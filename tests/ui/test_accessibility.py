"""Play by a person who has only the keyboard and a screen reader."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.session import Session
from tests.support import dealing
from tests.ui.table_support import NearThinker

Key = Qt.Key
CARD = r"\w+ of (clubs|diamonds|hearts|spades)"
TURN = "^(Your lead|Follow|You have no)"
DEAL = dealing(
    "3C 4H 5C 6S 7C 8H 9D TC JS QC KH AC 2D",
    "3D 4C 5D 6C 7D 8C 9C TD JC QD KC AD 2C",
    "3H 4D 5H 6D 7H 8D 9H TH JD QH KD AH 2H",
    "3S 4S 5S 6H 7S 8S 9S TS JH QS KS AS 2S",
)
MOST_TABS = 150


class Listener:
    """Presses keys, and knows only the accessibility tree and what has been announced."""

    def __init__(self, app):
        self.app = app
        self.heard = []
        app.sessions.thinker.close()
        app.table.thinker = NearThinker()
        app.tutor.announcer.announced.connect(self.heard.append)

    @property
    def focus(self):
        return QAccessible.queryAccessibleInterface(self.app.window.focusWidget())

    @property
    def name(self):
        return self.focus.text(QAccessible.Text.Name)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.app.window.focusWidget(), key, modifier)
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def tab(self):
        self.press(Key.Key_Tab)
        state = self.focus.state()
        assert self.name, f"Tab stops at an unnamed {self.focus.role()}"
        assert state.focused and not state.invisible
        return self.name

    def tab_to(self, pattern):
        for _ in range(MOST_TABS):
            if re.fullmatch(pattern, self.name) or re.fullmatch(pattern, self.tab()):
                return
        pytest.fail(f"Tab never reaches {pattern}")

    def wait_for(self, qtbot, pattern):
        """The first announcement of that kind. It and all before it are then forgotten."""
        qtbot.waitUntil(lambda: any(re.search(pattern, text) for text in self.heard), timeout=30000)
        index = next(i for i, text in enumerate(self.heard) if re.search(pattern, text))
        text = self.heard[index]
        del self.heard[: index + 1]
        return text


@pytest.fixture
def listener(launch, qtbot):
    app = launch()
    app.appearance.change(pace="instant", play_forced_moves=False)
    with qtbot.waitActive(app.window):
        app.window.activateWindow()
    yield Listener(app)
    app.table.leave()


def test_a_whole_match_is_played_from_the_lobby_by_keys_and_by_ear(listener, qtbot):
    app, game = listener.app, find_game("gong-zhu")
    chosen = {"rules": {"hands": 2}, "invited": {1: "grandma", 2: "uncle", 3: "mei"}}
    app.settings.set_setup(game, replace(app.settings.setup(game), **chosen))
    listener.tab()
    QTest.keyClicks(app.window.focusWidget(), "g")
    QTest.keyClicks(app.window.focusWidget(), "ong zhu")
    listener.press(Key.Key_Return)
    listener.wait_for(qtbot, "New to this game")
    assert [listener.tab(), listener.tab()] == ["Teach me", "I know how"]
    listener.press(Key.Key_Space)
    for _ in range(2):
        dealt = set()
        for _ in range(13):
            listener.wait_for(qtbot, TURN)
            listener.tab_to(rf"{CARD}(?!.*dimmed).*")
            dealt.add(re.match(CARD, listener.name)[0])
            listener.press(Key.Key_Space)
            listener.wait_for(qtbot, "^You played")
        assert len(dealt) == 13
        result = listener.wait_for(qtbot, "You: score")
        totals = re.findall(r"total (−?\d+)", result)
        assert [int(each.replace("−", "-")) for each in totals] == list(app.table.view.scores)
        assert listener.name == "Continue"
        listener.tab_to("You: score.*")
        rest = [listener.tab().split(":")[0] for _ in range(5)]
        assert rest == ["Grandma", "Uncle", "Mei", "Review", "Continue"]
        listener.press(Key.Key_Return)
    assert "You: place" in listener.wait_for(qtbot, "the match") and app.sessions.current.match.over
    assert [listener.tab() for _ in range(4)] == ["Play again", "Last round", "Review", "Lobby"]
    listener.press(Key.Key_Return)
    assert not app.navigator.at_table


def sit(listener, match):
    listener.app.table.frozen = True
    listener.app.sit(Session(match, usual_seats(("normal",) * match.players)))


def test_tab_goes_through_the_hand_as_it_lies_and_a_barred_button_says_so(listener):
    sit(listener, new_match("big-two", deck=DEAL))
    for _ in range(2):
        listener.app.table.setFocus()
        lefts = []
        for _ in range(13):
            assert re.match(CARD, listener.tab())
            lefts.append(listener.focus.rect().left())
        assert lefts == sorted(lefts)
        listener.press(Key.Key_S)
    listener.tab_to("Play unavailable")


def test_enter_on_a_wrong_selection_says_why(listener):
    sit(listener, new_match("big-two", deck=DEAL))
    for card in ("3 of clubs", "9 of diamonds"):
        listener.tab_to(f"{card}.*")
        listener.press(Key.Key_Space)
        assert listener.focus.state().checked
    listener.app.table.setFocus()
    listener.heard.clear()
    listener.press(Key.Key_Return)
    assert listener.heard == [listener.app.table.scene.speech.last_reason] != [""]


def test_every_panel_is_reached_and_everything_in_it_is_named(listener):
    sit(listener, new_match("ninety-nine", seed=1))
    drawer = listener.app.window.drawer
    for panel in ("settings", "rules", "scores", "log", "memory", "keys"):
        drawer.open(panel)
        visited = []
        while listener.app.window.focusWidget() not in visited[:-1]:
            listener.tab()
            visited.append(listener.app.window.focusWidget())
        assert any(map(drawer.panel(panel).isAncestorOf, visited)), panel
