"""The log: what has happened, as the table shows it."""

from collections import deque

from PySide6.QtGui import QColor, QFont, QShowEvent, QTextBlockFormat, QTextCharFormat, QTextCursor

from tablegui.core.events import Event, Finished, Noted
from tablegui.core.messages import msg
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.words import line_for, repeats, told
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.reader import Reader

_MOST_LINES = 400


class Log(Reader):
    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self._sessions = sessions
        self._events: deque[Event] = deque(maxlen=_MOST_LINES)
        self.document().setMaximumBlockCount(_MOST_LINES)
        sessions.navigator.turned.connect(self._restart)
        sessions.shown.connect(self._add)
        self._restart()
        keep_fresh(self, self._write)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._write()

    def _restart(self) -> None:
        self._events.clear()
        if self._sessions.navigator.at_table and (view := self._sessions.table.view):
            self._events.extend(told(view.events))
        self._write()

    def _add(self, event: Event) -> None:
        if line_for(event) and not repeats(event, self._events[-1] if self._events else None):
            self._events.append(event)
            if self.isVisible():
                bar = self.verticalScrollBar()
                following = bar.value() >= bar.maximum() - theme.px(20)
                self._append(event)
                if following:
                    bar.setValue(bar.maximum())

    def _write(self) -> None:
        self.clear()
        self.setPlaceholderText(translate(msg("Nothing has happened yet.")))
        if self.isVisible() and self._sessions.navigator.at_table:
            for event in self._events:
                self._append(event)
            self.moveCursor(QTextCursor.MoveOperation.End)

    def _append(self, event: Event) -> None:
        layout, letters = QTextBlockFormat(), QTextCharFormat()
        layout.setBottomMargin(theme.px(16 if isinstance(event, Finished) else 5))
        if not isinstance(event, Noted):
            letters.setForeground(QColor(theme.colours().gold))
            letters.setFontWeight(QFont.Weight.Bold)
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock()
        cursor.setBlockFormat(layout)
        if line := line_for(event):
            cursor.insertText(translate(line, self._sessions.table.names), letters)
