"""A way onward, offered as a button on a result or a note."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tablegui.core.messages import Message
from tablegui.ui.style.text import translate


class Choice(NamedTuple):
    label: Message
    act: Callable[[], object]


def choice_button(choice: Choice, main: bool) -> QPushButton:
    button = QPushButton(translate(choice.label))
    button.setProperty("look", "primary" if main else "plain")
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.clicked.connect(lambda: choice.act())
    return button
