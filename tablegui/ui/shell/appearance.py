"""Keeps the window's language, lettering and colours in step with the preferences and its size."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.core.messages import Message, msg
from tablegui.storage.preferences import EASY_PREFERENCES
from tablegui.storage.settings import BEFORE_EASY, Settings
from tablegui.ui.style import languages, theme
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import set_anticlockwise
from tablegui.ui.widgets.fresh import refresh_all

_NO_FONT = msg(
    "This computer has no Chinese font, so TableGUI is in English. Install one, "
    "such as Noto Sans CJK (fonts-noto-cjk), and open TableGUI again."
)


class Appearance(QObject):
    # The names of the preferences that changed. Widgets that are kept fresh follow afterwards.
    changed = Signal(object)
    refreshed = Signal()

    def __init__(
        self,
        window: QWidget,
        settings: Settings,
        language: str | None,
        tell: Callable[[Message], None],
    ) -> None:
        """`language` overrides the player's own until they choose another."""
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._tell = tell
        self._zoom = 1.0
        stored = settings.preferences
        theme.follow(replace(stored, language=language) if language else stored)
        self._speak()
        self._restyle()

    def change(self, **changes: Any) -> None:
        """Changes preferences, at once and for good."""
        self._settings.put_together({"preferences": changes})
        theme.follow(replace(theme.preferences(), **changes), self._zoom)
        if changes.keys() & {"language", "anticlockwise"}:
            self._speak()
        self._restyle()
        self.changed.emit(set(changes))
        self.refresh()

    def set_easy(self, easy: bool) -> None:
        """Sets several preferences together, or gives back what they were."""
        now = theme.preferences()
        if easy == now.easy:
            return
        wanted = now.eased() if easy else self._settings.preferences_in(BEFORE_EASY)
        before = {name: getattr(now, name) if easy else None for name in EASY_PREFERENCES}
        changes = {"easy": easy} | {name: getattr(wanted, name) for name in EASY_PREFERENCES}
        self._settings.put_together({BEFORE_EASY: before, "preferences": changes})
        self.change(**changes)

    def step_text_size(self, direction: int) -> None:
        now = theme.preferences().text_size
        beyond = [size for size in theme.TEXT_SIZES[::direction] if (size - now) * direction > 0]
        if beyond:
            self.change(text_size=beyond[0])

    def fit(self) -> None:
        """In a large window everything is drawn larger."""
        zoom = theme.zoom_for(self._window.width(), self._window.height())
        if zoom != self._zoom:
            self._zoom = zoom
            theme.follow(theme.preferences(), zoom)
            repaint_freeze().defer(self, self._restyle)
            repaint_freeze().defer(self, self.refresh)

    def _speak(self) -> None:
        set_anticlockwise(theme.preferences().anticlockwise)
        if not languages.speak(theme.preferences().language):
            self._tell(_NO_FONT)

    def _restyle(self) -> None:
        font, style_sheet = languages.body_font(theme.px(theme.BODY_PIXELS)), theme.style_sheet()
        if font != QApplication.font() or style_sheet != self._window.styleSheet():
            QApplication.setFont(font)
            QApplication.setPalette(theme.palette())
            self._window.setStyleSheet(style_sheet)

    def refresh(self) -> None:
        refresh_all(self._window)
        self.refreshed.emit()
