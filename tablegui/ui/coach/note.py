"""A slip of paper on the table, which keeps clear of what it is talking about."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tablegui.ui.coach.clearing import clearest_place, things_on
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.table_style import style_sheet
from tablegui.ui.table.choice import Choice, choice_button
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.look import grown

_WIDTHS = (340, 210, 250, 295, 420, 520, 680)
# How much of its enlargement the lettering keeps: all, unless a vital thing is then hidden.
_SHARES = (1, 0.5, 0)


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
        zoom = page.scene.look.zoom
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
        row = QHBoxLayout()
        row.addStretch()
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAutoDefault(True)
            button.setAccessibleDescription(self.accessibleName())
            row.addWidget(button)
        self._foot = QHBoxLayout()
        if wording.progress:
            progress = QLabel(wording.progress)
            progress.setObjectName("aside")
            self._foot.addWidget(progress)
        self._foot.addLayout(row)
        self._column.addLayout(self._foot)

    def place(self, marked: Sequence[QRectF], clear_of_bar: bool = False) -> None:
        """Wherever it hides least, and near what is marked.

        A note that will keep still must stay clear of the bar, where a prompt may yet come.
        """
        look, things = self._page.scene.look, things_on(self._page, marked, clear_of_bar)
        room = grown(QRectF(self._page.rect()), -12 * look.zoom)
        goal = marked[0].center() if marked else room.center()
        for scale in dict.fromkeys(1 + (modest(look.text) - 1) * share for share in _SHARES):
            self._letter(scale)
            best = clearest_place(self._sizes(scale, room), room, things, goal, look.zoom)
            if not any(thing.vital and best.intersects(thing.rect) for thing in things):
                break
        self._fold_foot(round(best.width()))
        self.setGeometry(best.toRect())
        self.show()
        if snapshot := self._page.scene.snapshot:
            self._page.scene.stagehand.captions.make_way(snapshot, look.units(best))

    def _letter(self, scale: float) -> None:
        look = self._page.scene.look
        sheet = style_sheet(look.zoom, scale, look.preferences.high_contrast)
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
            for widget in (self, *self.findChildren(QWidget)):
                widget.ensurePolished()
                widget.updateGeometry()

    def _sizes(self, scale: float, room: QRectF) -> list[QSizeF]:
        narrowest, sizes = self._foot_width(QBoxLayout.Direction.TopToBottom), []
        wanted = (max(units * self._page.scene.look.zoom * scale, narrowest) for units in _WIDTHS)
        for width in dict.fromkeys(round(min(each, room.width())) for each in wanted):
            self._fold_foot(width)
            sizes.append(QSizeF(width, self.heightForWidth(width)))
        return sizes

    def _fold_foot(self, width: int) -> None:
        """In a narrow note, the progress stands above the buttons."""
        if self._foot_width(QBoxLayout.Direction.LeftToRight) > width:
            self._turn_foot(QBoxLayout.Direction.TopToBottom)

    def _foot_width(self, direction: QBoxLayout.Direction) -> int:
        """The note's least width, once its foot runs that way."""
        self._turn_foot(direction)
        sides = 2 * (self._column.contentsMargins().left() + self.frameWidth())
        return self._foot.sizeHint().width() + sides

    def _turn_foot(self, direction: QBoxLayout.Direction) -> None:
        self._foot.setDirection(direction)
        for layout in self.findChildren(QBoxLayout):
            layout.invalidate()

    def covers(self, marked: Sequence[QRectF]) -> bool:
        controls = self._page.controls
        widgets: list[QWidget] = [*controls.buttons]
        # A question stays put as the prompt changes, or its buttons would dodge the pointer.
        if len(self.buttons) < 2 and not controls.prompt.isHidden():
            widgets.append(controls.prompt)
        needed = (*marked, *(QRectF(widget.geometry()) for widget in widgets))
        return any(map(QRectF(self.geometry()).intersects, needed))
