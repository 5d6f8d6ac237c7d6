"""Random clicks, drags, keys, undos, resizes and language changes, at any moment."""

from random import Random

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtWidgets import QApplication

from tablegui.core.language import LANGUAGES
from tablegui.storage.preferences import PACES
from tablegui.storage.session import Setup
from tablegui.ui.session.driver import Driver, pause
from tablegui.ui.session.endings import Phase
from tests.support import setups
from tests.ui.table_support import assert_scene_equals_view

KEY_NAMES = "Left Right Up Down Space Space Return Return Tab Escape Backspace S H P 1 2 3"
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in KEY_NAMES.split()]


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
            self.proper_move: 5,
            app.table.undo: 2,
            self.resize: 0.7,
            self.change_a_setting: 0.7,
        }

    def play(self, game, events):
        """Opens the game, misbehaves, and checks that the table is whole and can go on."""
        players, rules = self.rng.choice(list(setups(game)))
        levels = tuple(self.rng.choices(("easy", "normal", "hard"), (5, 5, 1), k=players))
        self.app.sit(Setup(levels, rules).deal(game, self.rng.getrandbits(32)), dealing=True)
        for deed in self.rng.choices(list(self.deeds), list(self.deeds.values()), k=events):
            deed()
            QApplication.processEvents()
            self.come_back(game)
        page = self.app.table
        page.pointer.cancel()
        self.driver.wait_until(self.driver.move_on)
        if page.endings.phase is Phase.CEREMONY:
            assert not page.scene.pieces.items
        else:
            assert_scene_equals_view(page)
        assert page.view.round == page.session.match.view(page.session.seat).round
        self.driver.play_on(1)

    def come_back(self, game):
        if not self.app.navigator.at_table:
            self.app.navigator.end_visit()
        if not self.app.navigator.at_table or self.app.sessions.mode.guided:
            self.app.sit(Setup.usual(game).deal(game, self.rng.getrandbits(32)), dealing=True)

    def point(self):
        """Mostly on something, since bare felt does little."""
        page = self.app.table
        things = [*page.keys.stops, *page.controls.buttons * 3] or [page]
        rect = self.rng.choice(things).geometry() if self.rng.random() < 0.85 else page.rect()
        x, y = (self.rng.random() * side for side in (rect.width(), rect.height()))
        return QPointF(rect.topLeft()) + QPointF(x, y)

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
        self.driver.key(self.rng.choice(KEYS))

    def wait(self):
        pause(self.rng.randrange(40))

    def proper_move(self):
        """Without these, games that need several picks in a row would hardly move."""
        page = self.app.table
        page.settle()
        if page.director.caught_up and page.view.may_act and not page.director.paused:
            page.director.play(page.view.seat, self.rng.choice(page.view.legal()))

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
        name = self.rng.choice(list(settings))
        self.app.appearance.change(**{name: self.rng.choice(settings[name])})
