"""The seats' rows on a sheet, at length or in brief."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from math import ceil

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QWidget

from tablegui.core.messages import signed
from tablegui.ui.art.pixmaps import blank, painted
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.table.result.panel import label
from tablegui.ui.table.result.score_lines import ScoreLines
from tablegui.ui.table.result.summing import Sum
from tablegui.ui.table.scene.look import CENTRED, RIGHT, Look

_FACE, _CROWDED_FACE = 34, 25
_CROWD = 5
_MOST_ABREAST = 4
# A longer name, which only the player can have, is cut short rather than crowd out the rest.
_LONGEST_WHOLE_NAME = 7


class Rows(QWidget):
    def __init__(self, hand: Sum, look: Look) -> None:
        super().__init__()
        self._hand, self._look = hand, look
        # The names, each of which reads as its whole row to a screen reader.
        self.heads: list[QLabel] = []
        self._unpainted: dict[QLabel, tuple[int, float]] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(round(6 * look.zoom))
        self._grid.setVerticalSpacing(round(look.zoom))

    def paint_faces(self) -> Iterator[None]:
        """One a step, and only for the rows that are chosen: they are most of the cost."""
        hand, look = self._hand, self._look
        while self._unpainted:
            face, (seat, side) = self._unpainted.popitem()
            paint = partial(
                paint_portrait, portrait=hand.portraits[seat], expression=hand.expression(seat)
            )
            face.setPixmap(painted(QSizeF(side, side) * look.zoom, look.ratio, paint))
            yield

    def _add_lines(self, seats: Sequence[int], face: float) -> None:
        self._grid.setColumnStretch(2, 1)
        for row, seat in enumerate(seats):
            self._grid.addWidget(self._band(seat, row), row, 0, 1, 4)
            cells = self._face(seat, face), self._head(seat), self._items(seat), self._points(seat)
            for column, cell in enumerate(cells):
                self._grid.addWidget(cell, row, column)

    def _face(self, seat: int, side: float) -> QLabel:
        face = label("", "face", CENTRED)
        face.setPixmap(blank(QSizeF(side, side) * self._look.zoom, self._look.ratio))
        self._unpainted[face] = seat, side
        return face

    def _head(self, seat: int) -> QLabel:
        head = label(self._hand.names[seat], "name")
        head.setIndent(0)
        head.setAccessibleName(self._hand.spoken(seat))
        head.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heads.append(head)
        return head

    def _points(self, seat: int) -> QLabel:
        hand = self._hand
        points = label(signed(hand.result.scores[seat]), "points", RIGHT)
        points.setProperty("luck", hand.luck(seat))
        return points

    def _items(self, seat: int) -> ScoreLines:
        hand = self._hand
        return ScoreLines(hand.items(seat), hand.names, self._look.preferences.four_colour)

    def _band(self, seat: int, index: int) -> QFrame:
        """What lies behind a row: gold for the hand's winner, and otherwise stripes."""
        band = QFrame()
        band.setObjectName("best" if self._hand.did_best(seat) else "stripe" if index % 2 else "")
        return band


class FullRows(Rows):
    """A line for each seat, with its score itemised."""

    def __init__(self, hand: Sum, look: Look) -> None:
        super().__init__(hand, look)
        self._add_lines(hand.seats, _FACE if len(hand.seats) < _CROWD else _CROWDED_FACE)


class OwnRow(Rows):
    def __init__(self, hand: Sum, look: Look) -> None:
        super().__init__(hand, look)
        self._add_lines([hand.view.seat], _CROWDED_FACE)


class BriefRows(Rows):
    """Faces and scores side by side. Only the player's is itemised; the rest are in tips."""

    def __init__(self, hand: Sum, look: Look) -> None:
        super().__init__(hand, look)
        grid, count = self._grid, len(hand.seats)
        lines = ceil(count / _MOST_ABREAST)
        abreast = ceil(count / lines)
        grid.setHorizontalSpacing(round(2 * look.zoom))
        for index, seat in enumerate(hand.seats):
            line, column = divmod(index, abreast)
            grid.addWidget(self._tile(seat), line, column)
            grid.setColumnStretch(column, 1)
        if hand.items(hand.view.seat):
            own = QHBoxLayout()
            own.setSpacing(round(6 * look.zoom))
            own.addWidget(label(hand.names[hand.view.seat], "name"))
            own.addWidget(self._items(hand.view.seat), stretch=1)
            grid.addLayout(own, lines, 0, 1, abreast)

    def _tile(self, seat: int) -> QFrame:
        tile = self._band(seat, 1)
        tile.setToolTip(f"<qt>{escape(self._hand.spoken(seat))}</qt>")
        inside = QGridLayout(tile)
        inside.setContentsMargins(0, 0, 0, 0)
        inside.setSpacing(0)
        inside.setColumnStretch(1, 1)
        head, points = self._head(seat), self._points(seat)
        for each in (head, points):
            each.setAlignment(CENTRED)
            each.setProperty("brief", True)
        if len(head.text()) > _LONGEST_WHOLE_NAME:
            head.setMinimumWidth(1)
        inside.addWidget(self._face(seat, _CROWDED_FACE), 0, 0, 2, 1)
        inside.addWidget(head, 0, 1)
        inside.addWidget(points, 1, 1)
        return tile
