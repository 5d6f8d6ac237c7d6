"""Brings a match to the table in its mode, saves it as it moves, and puts it away."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tablegui.storage.saves import Saves
from tablegui.storage.session import Session
from tablegui.storage.settings import Settings
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.session.autosave import Autosave
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.thinker import Thinker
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
        self.mode: Mode | None = None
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

    def open(self, mode: Mode, dealing: bool = False) -> None:
        """Shows the match as it stands, or from the deal."""
        # The bar changes height first, so that the table is laid out only once.
        self.navigator.show_table(self.table, mode.session.match.game)
        self.mode = mode
        self.autosave.follow(mode.save)
        self.table.preferences = theme.preferences()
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
            self.autosave.now()
        else:
            self.autosave.soon()
