"""The calendar of deals: the chosen day's leaf, beside its month."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.progress.daily.almanac import Almanac
from tablegui.ui.pages.daily import words
from tablegui.ui.pages.daily.leaf_page import LeafPage
from tablegui.ui.pages.daily.month import Month
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.clicks import stepper
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.speaking import speak

_CLOCK_MILLISECONDS = 20_000


class CalendarPage(LeafPage):
    play = Signal(object)
    result = Signal(object)
    lobby = Signal()

    def __init__(self, read_almanac: Callable[[], Almanac], day: date | None) -> None:
        almanac = read_almanac()
        super().__init__(almanac, day or almanac.today)
        self._read_almanac, self._almanac = read_almanac, almanac
        self._build_month(self.beside)
        self._build_footer(self.add_footer())
        self.choose(day or almanac.today)
        self.days.selectionChanged.connect(self._on_choice)
        self.days.currentPageChanged.connect(self._refresh)
        self.days.activated.connect(self._activate)
        keep_fresh(self, self._read_again)
        self.first_focus = self.days
        # Midnight may pass, or the clock be set, while the calendar is open.
        self.clock = QTimer(self, interval=_CLOCK_MILLISECONDS)
        self.clock.timeout.connect(self._read_again)
        self.clock.start()

    def choose(self, day: date) -> None:
        self.days.setSelectedDate(words.to_qt(day))
        self.days.showSelectedDate()

    def _build_month(self, column: QVBoxLayout) -> None:
        self.earlier = _arrow("←", msg("Previous month"), self._turn_back)
        self.month_name = Label(role="heading", wrap=False)
        self.month_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.later = _arrow("→", msg("Next month"), self._turn_on)
        self.today = button(words.TODAY, lambda: self.choose(self._almanac.today))
        heading = QHBoxLayout()
        heading.addWidget(self.earlier)
        heading.addWidget(self.month_name, 1)
        heading.addWidget(self.later)
        heading.addWidget(self.today)
        month = Month(self._almanac)
        self.days = month.days
        column.addLayout(heading)
        column.addWidget(month, 1)

    def _build_footer(self, footer: QHBoxLayout) -> None:
        self.compare = button(
            cmsg("daily", "Compare my score"),
            lambda: self.result.emit(self.days.chosen),
            "secondary",
        )
        self.main = button(verbatim(""), lambda: self.play.emit(self.days.chosen), "primary")
        footer.addWidget(button(cmsg("result", "Lobby"), self.lobby.emit, "secondary"))
        footer.addStretch()
        footer.addWidget(self.compare)
        footer.addWidget(self.main)

    def _refresh(self) -> None:
        almanac, day, month = self._almanac, self.days.chosen, self.days.month
        self.leaf.show_day(almanac, day)
        self.note.set_message(words.state_of(almanac, day))
        self.month_name.set_message(verbatim(words.written(month, words.MONTH)))
        self.earlier.setEnabled(almanac.month_before(month) is not None)
        self.later.setEnabled(almanac.month_after(month) is not None)
        self.compare.setVisible(almanac.deals.is_played(day))
        self.main.setText(translate(words.play_label(almanac, day)))
        self.main.setEnabled(almanac.is_open(day))
        told = f"{self.leaf.accessibleName()}\n{self.note.text()}"
        self.main.setAccessibleDescription(told)
        for widget in (self.days, self.days.grid):
            widget.setAccessibleName(translate(words.TITLE))
            widget.setAccessibleDescription(told)

    def _on_choice(self) -> None:
        self._refresh()
        speak(self.days, self.days.accessibleDescription())

    def _activate(self) -> None:
        (self.main if self.compare.isHidden() else self.compare).click()

    def _turn_back(self) -> None:
        self._turn_to(self._almanac.month_before(self.days.month))

    def _turn_on(self) -> None:
        self._turn_to(self._almanac.month_after(self.days.month))

    def _turn_to(self, month: date | None) -> None:
        today = self._almanac.today
        if month:
            self.choose(today if month == today.replace(day=1) else month)

    def _read_again(self) -> None:
        was_at_today = self.days.chosen == self._almanac.today
        before, self._almanac = self._almanac, self._read_almanac()
        self.days.follow(self._almanac)
        if was_at_today and self._almanac.today != before.today:
            self.choose(self._almanac.today)
        self._refresh()


def _arrow(sign: str, name: Message, pressed: Callable[[], None]) -> QPushButton:
    arrow = stepper(button(verbatim(sign), pressed))

    def describe() -> None:
        arrow.setAccessibleName(translate(name))
        arrow.setToolTip(translate(name))

    keep_fresh(arrow, describe)
    return arrow
