"""Random clicks, drags, keys, undos, resizes and language changes, at any moment."""

from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.core.language import LANGUAGES
from tablegui.games.catalogue import find_game
from tablegui.storage.preferences import PACES
from tablegui.storage.session import Setup
from tablegui.ui.session.driver import Driver, pause
from tablegui.ui.session.endings import Phase
from tests.support import setups
from tests.ui.hand import Hand, settle
from tests.ui.table_support import assert_scene_equals_view
from tests.ui.ways import take_a_turn, wait_for_the_player

KEY_NAMES = "Left Right Up Down Space Space Return Return Tab Escape Backspace S H P 1 2 3"
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in KEY_NAMES.split()]


def close_any_popup():
    if popup := QApplication.activePopupWidget():
        popup.close()


class Monkey:
    def __init__(self, app, seed):
        self.app = app
        self.rng = Random(seed)
        self.driver = Driver(app.table)
        self.deeds = {
            self.click: 30,
            self.drag: 14,
            self.hold: 3,
            self.key: 30,
            self.wait: 6,
            self.click_the_drawer: 2,
            self.proper_move: 5,
            app.table.undo: 2,
            self.resize: 0.7,
            self.change_a_setting: 0.7,
        }

    def play(self, game, events):
        """At a table of any size, rules and levels."""
        players, rules = self.rng.choice(list(setups(game)))
        levels = tuple(self.rng.choices(("easy", "normal", "hard"), (5, 5, 1), k=players))

        def sit():
            self.app.sit(Setup(levels, rules).deal(game, self.rng.getrandbits(32)), dealing=True)

        self.misbehave(sit, events)

    def play_by(self, way, events):
        game = find_game(self.rng.choice(way.games))
        self.misbehave(partial(way.enter, self.app, game, self.rng), events)

    def misbehave(self, enter, events):
        """Then checks that the table is whole and can go on."""
        enter()
        for deed in self.rng.choices(list(self.deeds), list(self.deeds.values()), k=events):
            deed()
            QApplication.processEvents()
            if not self.app.navigator.at_table:
                self.app.navigator.end_visit()
            if not self.app.navigator.at_table:
                enter()
        page = self.app.table
        page.pointer.cancel()
        wait_for_the_player(self.app)
        if page.endings.phase is Phase.CEREMONY:
            assert not page.scene.pieces.items
        else:
            assert_scene_equals_view(page)
        # A lesson or a puzzle may rest on a finished hand, after the next is dealt.
        if not (page.mode.guided and page.director.result):
            assert page.view.round == page.session.match.view(page.session.seat).round
        if page.preferences.confirm_moves:
            # The driver answers no questions.
            self.app.appearance.change(confirm_moves=False)
        take_a_turn(self.app)

    def roam(self, open_page, events):
        """On a page that is no table. Whatever leads off it is followed, and then left."""
        navigator = self.app.navigator
        deeds = {self.click_the_page: 20, self.key: 20, self.resize: 0.5}
        deeds[self.change_a_setting] = 0.5
        open_page()
        for deed in self.rng.choices(list(deeds), list(deeds.values()), k=events):
            deed()
            settle()
            close_any_popup()
            if navigator.game or not navigator.visiting:
                open_page()

    def click_the_page(self):
        self.click_within(self.app.navigator.currentWidget())

    def click_the_drawer(self):
        """A puzzle's board is there."""
        if self.app.window.drawer.current == "pinned":
            self.click_within(self.app.window.drawer)

    def click_within(self, whole):
        controls = [
            widget
            for widget in whole.findChildren(QWidget)
            if widget.isVisible() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        widget = self.rng.choice([whole, *controls])
        x, y = (self.rng.randrange(max(1, side)) for side in (widget.width(), widget.height()))
        Hand(self.app.window).click(widget.mapToGlobal(QPoint(x, y)))

    def point(self):
        """Mostly on something, since bare felt does little."""
        page = self.app.table
        panels = filter(None, (page.result_panel, self.app.tutor.coach.note))
        buttons = [*page.controls.buttons, *(each for panel in panels for each in panel.buttons)]
        things = [*page.keys.stops, *buttons * 3] or [page]
        thing = self.rng.choice(things) if self.rng.random() < 0.85 else page
        x, y = (self.rng.random() * side for side in (thing.width(), thing.height()))
        return thing.mapTo(page, QPointF(x, y))

    def click(self):
        buttons = Qt.MouseButton
        self.driver.click(
            self.point(), buttons.RightButton if self.rng.random() < 0.1 else buttons.LeftButton
        )

    def drag(self):
        self.driver.drag(self.point(), self.point())

    def hold(self):
        """Begins a drag and leaves it unfinished, or goes on with one."""
        surface, kinds = self.app.table.canvas.viewport(), QEvent.Type
        if self.rng.random() < 0.6:
            self.driver.mouse(
                surface, kinds.MouseButtonPress, self.point(), Qt.MouseButton.LeftButton
            )
        self.driver.mouse(surface, kinds.MouseMove, self.point())
        pause(self.rng.randrange(30))
        if self.rng.random() < 0.4:
            self.driver.mouse(
                surface, kinds.MouseButtonRelease, self.point(), Qt.MouseButton.LeftButton
            )

    def key(self):
        # A key that opens the window's menu returns only once that has closed.
        QTimer.singleShot(0, close_any_popup)
        self.driver.key(self.rng.choice(KEYS))

    def wait(self):
        pause(self.rng.randrange(40))

    def proper_move(self):
        """Without these, games that need several picks in a row would hardly move."""
        page = self.app.table
        page.settle()
        if page.director.caught_up and page.view.may_act and not page.director.paused:
            cue = page.director.cue
            if moves := list(cue.choices if cue else page.view.legal()):
                page.director.play(page.view.seat, self.rng.choice(moves))

    def resize(self):
        self.app.window.resize(self.rng.randrange(960, 1500), self.rng.randrange(600, 950))

    def change_a_setting(self):
        settings = {
            "language": list(LANGUAGES),
            "pace": list(PACES),
            "text_size": [100, 100, 150, 200],
            "play_forced_moves": [True, False],
            "reduced_motion": [True, False],
            "memory_aid": [True, False],
        }
        name = self.rng.choice([*settings, "easy"])
        if name == "easy":
            self.app.appearance.set_easy(not self.app.settings.preferences.easy)
        else:
            self.app.appearance.change(**{name: self.rng.choice(settings[name])})
