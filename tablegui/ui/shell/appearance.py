"""Keeps the window's language, lettering and colours in step with the preferences and its size."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from tablegui.core.messages import msg
from tablegui.storage.preferences import Preferences
from tablegui.ui.style import languages, theme
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.widgets.fresh import refresh_all

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow

_NO_FONT = msg(
    "This computer has no Chinese font, so TableGUI is in English. Install one, "
    "such as Noto Sans CJK (fonts-noto-cjk), and open TableGUI again."
)


class Appearance(QObject):
    # Every widget that is kept fresh has taken the new look.
    refreshed = Signal()

    def __init__(self, window: "MainWindow", language: str | None) -> None:
        """`language` overrides the player's own until they choose another."""
        super().__init__(window)
        self._window = window
        self._zoom = 1.0
        stored = window.settings.preferences
        self._adopt(replace(stored, language=language) if language else stored)
        self._speak()
        self._restyle()

    def change(self, changes: dict[str, Any]) -> None:
        """Call `refresh` afterwards, once the table has taken them too."""
        for name, value in changes.items():
            self._window.settings.put("preferences", name, value)
        self._adopt(replace(theme.preferences(), **changes))
        if "language" in changes:
            self._speak()
        self._restyle()

    def fit(self) -> None:
        """In a large window everything is drawn larger."""
        zoom = theme.zoom_for(self._window.width(), self._window.height())
        if zoom != self._zoom:
            self._zoom = zoom
            self._adopt(theme.preferences())
            repaint_freeze().defer(self, self._restyle)
            repaint_freeze().defer(self, self.refresh)

    def _adopt(self, preferences: Preferences) -> None:
        theme.follow(preferences, self._zoom)
        self._window.sounds.volume = preferences.volume / 100

    def _speak(self) -> None:
        if not languages.speak(theme.preferences().language):
            self._window.tell(_NO_FONT)

    def _restyle(self) -> None:
        font, style_sheet = languages.body_font(theme.px(theme.BODY_PIXELS)), theme.style_sheet()
        if font != QApplication.font() or style_sheet != self._window.styleSheet():
            QApplication.setFont(font)
            QApplication.setPalette(theme.palette())
            self._window.setStyleSheet(style_sheet)

    def refresh(self) -> None:
        refresh_all(self._window)
        self.refreshed.emit()
