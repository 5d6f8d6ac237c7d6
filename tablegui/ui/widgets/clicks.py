"""What a quick second press means to a control. `shell/click_guard.py` asks, and acts on it.

It means nothing, unless the control says otherwise here.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import (
    QAbstractSlider,
    QAbstractSpinBox,
    QFileDialog,
    QLineEdit,
    QTextEdit,
    QWidget,
)

W = TypeVar("W", bound=QWidget)

# Pixels, either way: a hand that means to keep still may wander so far.
DRIFT = 24
_JUDGE = "second_press"


class SecondPress(Enum):
    IGNORED = auto()
    # No click, but it may be the start of a drag.
    DRAG_ONLY = auto()
    # Two are a double click. Three or more are meant, and all count.
    REPEAT = auto()
    MEANT = auto()


def has_strayed(start: QPointF, end: QPointF) -> bool:
    travel = end - start
    return max(abs(travel.x()), abs(travel.y())) > DRIFT


def judge_second_press(widget: QWidget, judge: Callable[[QPointF], SecondPress]) -> None:
    """`judge` is given the place in the widget, and is asked only if it had the first press too."""
    widget.setProperty(_JUDGE, judge)


def stepper(widget: W) -> W:
    """Marks a control that people press several times running."""
    judge_second_press(widget, lambda _: SecondPress.REPEAT)
    return widget


def second_press(widget: QWidget, at: QPointF) -> SecondPress:
    judge: Callable[[QPointF], SecondPress] | None = widget.property(_JUDGE)
    if judge:
        return judge(at)
    # There a double click selects a word, or opens a folder.
    if _is_text(widget) or isinstance(widget.window(), QFileDialog):
        return SecondPress.MEANT
    return SecondPress.REPEAT if isinstance(widget, QAbstractSlider) else SecondPress.IGNORED


def follows_closely(widget: QWidget) -> bool:
    """Whether the least movement of a held pointer means something there."""
    return _is_text(widget) or isinstance(widget, QAbstractSlider)


def _is_text(widget: QWidget) -> bool:
    in_a_reader = isinstance(widget.parentWidget(), QTextEdit)
    return in_a_reader or isinstance(widget, QLineEdit | QAbstractSpinBox)
