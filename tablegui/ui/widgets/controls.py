"""Labels, buttons, switches and rows of choices, worded by messages."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tablegui.core.messages import Message
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.flow import Flow
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.glyphs import ICON_PIXELS, glyph_icon


class Label(QLabel):
    """Plain text that wraps. `role` picks its look in the theme."""

    def __init__(self, message: Message | None = None, role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self._message = message
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setMinimumWidth(1)
        keep_fresh(self, lambda: self.set_message(self._message))

    def set_message(self, message: Message | None) -> None:
        self._message = message
        self.setText(translate(message) if message else "")


class Button(QPushButton):
    """Named so that the theme can style it, and leave the table's own buttons alone."""


def button(message: Message, pressed: Callable[[], object], role: str = "") -> QPushButton:
    result = Button()
    result.setProperty("role", role)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    # A click must not take the keyboard from the table.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setAutoDefault(True)
    result.clicked.connect(lambda: pressed())
    keep_fresh(result, lambda: result.setText(translate(message).replace("&", "&&")))
    return result


def tool_button() -> QToolButton:
    result = QToolButton()
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def resize() -> None:
        result.setIconSize(QSize(theme.px(ICON_PIXELS), theme.px(ICON_PIXELS)))
        result.setFixedHeight(theme.px(34))

    keep_fresh(result, resize)
    return result


def glyph_button(glyph: str, name: Message) -> QToolButton:
    result = tool_button()

    def refresh() -> None:
        result.setIcon(glyph_icon(glyph))
        result.setAccessibleName(translate(name))
        result.setToolTip(translate(name))

    keep_fresh(result, refresh)
    return result


def rule() -> QFrame:
    """A thin dividing line."""
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def clear_widget() -> QWidget:
    widget = QWidget()
    widget.setObjectName("clear")
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setObjectName("clear")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def keep_room_for_scrolling(area: QAbstractScrollArea) -> None:
    """The bar keeps its room, so that nothing moves sideways, but shows only while it is needed."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setStyleSheet("QScrollBar::handle:disabled { background: transparent; }")
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))
    bar.setEnabled(bar.maximum() > 0)


def field(name: Message, control: QWidget, note: Message | None = None) -> QWidget:
    """A control under its name, or beside it if it is a switch."""
    whole = QWidget()
    words = QVBoxLayout()
    words.setSpacing(3)
    words.addWidget(Label(name, "strong"))
    if note:
        words.addWidget(Label(note, "note"))
    row = QHBoxLayout(whole)
    row.setContentsMargins(0, 0, 0, 0)
    row.addLayout(words, 1)
    if isinstance(control, Switch):
        row.addWidget(control)
    else:
        words.addSpacing(2)
        words.addWidget(control)

    def describe() -> None:
        control.setAccessibleName(translate(name))
        control.setAccessibleDescription(translate(note) if note else "")

    keep_fresh(control, describe)
    return whole


class Switch(QAbstractButton):
    """On is told by a tick and the knob's side, as well as by colour."""

    def __init__(self, on: bool) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setChecked(on)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_fresh(self, lambda: self.setFixedSize(theme.px(52), theme.px(30)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, on = theme.colours(), self.isChecked()
        track = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        radius = track.height() / 2
        edge = "white" if self.hasFocus() else colours.gold if on else colours.line
        knob = QPointF(track.right() - radius if on else track.left() + radius, track.center().y())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 2))
            painter.setBrush(QColor(colours.gold if on else colours.sunken))
            painter.drawRoundedRect(track, radius, radius)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.on_gold if on else colours.muted))
            painter.drawEllipse(knob, radius * 0.74, radius * 0.74)
            if on:
                tick = (QPointF(-0.35, 0), QPointF(-0.1, 0.28), QPointF(0.36, -0.26))
                painter.setPen(QPen(QColor(colours.gold), radius / 7))
                painter.drawPolyline([knob + point * radius for point in tick])


class Choices(QWidget):
    """A row of buttons of which one is down. Arrow keys move along it."""

    chosen = Signal(object)

    def __init__(self, labels: Mapping[Any, Message] | None = None, value: object = None) -> None:
        super().__init__()
        self.buttons: dict[Any, QAbstractButton] = {}
        self.flow = Flow(self)
        self._group = QButtonGroup(self)
        for each, label in (labels or {}).items():
            self.add(each, button(label, lambda: None))
        self.show_value(value)

    def add(self, value: object, choice: QAbstractButton, in_the_row: bool = True) -> None:
        """One that is not in the row is for the caller to place."""
        choice.setCheckable(True)
        choice.toggled.connect(partial(self._toggled, value))
        self.buttons[value] = choice
        self._group.addButton(choice)
        if in_the_row:
            self.flow.addWidget(choice)

    def remove(self, value: object) -> None:
        choice = self.buttons.pop(value)
        self._group.removeButton(choice)
        choice.hide()
        choice.deleteLater()

    def show_value(self, value: object) -> None:
        """Without a signal. A value that isn't offered leaves every button up."""
        self.blockSignals(True)
        self._group.setExclusive(False)
        offered = any(each == value for each in self.buttons)
        for each, choice in self.buttons.items():
            choice.setChecked(each == value)
            # Tab stops at the one that is down.
            skipped = offered and each != value
            choice.setFocusPolicy(Qt.FocusPolicy.NoFocus if skipped else Qt.FocusPolicy.TabFocus)
        self._group.setExclusive(True)
        self.blockSignals(False)

    def _toggled(self, value: object, down: bool) -> None:
        if down:
            self.chosen.emit(value)
