"""Space or Enter on a plate is a click on it, though the game has no move there."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.core.table import plate_of
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.table.input.keys import Stop

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PlateKeys(QObject):
    def __init__(self, table: TablePage) -> None:
        super().__init__(table)
        self._table = table
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._watch)

    def _watch(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, Stop) and new.parent() is self._table and _is_idle_plate(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.isAutoRepeat() or not (isinstance(watched, Stop) and _is_idle_plate(watched)):
            return False
        # In a race, Space slaps wherever the focus is.
        space = event.key() == Qt.Key.Key_Space and self._table.interaction.table.tempo is None
        if space or event.key() in _ENTER:
            watched.click()
            return True
        return False


def _is_idle_plate(stop: Stop) -> bool:
    if stop.focus_target is None or stop.focus_target.live:
        return False
    target = stop.focus_target.target
    return target.position is not None and target == plate_of(target.position)
