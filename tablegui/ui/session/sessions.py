"""Brings a match to the table in its mode, saves it as it moves, and puts it away."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.core.messages import Message
from tablegui.storage.house_rules import HouseRules, InForce
from tablegui.storage.saves import Saves
from tablegui.storage.session import Session
from tablegui.storage.settings import Settings
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.session.autosave import Autosave
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.session.waiting import Waiting
from tablegui.ui.shell.navigation import Navigator
from tablegui.ui.style import theme

if TYPE_CHECKING:
    from tablegui.ui.session.table_page import TablePage


class Sessions(QObject):
    table_made = Signal(object)
    opened = Signal(Mode)
    # A new match has just been dealt.
    dealt = Signal(Mode)
    # The match has moved, or the table has shown more of it.
    changed = Signal()
    shown = Signal(object)
    # The player is to be asked which of this game's presets they play.
    presets_wanted = Signal(object)

    def __init__(
        self, navigator: Navigator, settings: Settings, saves: Saves, sounds: Sounds
    ) -> None:
        super().__init__(navigator)
        self.navigator = navigator
        self.settings = settings
        self.saves = saves
        self.sounds = sounds
        self.thinker = Thinker()
        self.autosave = Autosave(self)
        self.waiting = Waiting(navigator)
        self.mode: Mode | None = None
        # The identity of the match that last ended or was put away.
        self.just_played = ""
        navigator.leaving.connect(self.close)

    @property
    def current(self) -> Session | None:
        return self.mode.session if self.mode else None

    @cached_property
    def table(self) -> "TablePage":
        """Made on first use, so that the lobby doesn't wait for it."""
        from tablegui.ui.session.table_page import TablePage

        table = TablePage(theme.preferences(), self.sounds, self.thinker)
        table.changed.connect(self._on_change)
        table.shown.connect(self.changed)
        table.shown.connect(self.shown)
        table.reset.connect(self.navigator.turned)
        self.navigator.addWidget(table)
        self.table_made.emit(table)
        return table

    def in_force(self) -> InForce | None:
        """The page's own rules, or else the match's, or else the game's as it was last set up."""
        game = self.navigator.game
        if self.navigator.rules or game is None:
            return self.navigator.rules
        if self.current:
            return InForce.of(self.current.match)
        setup = self.settings.setup(game)
        return InForce(game, setup.players, game.rules(setup.players, setup.rules))

    def rules_name(self, match: Match) -> Message | None:
        return HouseRules(self.settings, match.game).name_of(match.players, match.rules)

    def should_offer_presets(self, game: Game) -> bool:
        """Not to someone who has set the game up, or has a match of it to continue."""
        if not game.definition.presets or self.settings.is_set_up(game):
            return False
        return game not in self.saves.unfinished()

    def resume(self, game: Game, then: Callable[[Session | None], object], shelf: str = "") -> None:
        """Hands `then` the unfinished match, if any. A long one is read while the player waits."""
        self.close()
        reading = self.saves.long_reading(game, shelf)
        self.wait_for(reading, lambda: then(self.saves.resume(game, shelf)))

    def wait_for(self, reading: Callable[[], None] | None, then: Callable[[], object]) -> None:
        """Once the table is closed. With nothing to read, `then` follows at once."""
        if reading is None:
            self.waiting.stop()
            then()
            return
        if self.navigator.at_table or not self.navigator.count():
            # A bare table or an empty window is no place to wait.
            self.navigator.show_lobby()
        self.waiting.run(reading, lambda _: then())

    def open(self, mode: Mode, dealing: bool = False) -> None:
        """Shows the match as it stands, or from the deal."""
        # The bar changes height first, so that the table is laid out only once.
        self.navigator.show_table(self.table, mode.title, mode.session.match.game)
        self.mode = mode
        self.autosave.follow(mode.save)
        self.table.preferences = theme.preferences()
        self.table.scene.rules_name = self.rules_name(mode.session.match)
        self.table.scene.occasion = mode.occasion
        self.table.open(mode, dealing)
        self.opened.emit(mode)

    def deal(self, mode: Mode) -> None:
        """Opens a new match."""
        self.open(mode, dealing=True)
        self.autosave.now()
        self.dealt.emit(mode)

    def close(self) -> None:
        if self.mode:
            self.table.leave()
            self.autosave.follow(None)
            self.mode = None

    def follow_preferences(self) -> None:
        if self.mode:
            self.table.apply(theme.preferences())

    def _on_change(self) -> None:
        self.changed.emit()
        if self.current and self.current.match.over:
            self.just_played = self.current.identity
            self.autosave.now()
        else:
            self.autosave.soon()
