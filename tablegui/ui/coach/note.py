"""A slip of paper on the table, which keeps clear of what it is talking about."""

from collections.abc import Sequence
from itertools import product
from operator import mul
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.table_style import style_sheet
from tablegui.ui.table.choice import Choice, choice_button
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.look import grown

_WIDTHS = (340, 250, 520)
_STEPS = 8
# How much it matters to cover each thing, by area.
_MARKED, _NEEDED, _USEFUL, _OTHER = 200, 100, 20, 1


class Wording(NamedTuple):
    title: str
    text: str
    aside: str
    # Stands beside the buttons.
    progress: str

    def spoken(self) -> str:
        return "\n".join(filter(None, self))


def _positions(
    start: float, end: float, length: float, things: list[tuple[float, float, int]]
) -> dict[float, list[float]]:
    """Along one axis: where the note could begin, and how much it then covers of each thing."""
    places = (start + (end - start - length) * step / _STEPS for step in range(_STEPS + 1))
    return {
        at: [max(0, min(at + length, high) - max(at, low)) * weight for low, high, weight in things]
        for at in places
    }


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
        things = [(rect, _MARKED) for rect in marked] + self._things()
        goal = marked[0].center() if marked else room.center()
        spans = [(rect.left(), rect.right(), weight) for rect, weight in things]
        heights = [(rect.top(), rect.bottom(), 1) for rect, _ in things]
        sides = 2 * (self._column.contentsMargins().left() + self.frameWidth())
        narrowest = self._row.sizeHint().width() + sides
        costs = []
        for units in _WIDTHS:
            width = max(units * look.zoom * modest(look.text), narrowest)
            width = min(width, room.width())
            size = QSizeF(width, self.heightForWidth(round(width)))
            columns = _positions(room.left(), room.right(), size.width(), spans)
            rows = _positions(room.top(), room.bottom(), size.height(), heights)
            for (x, across), (y, down) in product(columns.items(), rows.items()):
                rect = QRectF(QPointF(x, y), size)
                distance = (rect.center() - goal).manhattanLength()
                costs.append((sum(map(mul, across, down)) + distance * look.zoom * 4, rect))
        _, best = min(costs, key=lambda each: each[0])
        self.setGeometry(best.toRect())
        self.show()

    def _things(self) -> list[tuple[QRectF, int]]:
        page = self._page
        snapshot = page.scene.snapshot
        if snapshot is None:
            return []
        layout, pixels = snapshot.layout, snapshot.look.pixels
        things = [(pixels(plate), _USEFUL) for plate in layout.plates.values()]
        things += [(pixels(layout.bar), _USEFUL), (pixels(layout.status), _USEFUL)]
        things += [(QRectF(button.geometry()), _NEEDED) for button in page.controls.buttons]
        lying: dict[str, QRectF] = {}
        for item in page.scene.pieces.items.values():
            if item.piece.hidden:
                things.append((item.rect(), _OTHER))
            else:
                lying[item.zone] = lying.get(item.zone, QRectF()).united(item.rect())
        things += [(rect, _NEEDED) for rect in lying.values()]
        for zone in snapshot.table.zones:
            things.append((pixels(layout.slots[zone.id].rect), _USEFUL if zone.prop else _OTHER))
        return things

    def covers(self, marked: Sequence[QRectF]) -> bool:
        buttons = (QRectF(button.geometry()) for button in self._page.controls.buttons)
        return any(QRectF(self.geometry()).intersects(rect) for rect in (*marked, *buttons))
