"""The line that says what to do, and the buttons and pickers beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.pieces import Piece
from tablegui.core.table import Action
from tablegui.ui.style.text import translate
from tablegui.ui.table.input.aim import meaning_of_another
from tablegui.ui.table.input.button_rows import (
    IN_BAR,
    IN_PICKER,
    Legend,
    Row,
    lay_bar,
    lay_row,
    picker_room,
)
from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.table.layout.places import Layout
from tablegui.ui.table.scene.look import CENTRED
from tablegui.ui.table.scene.sprites import Face, sprite
from tablegui.ui.table.scene.words import piece_name
from tablegui.ui.widgets.clicks import SecondPress, judge_second_press

# The row of a button that stands at the right end of the hand.
CORNER = -1

_PROMPT_INSET = 5
_RISE = 0.08
_STATES = {"chosen": cmsg("spoken", "chosen"), "barred": cmsg("spoken", "unavailable")}


@dataclass(frozen=True)
class Button:
    label: Message | None
    press: Callable[[QPointF], object]
    look: str = "plain"
    icon: Piece | None = None
    key: str = ""
    tip: Message | None = None
    row: int = 0
    action: Action | None = None


class TableButton(QPushButton):
    """One widget stands for many buttons in turn, and may change while it is held."""

    def __init__(self, parent: QWidget, interaction: Interaction) -> None:
        super().__init__(parent)
        self.button: Button | None = None
        self._interaction = interaction
        self._last_pressed: Button | None = None
        judge_second_press(self, self._second_press)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._press)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last_pressed = self.button
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was, now = self._last_pressed, self.button
        if not (was and now and (was.label, was.icon) == (now.label, now.icon)):
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def _second_press(self, at: QPointF) -> SecondPress:
        was, now = self._last_pressed, self.button
        if was and now and was.action and now.action:
            return meaning_of_another(self._interaction, was.action, now.action)
        return SecondPress.IGNORED

    def _press(self) -> None:
        if self.button:
            self.button.press(QPointF(self.geometry().center().x(), self.y()))


class Controls(QObject):
    def __init__(self, surface: QWidget, interaction: Interaction) -> None:
        super().__init__(surface)
        self._surface = surface
        self._interaction = interaction
        self._widgets: list[TableButton] = []
        self.prompt = QLabel(surface, wordWrap=True, alignment=CENTRED)
        self.prompt.setObjectName("prompt")
        self.prompt.setTextFormat(Qt.TextFormat.PlainText)
        self.prompt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def buttons(self) -> list[TableButton]:
        return [widget for widget in self._widgets if widget.button]

    def show(self, extra: Sequence[Button], prompt: Message | None, games_own: bool) -> None:
        """`extra` and `prompt` are the table's own, beyond the game's."""
        snapshot = self._interaction.scene.snapshot
        if snapshot is None:
            return
        actions = [
            each for each in snapshot.table.actions if games_own and (each.label or each.icon)
        ]
        actions.sort(key=lambda action: action.primary and not action.in_place)
        buttons = [*extra, *map(self._button_for, actions)]
        layout, text = snapshot.layout, snapshot.look.text
        if layout.corner.isEmpty():
            buttons = [replace(each, row=max(0, each.row)) for each in buttons]
        buttons.sort(key=lambda button: button.row)
        while len(self._widgets) < len(buttons):
            self._widgets.append(TableButton(self._surface, self._interaction))
        self._put_away(self._widgets[len(buttons) :])
        words = translate(prompt or self._prompt(), snapshot.names)
        in_bar = [self._legend(button) for button in buttons if button.row == 0]
        bar = lay_bar(in_bar, words, layout.bar, layout.middle.center().x(), text)
        widgets = iter(self._widgets)
        for number, group in groupby(buttons, lambda button: button.row):
            line = list(group)
            row = self._row(number, line, layout) if number else bar.buttons
            for button, rect in zip(line, row.rects, strict=True):
                widget = next(widgets)
                widget.setGeometry(snapshot.look.pixels(rect).toRect())
                self._dress(widget, button, row.lettering * snapshot.look.zoom)
        self._show_prompt(words, bar.prompt, bar.prompt_lettering)

    def hide(self) -> None:
        self.prompt.hide()
        self._put_away(self._widgets)

    def _put_away(self, widgets: list[TableButton]) -> None:
        for widget in widgets:
            widget.button = None
            widget.hide()

    def _prompt(self) -> Message:
        view, table = self._interaction.view, self._interaction.table
        if table.prompt or not view or not view.to_act:
            return table.prompt or verbatim("")
        if len(view.to_act) > 1:
            return msg("Waiting for the others")
        return msg("Waiting for {who}", who=Who(view.to_act[0]))

    def _button_for(self, action: Action) -> Button:
        interaction = self._interaction
        look = "chosen" if action.chosen else "primary" if action.primary else "plain"
        allowed = interaction.looks_allowed(action)
        return Button(
            action.label,
            lambda at: interaction.take(action, at),
            look if allowed else "barred",
            action.icon,
            action.key,
            action.tip if allowed else interaction.objection(action),
            action.row,
            action,
        )

    def _legend(self, button: Button) -> Legend:
        words = translate(button.label, self._interaction.names) if button.label else ""
        return Legend(words, bool(button.icon))

    def _row(self, number: int, line: list[Button], layout: Layout) -> Row:
        """The corner's button, or a picker."""
        legends, text = list(map(self._legend, line)), self._interaction.scene.look.text
        if number == CORNER:
            return lay_row(legends, layout.corner, text, IN_BAR)
        return lay_row(legends, picker_room(layout, number), text, IN_PICKER)

    def _dress(self, widget: TableButton, button: Button, lettering: float) -> None:
        names, look = self._interaction.names, self._interaction.scene.look
        widget.button = button
        words = translate(button.label, names) if button.label else ""
        tip = translate(button.tip, names) if button.tip else ""
        key = translate(cmsg("key", "Space")) if button.key == "Space" else button.key.upper()
        widget.setText(words.replace("&", "&&"))
        hint = " ".join(filter(None, (tip, key and f"[{key}]")))
        widget.setToolTip(f"<qt>{escape(hint)}</qt>" if hint else "")
        icon_name = translate(piece_name(button.icon)) if button.icon else ""
        state = translate(_STATES[button.look]) if button.look in _STATES else ""
        widget.setAccessibleName(" ".join(filter(None, (words, icon_name, state))))
        widget.setAccessibleDescription(hint)
        widget.setIcon(QIcon())
        if button.icon:
            face = Face(button.icon, round(widget.height() * 1.2), flat=True)
            widget.setIcon(QIcon(sprite(face, look)))
            widget.setIconSize(QSize(1, 1) * (widget.height() * 0.92))
        # Lettering sits low in its line, which shows once it fills the button.
        rise = round(lettering * _RISE) if look.text > 1 and not button.icon else 0
        shape = f"padding: 0 0 {rise}px; border-radius: {round(widget.height() * 0.22)}px"
        sheet = f"QPushButton {{ font-size: {round(lettering)}px; {shape}; }}"
        if (widget.property("look"), widget.styleSheet()) != (button.look, sheet):
            widget.setProperty("look", button.look)
            widget.setStyleSheet(sheet)
        widget.show()

    def _show_prompt(self, words: str, room: QRectF, lettering: int) -> None:
        look = self._interaction.scene.look
        size, padding = round(lettering * look.zoom), round(_PROMPT_INSET * look.zoom)
        sheet = f"font-size: {size}px; font-weight: bold; padding: 0 {padding}px;"
        if self.prompt.styleSheet() != sheet:
            self.prompt.setStyleSheet(sheet)
        self.prompt.setGeometry(look.pixels(room).toRect())
        self.prompt.setText(words)
        self._surface.setAccessibleDescription(words)
        self.prompt.setVisible(bool(words))
