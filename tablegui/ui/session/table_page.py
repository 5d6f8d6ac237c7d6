"""The table as a widget: the scene, the buttons over it, and a session to run."""

from typing import Any

from PySide6.QtCore import QEvent, Signal

from tablegui.core.events import Event
from tablegui.core.view import View
from tablegui.storage.preferences import Preferences
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.session.director import Director
from tablegui.ui.session.endings import Endings, Phase
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.table_buttons import own_buttons
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.table.input.controls import Controls
from tablegui.ui.table.input.keys import Keys
from tablegui.ui.table.input.pointer import Pointer
from tablegui.ui.table.result.panel import ResultPanel
from tablegui.ui.table.stage import Stage


class TablePage(Stage):
    # The match has moved or been undone.
    changed = Signal()
    own_move = Signal()
    # An event, as the table shows it.
    shown = Signal(Event)
    # The table shows a position that doesn't follow from the last one.
    reset = Signal()
    review_wanted = Signal()
    # The buttons and the prompt have been laid out anew, or the table has stopped for the player.
    refreshed = Signal()
    # A result panel has appeared or gone.
    result_changed = Signal()

    def __init__(self, preferences: Preferences, sounds: Sounds, thinker: Thinker) -> None:
        super().__init__(preferences)
        self._sounds = sounds
        self.thinker = thinker
        self.frozen = False
        self.mode: Mode | None = None
        self.director: Director | None = None
        self._was_to_move = False
        self.controls = Controls(self, self.interaction)
        self.pointer = Pointer(self.canvas.viewport(), self.interaction)
        self.keys = Keys(self, self.interaction, self.controls)
        self.endings = Endings(self, self.keys)
        self.endings.arriving.connect(self._show_controls)
        self.endings.review_wanted.connect(self.review_wanted)
        self.endings.changed.connect(self.result_changed)
        self.scene.sounded.connect(self._play_sound)
        self.scene.told.connect(self._show_controls)
        self.scene.hushed.connect(self._hush)
        self.pointer.pressed.connect(self._take_focus)
        self.pointer.impatient.connect(self._move_on)
        self.keys.impatient.connect(self._move_on)
        self.keys.typed.connect(self._on_key)

    @property
    def view(self) -> View[Any] | None:
        return self.interaction.view

    @property
    def result_panel(self) -> ResultPanel | None:
        """The ribbon, the sheet or the ceremony."""
        return self.endings.panel

    @property
    def can_undo(self) -> bool:
        return self.director is not None and self.director.can_undo

    def open(self, mode: Mode, fresh: bool) -> None:
        self.leave()
        self.mode, self.session = mode, mode.session
        self.director = director = Director(mode, self.interaction, self.thinker)
        director.frozen = self.frozen
        director.changed.connect(self.changed)
        director.own_move.connect(self.own_move)
        # What was told before the player's move is old news.
        director.own_move.connect(self.scene.stagehand.captions.clear)
        director.shown.connect(self.shown)
        director.rested.connect(self._on_rest)
        self.endings.follow(mode, director)
        self.apply(self.preferences)
        director.start(fresh)
        if not fresh:
            director.settle()
        self.reset.emit()
        self._take_focus()

    def leave(self) -> None:
        self.pointer.cancel()
        self.endings.leave()
        if self.director:
            self.director.stop()
            self.director = self.mode = None
        super().leave()
        self.interaction.veiled = False

    def apply(self, preferences: Preferences) -> None:
        self.pointer.cancel()
        super().apply(self.mode.dress(preferences) if self.mode else preferences)
        self.preferences = preferences
        if self.director:
            self.director.set_pace()
        if self.result_panel or self.endings.lingering:
            repaint_freeze().defer(self, self.endings.refit)

    def undo(self) -> None:
        if self.director and self.can_undo:
            self.pointer.cancel()
            self.endings.reset()
            self.scene.speech.clear()
            self.scene.stagehand.clear()
            self.director.undo()
            self.reset.emit()

    def sort_hand(self) -> None:
        self.interaction.sort_hand()

    def settle(self) -> None:
        repaint_freeze().finish()
        if self.director:
            self.director.settle()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide) and self.director:
            self.pointer.cancel()
            if self.interaction.table.tempo is not None and not self.director.result:
                self.director.pause(True)
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide) and self.director:
            self.endings.time_the_reading()
        return super().event(event)

    def _play_sound(self, name: str) -> None:
        if not (self.director and self.director.hurrying):
            self._sounds.play(name)

    def _take_focus(self) -> None:
        if self.result_panel:
            self.result_panel.take_focus()
        else:
            self.setFocus()

    def _move_on(self) -> None:
        if self.director and self.director.paused:
            self.director.pause(False)
        elif self.endings.phase is Phase.RIBBON:
            self.endings.hurry()
        elif self.director:
            self.director.skip()
            if self.result_panel:
                self.result_panel.take_focus()

    def _on_key(self, key: str) -> None:
        if key == "U":
            self.undo()

    def _on_rest(self) -> None:
        assert self.director and self.view
        table = self.interaction.table
        to_move = self.view.may_act and not table.automatic and table.tempo is None
        if to_move and not self._was_to_move:
            self._play_sound("turn")
        self._was_to_move = to_move
        if self.director.result:
            self.endings.begin()
        self.refreshed.emit()

    def _show_controls(self) -> None:
        director = self.director
        if director is None:
            return
        buttons, prompt = own_buttons(director, self.interaction)
        focus = self.focusWidget()
        if self.endings.phase in (Phase.SHEET, Phase.CEREMONY):
            self.controls.hide()
        else:
            self.controls.show(buttons, prompt, games_own=not director.paused)
        self.keys.refresh()
        if focus and focus.isHidden() and self.result_panel is None:
            self.keys.focus_near(focus)
        self.refreshed.emit()

    def _hush(self) -> None:
        if self.focusWidget() in self.controls.buttons:
            self.setFocus()
        self.controls.hide()
