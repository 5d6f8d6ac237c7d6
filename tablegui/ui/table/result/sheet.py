"""The sheet on which a hand is added up, beside the cards that explain it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QRegion
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from tablegui.storage.preferences import PACES
from tablegui.ui.style.table_style import sum_style_sheet
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.result.panel import ENTER, ResultPanel, label
from tablegui.ui.table.result.room import Room
from tablegui.ui.table.result.rows import BriefRows, FullRows, OwnRow, Rows
from tablegui.ui.table.result.summing import Sum
from tablegui.ui.table.scene.look import RIGHT, Look

Box = TypeVar("Box", bound=QBoxLayout)

_WIDEST, _FOOTNOTE_WIDTH = 400, 165
# The most that it asks for, as shares of the table: upright, or failing that wide and low.
_SHAPES = (QSizeF(0.52, 0.56), QSizeF(0.6, 0.36), QSizeF(0.55, 0.26))
_SMALLEST_TEXT, _GENEROUS_TEXT = 0.86, 1.14
# Brief rows are lettered small, so they grow to one of these in any room that is left.
_BRIEF_TEXTS = (1.3, _GENEROUS_TEXT)
# With more items to a seat than this, the whole sum in the smallest text is too dense to read.
_MOST_SMALL_ITEMS = 2.5
# Of a pixel, which may be lost on the way to table units and back.
_ROUNDING = 0.5
_DEAF_MILLISECONDS = 700


class Detail(Enum):
    FULL = auto()
    BRIEF = auto()
    # From here on the scores are left to the plates.
    OWN = auto()
    BARE = auto()


_ROWS = {Detail.FULL: FullRows, Detail.BRIEF: BriefRows, Detail.OWN: OwnRow}


class _Form(NamedTuple):
    detail: Detail
    text: float


class Sheet(ResultPanel):
    def __init__(
        self,
        parent: QWidget,
        hand: Sum,
        look: Look,
        choices: Sequence[Choice],
        room: Room,
    ) -> None:
        super().__init__(parent, choices)
        self.setObjectName("sum")
        self.setAccessibleName(hand.headline)
        self.setAccessibleDescription(hand.description)
        self._table, self._hand, self._look, self._room = parent, hand, look, room
        self._form: _Form | None = None
        self._rows: dict[Detail, Rows] = {}
        self.remark = label("", "remark", wrap=True)
        self._lay_out()
        self._wish = QSize()
        self._deaf = QDeadlineTimer()
        self.buttons[-1].installEventFilter(self)

    def prepare(self) -> Iterator[object]:
        """In short steps, which change nothing on the table. Then it can be laid down."""
        table, forms = self._table.size(), _forms(self._hand, self._room.ample)
        # It asks for the first shape that the table has room for, or else the lowest.
        for shape in _SHAPES:
            most = QSizeF(table.width() * shape.width(), table.height() * shape.height())
            yield from self._fit(most, forms)
            self._wish = self.size()
            layout = self._room.offered(self._wish, self._wish)
            offered = self._look.pixels(layout.sheet).size()
            yield None
            if _within(self._wish, offered):
                break
        else:
            yield from self._fit(self._free_room(), forms)
        if self._look.text > 1 or self.detail is Detail.BRIEF:
            yield from self._enlarge()
        if rows := self._rows.get(self.detail):
            yield from rows.paint_faces()
        yield from self._room.paint_pieces(layout)

    def _free_room(self) -> QSizeF:
        """All that is left once the pieces have made way for its wish."""
        return self._look.pixels(self._room.offered(self._wish, self._table.size()).sheet).size()

    def _enlarge(self) -> Iterator[object]:
        """Larger text asks no more of the pieces than the usual size did."""
        assert self._form
        usual, size = self._form, self.size()
        free = self._free_room()
        yield None
        yield from self._fit(free, _enlarged_forms(usual, self._look.text))
        if not _within(self.size(), free):
            self._take(usual)
            self.resize(size)

    def rehearse(self) -> Iterator[object]:
        """Paints each part unseen, since lettering is slow the first time at each size."""
        self._whole.activate()
        for part in self.findChildren(QWidget):
            if part.isVisibleTo(self) and not part.findChild(QWidget):
                yield part.grab()

    def lay_down(self) -> None:
        middle = self._room.take(self._wish, self.size()).center()
        self.move((middle - QPointF(self.width(), self.height()) * 0.5).toPoint())
        self._whole.activate()
        self.raise_()
        self._deaf.setRemainingTime(_DEAF_MILLISECONDS)

    @property
    def detail(self) -> Detail:
        assert self._form
        return self._form.detail

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A key that was meant to hurry the last move along must not put the result away."""
        paced = PACES.get(self._look.preferences.pace, 1.0) > 0
        keys = (Qt.Key.Key_Space, *ENTER) if paced else (Qt.Key.Key_Space,)
        return isinstance(event, QKeyEvent) and event.key() in keys and not self._deaf.hasExpired()

    def unroll(self, progress: float) -> None:
        """From the top down, while the pieces move aside."""
        if progress == 1:
            self.clearMask()
        else:
            self.setMask(QRegion(0, 0, self.width(), max(1, round(self.height() * progress**2))))

    def add_remark(self, text: str) -> None:
        self.remark.setText(text)
        self.remark.show()
        for _ in self.prepare():
            pass
        self.lay_down()
        super().add_remark(text)

    def _lay_out(self) -> None:
        head = QFrame()
        head.setObjectName("head")
        head.setProperty("penalty", self._hand.unit.unwanted)
        self._unit = label(translate(self._hand.unit.heading), "unit", RIGHT)
        title = self._spaced(QHBoxLayout(head), 11, 4, 6)
        title.addWidget(label(self._hand.headline, "headline", wrap=True), stretch=1)
        title.addWidget(self._unit)
        self._foot = self._spaced(QHBoxLayout(), 0, 0, 5)
        self._foot.addStretch()
        for button in self.buttons:
            self._foot.addWidget(button)
        self._body = self._spaced(QVBoxLayout(), 7, 5, 4)
        self._body.addWidget(self.remark)
        self._body.addLayout(self._foot)
        self._whole = whole = self._spaced(QVBoxLayout(self), 0, 0, 0)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        whole.addWidget(head)
        whole.addLayout(self._body, stretch=1)
        self.remark.hide()

    def _spaced(self, layout: Box, across: int, down: int, between: int) -> Box:
        zoom = self._look.zoom
        layout.setContentsMargins(*(round(each * zoom) for each in (across, down, across, down)))
        layout.setSpacing(round(between * zoom))
        return layout

    def _fit(self, room: QSizeF, forms: Sequence[_Form]) -> Iterator[None]:
        """Takes the first form that the room allows, and its size."""
        for form in forms:
            if form.detail is not Detail.BARE and form.detail not in self._rows:
                self._rows[form.detail] = _ROWS[form.detail](self._hand, self._look)
                self._body.insertWidget(0, self._rows[form.detail], stretch=1)
                yield
            self._take(form)
            yield
            size = self._size_within(room)
            yield
            if _within(size, room):
                break
        self.resize(size)

    def _take(self, form: _Form) -> None:
        for detail, rows in self._rows.items():
            rows.setVisible(detail is form.detail)
        self.rows = self._rows[form.detail].heads if form.detail in self._rows else []
        self._unit.setVisible(bool(self.rows))
        if self._form is None or form.text != self._form.text:
            contrast = self._look.preferences.high_contrast
            self.setStyleSheet(sum_style_sheet(self._look.zoom * form.text, contrast))
        self._form = form
        self.ensurePolished()
        for layout in self.findChildren(QLayout):
            layout.invalidate()

    def _size_within(self, room: QSizeF) -> QSize:
        """As narrow as reads well, or as wide as the room if that saves it being too tall."""
        assert self._form
        scale, rows = self._look.zoom * self._form.text, self._rows.get(self._form.detail)
        sides = 2 * (self._body.contentsMargins().left() + self.frameWidth())
        unbroken = rows.sizeHint().width() + sides if rows else 0
        least = max(self._foot.sizeHint().width(), rows.minimumSizeHint().width() if rows else 0)
        noted = self._foot.sizeHint().width() + sides + _FOOTNOTE_WIDTH * scale
        liked = min(max(unbroken, noted), _WIDEST * scale, room.width())
        for width in (liked, room.width()):
            across = max(int(width), least + sides)
            size = QSize(across, self.heightForWidth(across))
            if size.height() <= room.height():
                break
        return size


def _within(size: QSize, room: QSizeF) -> bool:
    return size.width() <= room.width() + _ROUNDING and size.height() <= room.height() + _ROUNDING


def _forms(hand: Sum, ample: bool) -> list[_Form]:
    """In order of liking."""
    forms = [_Form(detail, size) for detail in Detail for size in (1.0, _SMALLEST_TEXT)]
    if len(hand.result.lines) > _MOST_SMALL_ITEMS * len(hand.seats):
        forms.remove(_Form(Detail.FULL, _SMALLEST_TEXT))
    return [_Form(Detail.FULL, _GENEROUS_TEXT), *forms] if ample else forms


def _enlarged_forms(usual: _Form, text: float) -> list[_Form]:
    """Whoever has enlarged the text would rather lose the others' detail than size."""
    details = [usual.detail, Detail.BRIEF] if usual.detail is Detail.FULL else [usual.detail]
    sizes = [size for size in (text, modest(text), modest(modest(text))) if size > usual.text]
    liked = [_Form(detail, size) for detail in details for size in sizes[:2]]
    liked += [_Form(detail, size) for detail in details for size in sizes[2:]]
    if usual.detail is Detail.BRIEF:
        liked += [_Form(Detail.BRIEF, size) for size in _BRIEF_TEXTS]
        liked.sort(key=lambda form: form.text, reverse=True)
    return [*liked, usual]
