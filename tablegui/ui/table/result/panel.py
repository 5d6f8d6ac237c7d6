"""What the sheet, the ribbon and the ceremony have in common."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from tablegui.ui.table.choice import Choice, choice_button
from tablegui.ui.table.scene.look import LEFT

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class ResultPanel(QFrame):
    """Its accessible name and description say all that it shows. The main choice is last."""

    # Words have been added to it.
    noted = Signal(str)

    def __init__(self, parent: QWidget, choices: Sequence[Choice]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.buttons = [choice_button(choice, choice is choices[-1]) for choice in choices]
        # One for each seat, which reads as its whole row to a screen reader.
        self.rows: list[QLabel] = []

    @property
    def tab_stops(self) -> list[QWidget]:
        return [*self.rows, *self.buttons]

    def take_focus(self) -> None:
        self.buttons[-1].setFocus()

    def add_remark(self, text: str) -> None:
        """A lesson's last word."""
        self.noted.emit(text)

    def put_away(self) -> None:
        self.hide()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() in ENTER and not event.isAutoRepeat():
            (focus if isinstance(focus, QPushButton) else self.buttons[-1]).click()
        event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)


def label(text: str, role: str, align: Qt.AlignmentFlag = LEFT, wrap: bool = False) -> QLabel:
    """`role` is its name in the style sheet."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, alignment=align, wordWrap=wrap)
    made.setObjectName(role)
    return made
