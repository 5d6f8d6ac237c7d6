"""The form's wide buttons, whose words wrap: a preset with its line, and the head of a fold."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout

from tablegui.core.messages import Message
from tablegui.core.options import Preset
from tablegui.ui.art.sketch import Sketch, oval, rounded
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.glyphs import paint_glyph

_MARK, _BESIDE_MARK = 20, 40


class WordyButton(QAbstractButton):
    """Its labels are what a screen reader hears: its name, and then its description."""

    def __init__(self, name: Message, roles: tuple[str, str]) -> None:
        super().__init__()
        self.name, self.note = Label(name, roles[0]), Label(role=roles[1])
        self._name = name
        self._note: Message | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_fresh(self, lambda: self.describe(self._note))

    def describe(self, note: Message | None) -> None:
        self._note = note
        self.note.set_message(note)
        self.setAccessibleName(translate(self._name))
        self.setAccessibleDescription(self.note.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class _Mat(WordyButton):
    """A mark at the left, then the words."""

    def __init__(self, name: Message, words: QHBoxLayout | QVBoxLayout) -> None:
        super().__init__(name, ("strong", "note"))
        self.setCheckable(True)
        self.setLayout(words)
        px = theme.px
        keep_fresh(self, lambda: words.setContentsMargins(px(_BESIDE_MARK), px(6), px(10), px(7)))

    def paint_mat(self, painter: QPainter, fill: str, edge: str) -> QRectF:
        """Returns the place for the mark."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        mat = rounded(QRectF(self.rect()), theme.px(10), inset=1)
        fill = theme.colours().hover if self.underMouse() else fill
        Sketch(painter).edged(mat, fill, "white" if self.hasFocus() else edge, 2)
        mark = QRectF(0, 0, theme.px(_MARK), theme.px(_MARK))
        mark.moveCenter(QPointF(theme.px(_BESIDE_MARK) / 2 + 1, self.height() / 2))
        return mark


class PresetButton(_Mat):
    def __init__(self, preset: Preset) -> None:
        words = QVBoxLayout()
        words.setSpacing(0)
        super().__init__(preset.name, words)
        self.setAutoExclusive(True)
        words.addWidget(self.name)
        words.addWidget(self.note)
        self.describe(preset.line)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, on = theme.colours(), self.isChecked()
        with QPainter(self) as painter:
            fill, edge = (colours.hover, colours.gold) if on else (colours.raised, colours.line)
            mark, art = self.paint_mat(painter, fill, edge), Sketch(painter)
            x, y, radius = mark.center().x(), mark.center().y(), mark.width() * 0.45
            art.edged(oval(x, y, radius), colours.sunken, colours.gold if on else colours.muted, 2)
            if on:
                art.fill(oval(x, y, radius * 0.58), QColor(colours.bright_gold))


class FoldButton(_Mat):
    """Checked while its fold is open."""

    def __init__(self, title: Message) -> None:
        words = QHBoxLayout()
        words.setSpacing(14)
        super().__init__(title, words)
        self.name.setWordWrap(False)
        self.name.setMinimumWidth(0)
        self.note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        words.addWidget(self.name)
        words.addWidget(self.note, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            mark = self.paint_mat(painter, colours.sunken, colours.line)
            paint_glyph(painter, mark, "down" if self.isChecked() else "on", colours.gold)
