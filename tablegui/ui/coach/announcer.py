"""Tells a screen reader what happens at the table."""

from PySide6.QtCore import QObject, Signal

from tablegui.core.events import Event, Moved, Said, Thrown
from tablegui.core.messages import Message, Who, msg
from tablegui.core.table import Place
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.words import line_for, piece_name, repeats
from tablegui.ui.widgets.speaking import speak


class Announcer(QObject):
    announced = Signal(str)

    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page = page
        self._prompt = self._result = ""
        self._last_told: Event | None = None
        page.result_changed.connect(self._on_result)
        page.reset.connect(self.repeat_prompt)
        page.own_move.connect(self._forget)
        page.shown.connect(self._on_event)
        page.refreshed.connect(self._on_refresh)
        page.interaction.refused.connect(self.announce)

    def announce(self, text: str) -> None:
        self.announced.emit(text)
        speak(self._page, text)

    def _forget(self) -> None:
        self._prompt = self._result = ""

    def repeat_prompt(self) -> None:
        """After an undo or a question, the same prompt is news again."""
        self._prompt = ""
        self._on_refresh()

    def _on_result(self) -> None:
        panel = self._page.result_panel
        if panel is None:
            return
        # The panel is made anew at every change of size, and is read out only once.
        result = f"{panel.accessibleName()}\n{panel.accessibleDescription()}"
        if result != self._result:
            self._result = result
            self.announce(result)
        panel.noted.connect(self.announce)

    def _on_event(self, event: Event) -> None:
        self._result = ""
        message = line_for(event) or self._unlogged(event)
        if message and not repeats(event, self._last_told):
            self._last_told = event
            self.announce(translate(message, self._page.names))

    def _unlogged(self, event: Event) -> Message | None:
        """What the eye gets from the table itself: calls, and the player's own new pieces."""
        if isinstance(event, Said):
            return msg("{who} called: {call}", who=Who(event.seat), call=event.message)
        if not isinstance(event, Moved | Thrown) or not self._page.view:
            return None
        zone = self._page.interaction.table.zone(
            event.target if isinstance(event, Moved) else event.pile
        )
        faces = tuple(piece_name(piece) for piece in event.pieces if not piece.hidden)
        if faces and zone and zone.place is Place.HAND and zone.seat == self._page.view.seat:
            return msg("You got {pieces}", pieces=faces)
        return None

    def _on_refresh(self) -> None:
        view = self._page.view
        prompt = self._page.controls.prompt.text() if view and view.may_act else ""
        if prompt and prompt != self._prompt:
            self.announce(prompt)
        self._prompt = prompt
