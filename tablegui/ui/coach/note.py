"""A slip of paper on the table, which keeps clear of what it is talking about."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tablegui.ui.coach.clearing import clearest_place, things_on
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.table_style import style_sheet
from tablegui.ui.table.choice import Choice, choice_button
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.look import grown

_WIDTHS = (340, 210, 250, 295, 420, 520, 680)


class Wording(NamedTuple):
    title: str
    text: str
    aside: str
    # Stands beside the buttons.
    progress: str

    def spoken(self) -> str:
        return "\n".join(filter(None, self))


class Note(QFrame):
    def __init__(self, page: TablePage, wording: Wording, choices: Sequence[Choice]) -> None:
        super().__init__(page)
        self.setObjectName("note")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(wording.spoken())
        self._page = page
        self._column = QVBoxLayout(self)
        look, zoom = page.scene.look, page.scene.look.zoom
        self.setStyleSheet(style_sheet(zoom, modest(look.text), look.preferences.high_contrast))
        self._column.setContentsMargins(*(round(each * zoom) for each in (13, 9, 13, 9)))
        self._column.setSpacing(round(4 * zoom))
        paragraphs = {"title": wording.title, "text": wording.text, "aside": wording.aside}
        for role, words in paragraphs.items():
            if words:
                label = QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
                label.setObjectName(role)
                self._column.addWidget(label)
        self.buttons = [
            choice_button(each, main=each is not choices[0] and each is choices[-1])
            for each in choices
        ]
        self._row = row = QHBoxLayout()
        progress = QLabel(wording.progress)
        progress.setObjectName("aside")
        row.addWidget(progress)
        row.addStretch()
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAutoDefault(True)
            button.setAccessibleDescription(self.accessibleName())
            row.addWidget(button)
        self._column.addLayout(row)
        for widget in (self, *self.findChildren(QWidget)):
            widget.ensurePolished()

    def place(self, marked: Sequence[QRectF]) -> None:
        """Wherever it hides least, and near what is marked."""
        look = self._page.scene.look
        room = grown(QRectF(self._page.rect()), -12 * look.zoom)
        sides = 2 * (self._column.contentsMargins().left() + self.frameWidth())
        narrowest = self._row.sizeHint().width() + sides
        wanted = (units * look.zoom * modest(look.text) for units in _WIDTHS)
        widths = dict.fromkeys(round(min(max(each, narrowest), room.width())) for each in wanted)
        sizes = [QSizeF(width, self.heightForWidth(width)) for width in widths]
        goal = marked[0].center() if marked else room.center()
        best = clearest_place(sizes, room, things_on(self._page, marked), goal, look.zoom)
        self.setGeometry(best.toRect())
        self.show()

    def covers(self, marked: Sequence[QRectF]) -> bool:
        controls = self._page.controls
        widgets: list[QWidget] = [*controls.buttons]
        # A question stays put as the prompt changes, or its buttons would dodge the pointer.
        if len(self.buttons) < 2 and not controls.prompt.isHidden():
            widgets.append(controls.prompt)
        needed = (*marked, *(QRectF(widget.geometry()) for widget in widgets))
        return any(map(QRectF(self.geometry()).intersects, needed))
