"""The list of keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.fresh import keep_fresh

_AT_THE_TABLE = {
    verbatim("← → ↑ ↓"): msg("Move among the pieces, places and buttons that you can use"),
    verbatim("Tab"): msg("Visit everything at the table, the other players too"),
    cmsg("key", "Space"): msg("Select or play the piece in focus; throw; slap; skip ahead"),
    verbatim("Enter"): msg("Press the gold button"),
    verbatim("Backspace"): msg("Take back what lies on the place in focus"),
    verbatim("Esc"): msg("Clear the selection, or close the hint"),
    verbatim("H"): cmsg("menu", "Hint"),
    verbatim("S"): cmsg("menu", "Sort hand"),
    verbatim("U"): cmsg("menu", "Undo"),
}


class KeyList(QWidget):
    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self.setObjectName("clear")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sessions = sessions
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(16, 12, 16, 12)
        self._grid.setColumnStretch(1, 1)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        sessions.navigator.turned.connect(self._refresh)
        sessions.table.own_move.connect(self._refresh)
        keep_fresh(self, self._refresh)

    def _refresh(self) -> None:
        for label in self.findChildren(Label):
            label.hide()
            label.deleteLater()
            self._grid.removeWidget(label)
        self._row = 0
        self._spoken: list[str] = []
        self._section(msg("At the table"), _AT_THE_TABLE)
        self._section(msg("In this game, now"), self._games_own())
        native = QKeySequence.SequenceFormat.NativeText
        shortcuts = {
            verbatim(action.shortcut().toString(native)): verbatim(action.text())
            for action in self._sessions.navigator.window().actions()
            if not action.shortcut().isEmpty()
        }
        self._section(msg("Anywhere"), shortcuts)
        self.setAccessibleName(translate(cmsg("menu", "Keys")))
        self.setAccessibleDescription("\n".join(self._spoken))

    def _games_own(self) -> dict[Message, Message]:
        buttons = self._sessions.table.controls.buttons if self._sessions.navigator.at_table else []
        return {
            verbatim(each.button.key): verbatim(each.accessibleName())
            for each in buttons
            if each.button and each.button.key and verbatim(each.button.key) not in _AT_THE_TABLE
        }

    def _section(self, title: Message, keys: dict[Message, Message]) -> None:
        if keys:
            self._grid.addWidget(Label(title, "heading"), self._row, 0, 1, 2)
            self._row += 1
        for key, effect in keys.items():
            self._spoken.append(f"{translate(key)}: {translate(effect)}")
            self._grid.addWidget(
                Label(key, "strong", wrap=False), self._row, 0, Qt.AlignmentFlag.AlignTop
            )
            # Enlarged, it has no room beside its key.
            below = theme.preferences().text_size > 100
            self._row += below
            self._grid.addWidget(Label(effect), self._row, 0 if below else 1, 1, 1 + below)
            self._row += 1
