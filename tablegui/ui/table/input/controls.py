"""The line that says what to do, and the buttons and pickers beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QIcon
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.pieces import Piece
from tablegui.core.table import Action
from tablegui.ui.art.palette import font
from tablegui.ui.style.text import translate
from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.table.layout.planner import PICKER_HEIGHT
from tablegui.ui.table.layout.plate_shapes import modest
from tablegui.ui.table.scene.look import CENTRED, text_width
from tablegui.ui.table.scene.sprites import Face, sprite
from tablegui.ui.table.scene.words import piece_name

# The row of a button that stands above the player's plate.
CORNER = -1

_GAP = 6
_LETTERING = 15
_WIDEST_BAR = 900
# How far right of the middle the buttons end.
_REACH = 215
_NARROWEST_PROMPT = 230
_SMALLEST_PROMPT = 10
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
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.button: Button | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._press)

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
        corner = snapshot.corner
        if corner.intersects(snapshot.layout.bar):
            buttons = [replace(each, row=max(0, each.row)) for each in buttons]
        buttons.sort(key=lambda button: button.row)
        while len(self._widgets) < len(buttons):
            self._widgets.append(TableButton(self._surface))
        self._put_away(self._widgets[len(buttons) :])
        bar = QRectF(snapshot.layout.bar)
        spare = max(0.0, bar.width() - _WIDEST_BAR * snapshot.look.text) / 2
        bar.adjust(spare, 0, -spare, 0)
        words = translate(prompt or self._prompt(), snapshot.names)
        prompt_room = bar
        widgets = iter(self._widgets)
        for row, group in groupby(buttons, lambda button: button.row):
            line = [(next(widgets), button) for button in group]
            if row == CORNER:
                self._lay_line(line, corner, 0.9 * modest(snapshot.look.text))
            elif row == 0:
                prompt_room = self._lay_bar(line, bar, words)
            else:
                height = PICKER_HEIGHT * modest(snapshot.look.text)
                room = QRectF(snapshot.layout.picker)
                room.setTop(room.bottom() - row * height + 3)
                room.setHeight(height - 3)
                self._lay_line(line, room, modest(snapshot.look.text))
        self._lay_prompt(words, prompt_room)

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

    def _width(self, button: Button, scale: float) -> float:
        words = translate(button.label, self._interaction.names) if button.label else ""
        padding = 18 if button.row else 30
        width = text_width(words, _LETTERING, bold=True) + padding + 26 * bool(button.icon)
        return max(width, 38 if button.row else 84) * scale

    def _lay_bar(self, line: list[tuple[TableButton, Button]], bar: QRectF, words: str) -> QRectF:
        """The last button ends over the hand's right half, and stays there from turn to turn.

        Returns the prompt's room, which is before the buttons.
        """
        scale = self._interaction.scene.look.text
        wanted = sum(self._width(button, scale) + _GAP for _, button in line)
        prompt = _NARROWEST_PROMPT * modest(scale) * bool(words)
        width = min(wanted, bar.width() - prompt)
        right = min(
            bar.right(), max(bar.center().x() + _REACH * scale, bar.left() + prompt + width)
        )
        self._lay_line(line, QRectF(right - width, bar.top(), width, bar.height()), scale)
        words_width = text_width(words, 16 * scale, bold=True) + 34 * scale
        end = min(right - width - _GAP, bar.center().x() + words_width / 2)
        return QRectF(
            QPointF(max(bar.left(), end - words_width), bar.top()), QPointF(end, bar.bottom())
        )

    def _lay_line(self, line: list[tuple[TableButton, Button]], room: QRectF, scale: float) -> None:
        look = self._interaction.scene.look
        widths = [self._width(button, scale) for _, button in line]
        whole = sum(widths) + _GAP * (len(line) - 1)
        squeeze = min(1.0, room.width() / whole)
        x = room.center().x() - whole * squeeze / 2
        for (widget, button), width in zip(line, widths, strict=True):
            rect = QRectF(x, room.top(), width * squeeze, room.height())
            widget.setGeometry(look.pixels(rect).toRect())
            self._dress(widget, button, _LETTERING * scale * squeeze * look.zoom)
            x += (width + _GAP) * squeeze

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
        shape = f"padding: 0; border-radius: {round(widget.height() * 0.22)}px"
        sheet = f"QPushButton {{ font-size: {round(lettering)}px; {shape}; }}"
        if (widget.property("look"), widget.styleSheet()) != (button.look, sheet):
            widget.setProperty("look", button.look)
            widget.setStyleSheet(sheet)
        widget.show()

    def _lay_prompt(self, words: str, room: QRectF) -> None:
        look = self._interaction.scene.look
        room = look.pixels(room)
        padding = 26 * look.zoom * look.text
        inside = room.adjusted(0, 0, -padding, 0)
        for size in range(round(16 * look.text), _SMALLEST_PROMPT - 1, -1):
            lettering = font(size * look.zoom, bold=True)
            needed = QFontMetricsF(lettering).boundingRect(inside, Qt.TextFlag.TextWordWrap, words)
            if needed.height() <= room.height():
                break
        spare = max(0.0, inside.width() - needed.width()) / 2
        sheet = f"font-size: {lettering.pixelSize()}px; font-weight: bold;"
        if self.prompt.styleSheet() != sheet:
            self.prompt.setStyleSheet(sheet)
        self.prompt.setGeometry(room.adjusted(spare, 0, -spare, 0).toRect())
        self.prompt.setText(words)
        self._surface.setAccessibleDescription(words)
        self.prompt.setVisible(bool(words))
