"""The ceremony's buttons, over its show. No play key or stray click presses them."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGraphicsScene, QHBoxLayout, QPushButton, QWidget

from tablegui.ui.style.table_style import ceremony_style_sheet
from tablegui.ui.style.text import tr
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.result.ceremony.boards import HEIGHT, Boards
from tablegui.ui.table.result.ceremony.guard import Guard
from tablegui.ui.table.result.ceremony.honours import Honours
from tablegui.ui.table.result.ceremony.news import News, NewsStrip
from tablegui.ui.table.result.ceremony.podium import FLOOR
from tablegui.ui.table.result.ceremony.show import HEADING, Show
from tablegui.ui.table.result.panel import ENTER, ResultPanel, label
from tablegui.ui.table.scene.look import CENTRED, Look, grown
from tablegui.ui.table.scene.motion import Motion

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_MARGIN, _HINT_HEIGHT = 8, 18
# Milliseconds. The winner is crowned first.
_NEWS_DELAY = 1700


class Venue(NamedTuple):
    """Where a ceremony is held. Places are in pixels."""

    widget: QWidget
    scene: QGraphicsScene
    motion: Motion
    look: Look
    # All that the backdrop covers.
    curtain: QRectF
    corner: float = 0
    # How far the stage stands in from the top and the sides.
    inset: float = 0


class Ceremony(ResultPanel):
    """It holds the keyboard itself, so that only Tab or an arrow leads to a button."""

    # A face on the podium has been clicked.
    seat_chosen = Signal(int)

    def __init__(
        self, venue: Venue, honours: Honours, choices: Sequence[Choice], guard: Guard
    ) -> None:
        super().__init__(venue.widget, choices)
        self.honours = honours
        self._venue, self._guard = venue, guard
        self.setGeometry(venue.widget.rect())
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(honours.headline)
        places = (each.spoken for each in honours.finishers)
        self.setAccessibleDescription(
            "\n".join(filter(None, (honours.finish, honours.remark, *places)))
        )
        self._hint = label("", "hint", CENTRED)
        self._hint.setParent(self)
        area = self._lay_buttons()
        self._boards = Boards(venue.scene, venue.motion, venue.look, area)
        self.news: NewsStrip | None = None
        self._show = show = Show(self._boards, honours, venue.curtain, venue.corner)
        for step in sorted(show.steps, key=lambda step: honours.finishers.index(step.finisher)):
            self._add_row(step.finisher.spoken, self._boards.pixels(step.block))
        # In pixels: where each seat's face is, and what talk should keep off.
        self.faces = {step.finisher.seat: self._boards.pixels(step.face) for step in show.steps}
        self.podium = QRectF(reduce(QRect.united, (row.geometry() for row in self.rows)))
        self.heading = self._boards.pixels(HEADING)
        show.play()

    @property
    def tab_stops(self) -> list[QWidget]:
        news = self.news.tab_stops if self.news else []
        return [self, self.buttons[-1], *self.buttons[:-1], *news, *self.rows]

    def add_news(self, news: News) -> None:
        """Along the floor, where it covers nothing and moves nothing."""
        width = self._boards.width
        floor = self._boards.pixels(QRectF(-width / 2, FLOOR + 3, width, HEIGHT - FLOOR - 3))
        self.news = strip = NewsStrip(self, news, floor, self._venue.look)
        strip.told.connect(self.noted)
        strip.answered.connect(self.buttons[-1].setFocus)
        if strip.button:
            strip.button.installEventFilter(self._guard)
        self._show.clear_the_floor()
        self._boards.cue(_NEWS_DELAY, 0, lambda _: strip.reveal())

    def take_focus(self) -> None:
        self.setFocus()

    def put_away(self) -> None:
        self._boards.clear()
        super().put_away()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = event.globalPosition().toPoint()
        seats = [seat for seat, face in self.faces.items() if face.contains(event.position())]
        if self._venue.motion.moving or not seats:
            self._skip(spot)
        elif self._guard.meant(spot):
            self.seat_chosen.emit(seats[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_a_button = isinstance(self.focusWidget(), QPushButton)
        if self.hasFocus() and event.key() in _ARROWS:
            self.buttons[-1].setFocus()
        elif not on_a_button and event.key() in (*ENTER, Qt.Key.Key_Space):
            self._skip(None)
            self._say_how()
        else:
            super().keyPressEvent(event)

    def _skip(self, spot: QPoint | None) -> None:
        if self._guard.may_skip(spot):
            self._venue.motion.finish()

    def _say_how(self) -> None:
        if not self._hint.text():
            self._hint.setText(tr("Press Tab to choose a button"))
            self.noted.emit(self._hint.text())

    def _lay_buttons(self) -> QRectF:
        """On the floor. Returns the room for the stage above them."""
        look, strip = self._venue.look, QWidget(self)
        margin = _MARGIN * look.zoom
        whole = grown(self._venue.curtain, -margin)
        row = QHBoxLayout(strip)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(round(_MARGIN * look.zoom))
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.installEventFilter(self._guard)
            row.addWidget(button)

        def measured(text: float) -> QSize:
            self.setStyleSheet(ceremony_style_sheet(look.zoom, text))
            self.ensurePolished()
            row.invalidate()
            return row.sizeHint()

        # Enlarged buttons are no taller, or the podium and its words would shrink.
        size, hint = measured(1), round(_HINT_HEIGHT * look.zoom)
        if look.text > 1:
            if (width := measured(modest(look.text)).width()) <= whole.width():
                size.setWidth(width)
            else:
                measured(1)
        left = round(whole.center().x() - size.width() / 2)
        top = round(self._venue.curtain.bottom() - size.height() - hint)
        strip.setGeometry(left, top, size.width(), size.height())
        self._hint.setGeometry(left, top + size.height(), size.width(), hint)
        whole.setBottom(top - margin / 2)
        inset = self._venue.inset
        return whole.adjusted(inset, inset, -inset, 0)

    def _add_row(self, spoken: str, rect: QRectF) -> None:
        row = label("", "place")
        row.setParent(self)
        row.setGeometry(rect.toRect())
        row.setAccessibleName(spoken)
        row.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows.append(row)
