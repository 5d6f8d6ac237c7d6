"""Lets an input method, such as Zhuyin, write into the search box from anywhere in the lobby.

The system uses one only for a widget that asks for it, and ends the composition if the focus moves.
So whatever has the focus asks, and keeps the focus until the words are finished.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.ui.shell.bar import SearchBox


class Composer(QObject):
    def __init__(self, lobby: QWidget, search: SearchBox) -> None:
        super().__init__(lobby)
        self._lobby, self._search = lobby, search
        # What has been settled so far. Handing it over would hide the tile that has the focus.
        self._settled = ""
        # An input method may settle one word and begin the next with a single key.
        self._finishing = QTimer(self, singleShot=True, interval=0)
        self._finishing.timeout.connect(self._hand_over)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow)

    def _follow(self, left: QWidget | None, focus: QWidget | None) -> None:
        if left and self._is_ours(left):
            left.removeEventFilter(self)
            self._finishing.start()
        if focus and self._is_ours(focus):
            focus.installEventFilter(self)
            focus.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def _is_ours(self, widget: QWidget) -> bool:
        return widget is self._lobby or self._lobby.isAncestorOf(widget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._compose(event)
            return True
        if isinstance(event, QInputMethodQueryEvent) and isinstance(watched, QWidget):
            self._answer(watched, event)
            return True
        return False

    def _compose(self, event: QInputMethodEvent) -> None:
        self._settled += event.commitString()
        self._show(self._settled + event.preeditString())
        if event.preeditString():
            self._finishing.stop()
        else:
            self._finishing.start()

    def _answer(self, focus: QWidget, query: QInputMethodQueryEvent) -> None:
        """As the search box would, so that the candidates are listed under it."""
        QCoreApplication.sendEvent(self._search, query)
        cursor = query.value(Qt.InputMethodQuery.ImCursorRectangle)
        if isinstance(cursor, QRect):
            cursor.moveTopLeft(focus.mapFromGlobal(self._search.mapToGlobal(cursor.topLeft())))
            query.setValue(Qt.InputMethodQuery.ImCursorRectangle, cursor)

    def _show(self, unsettled: str) -> None:
        QCoreApplication.sendEvent(self._search, QInputMethodEvent(unsettled, []))

    def _hand_over(self) -> None:
        words, self._settled = self._settled, ""
        if not self._search.hasFocus():
            self._show("")
        if words.strip() and self._search.isVisible():
            self._search.take(words)
