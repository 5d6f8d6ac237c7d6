"""When the program itself goes wrong: a plain message, and a report to copy."""

import json
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from tablegui.core.messages import Message, cmsg, msg
from tablegui.storage.saves import UNFINISHED
from tablegui.storage.session import Session, to_data
from tablegui.ui.shell.crash_log import CrashLog
from tablegui.ui.shell.navigation import Navigator
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.speaking import speak_soon

_WIDTH = 520
_WENT_WRONG = msg("Sorry, something went wrong in TableGUI.")
_CLOSED = msg("Sorry, TableGUI closed unexpectedly last time.")
_KEPT = msg("Your match is kept. You can continue it from the lobby.")
_ABOUT_THE_REPORT = msg("The report says what happened and holds the match. Nothing is sent.")
_COPIED = msg("Copied. Paste it into your message to us.")


class Apology(QFrame):
    """Over the middle of the window, until it is put away."""

    def __init__(self, window: QWidget, headline: Message, report: str) -> None:
        super().__init__(window)
        self.setObjectName("notice")
        self.report = report
        self._window = window
        self._note = Label(_ABOUT_THE_REPORT, "note")
        self.copy = button(msg("Copy the report"), self._copy)
        self.lobby = button(cmsg("crash", "Back to the lobby"), self.hide, "primary")
        buttons = QHBoxLayout()
        buttons.addWidget(self.copy)
        buttons.addStretch()
        buttons.addWidget(self.lobby)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 18, 22, 18)
        layout.setSpacing(12)
        for label in (Label(headline, "heading"), Label(_KEPT), self._note):
            layout.addWidget(label)
        layout.addLayout(buttons)
        self.setAccessibleName(translate(headline))
        window.installEventFilter(self)
        keep_fresh(self, self._place)
        self.show()
        self.lobby.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            speak_soon(self, f"{self.accessibleName()} {translate(_KEPT)}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        self.ensurePolished()
        width = min(theme.px(_WIDTH), self._window.width())
        self.resize(width, self.heightForWidth(width))
        self.move(self._window.rect().center() - self.rect().center())

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.report)
        self._note.set_message(_COPIED)


class Guard(QObject):
    """Catches what nothing else did, on any thread, from when it is made until it is closed."""

    _caught = Signal(str)

    def __init__(
        self, navigator: Navigator, data_folder: Path, current: Callable[[], Session | None]
    ) -> None:
        """`current` gives the session at the table, for the report."""
        super().__init__(navigator)
        self.apology: Apology | None = None
        self._navigator = navigator
        self._data_folder = data_folder
        self._current = current
        self._log = CrashLog(data_folder)
        # A fault in painting comes again with every frame, and is reported once.
        self._reports: dict[str, str] = {}
        self._usual_hooks = sys.excepthook, threading.excepthook
        # Queued, since no widget may be made in the middle of painting or on another thread.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch
        threading.excepthook = lambda each: self._catch(
            each.exc_type, each.exc_value, each.exc_traceback
        )
        if trace := self._log.watch_for_fatal_errors():
            self._apologise(_CLOSED, self._log.write(trace, self._last_save()))

    def close(self) -> None:
        sys.excepthook, threading.excepthook = self._usual_hooks
        self._log.close()

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._caught.emit("".join(traceback.format_exception(kind, error, trace)))

    def _report(self, trace: str) -> None:
        known = trace in self._reports
        report = self.log(trace)
        if not known:
            print(trace, end="", file=sys.stderr)
        if not (self.apology and self.apology.isVisible()):
            # If even this fails, raising would only bring us back here for ever.
            with suppress(Exception):
                self._apologise(_WENT_WRONG, report)

    def log(self, trace: str) -> str:
        """Keeps a report, without troubling the player."""
        if trace not in self._reports:
            self._reports[trace] = self._log.write(trace, self._record())
        return self._reports[trace]

    def _apologise(self, headline: Message, report: str) -> None:
        if self.apology:
            self.apology.deleteLater()
        self.apology = Apology(self._navigator.window(), headline, report)
        self.apology.lobby.clicked.connect(self._navigator.show_lobby)

    def _record(self) -> str:
        if session := self._current():
            with suppress(Exception):
                return json.dumps(to_data(session), ensure_ascii=False)
        return self._last_save()

    def _last_save(self) -> str:
        with suppress(OSError, ValueError):
            saves = (self._data_folder / UNFINISHED).glob("*.json")
            newest = max(saves, key=lambda path: path.stat().st_mtime)
            return json.dumps(json.loads(newest.read_bytes()), ensure_ascii=False)
        return ""
