"""Makes a screen reader's press on any button a click.

On a checkable button that press is the Toggle action, for which Qt only changes the mark: it emits
no `clicked`, and triggers no action. So Qt is given this description of buttons for its own.
"""

import re
from functools import cache
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAbstractButton, QAccessibleWidget, QPushButton, QToolButton

_MNEMONIC = re.compile(r"&(.)")
# As the program ends PySide lets go of these, and would free them while Qt's cache holds them.
_described: list[QAccessibleInterface] = []


@cache
def make_presses_click() -> None:
    QAccessible.installFactory(_describe)


def _describe(class_name: str, source: QObject) -> QAccessibleInterface | None:
    if not isinstance(source, QAbstractButton):
        return None
    _described.append(description := _Button(source))
    return description


class _Button(QAccessibleWidget):
    """Qt makes it when the button is first named, and the button may change in any way after."""

    def __init__(self, button: QAbstractButton) -> None:
        super().__init__(button, QAccessible.Role.Button)

    @property
    def _button(self) -> QAbstractButton | None:
        """None once it is being destroyed, which a screen reader is still told of."""
        button = self.object()
        return button if isinstance(button, QAbstractButton) else None

    @property
    def _has_menu(self) -> bool:
        button = self._button
        return isinstance(button, QPushButton | QToolButton) and bool(button.menu())

    def role(self) -> QAccessible.Role:
        if self._has_menu:
            return QAccessible.Role.ButtonMenu
        if not ((button := self._button) and button.isCheckable()):
            return QAccessible.Role.Button
        return QAccessible.Role.RadioButton if button.autoExclusive() else QAccessible.Role.CheckBox

    def state(self) -> QAccessible.State:
        state = super().state()
        if button := self._button:
            # PySide's stubs leave out the fields.
            fields: Any = state
            fields.checkable, fields.checked = button.isCheckable(), button.isChecked()
            fields.pressed, fields.hasPopup = button.isDown(), self._has_menu
        return state

    def text(self, kind: QAccessible.Text) -> str:
        text = super().text(kind)
        if kind is QAccessible.Text.Name and not text and (button := self._button):
            return _MNEMONIC.sub(r"\1", button.text())
        return text

    def actionNames(self) -> list[str]:
        if not ((button := self._button) and button.isEnabled()):
            return []
        toggle = [self.toggleAction()] if button.isCheckable() else []
        return [*toggle, self.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        button = self._button
        if button and name == self.toggleAction():
            # At once, since the new state is read as soon as this returns.
            button.click()
        elif button and name == self.pressAction():
            button.animateClick()
        else:
            super().doAction(name)
