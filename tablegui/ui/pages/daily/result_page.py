"""The player's score on a day's deal, beside what each level made of the same cards."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.progress.daily import days
from tablegui.progress.daily.almanac import Almanac
from tablegui.progress.daily.verdict import is_upset, verdict
from tablegui.storage.session import Session
from tablegui.ui.art.festive import paint_crown, paint_teacup, paint_teapot
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.portraits import own_portrait, paint_portrait
from tablegui.ui.art.writing import band
from tablegui.ui.pages.daily import words
from tablegui.ui.pages.daily.leaf_page import LeafPage
from tablegui.ui.pages.daily.measuring import Measuring
from tablegui.ui.pages.daily.score_rows import Row, describe, paint_row
from tablegui.ui.pages.facts import LEVEL_NAMES
from tablegui.ui.style import theme
from tablegui.ui.style.names import YOU
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Plaque
from tablegui.ui.widgets.speaking import speak

_ROW_HEIGHT = 32
_AS_POINTS = msg("Each level plays your cards, against the same opponents. Higher is better.")
_AS_PENALTIES = msg("Each level plays your cards, against the same opponents. Lower is better.")
_EMBLEMS: dict[str, Paint] = {
    "easy": paint_teacup,
    "normal": paint_teapot,
    "hard": lambda painter, box: paint_crown(painter, band(box, 0.15, 0.85, margin=0)),
}


class ResultPage(LeafPage):
    calendar = Signal()
    review = Signal()
    play = Signal()

    def __init__(
        self, almanac: Almanac, day: date, measuring: Measuring, latest: Session | None
    ) -> None:
        super().__init__(almanac, day)
        first = almanac.deals.result(day)
        assert first
        self._day, self._deals, self._measuring = day, almanac.deals, measuring
        self._is_later = latest is not None and latest.identity != first.match
        name = cmsg("daily", "First try") if self._is_later else YOU
        self._tries = [_own_row(name, first.score, first.aided)]
        if latest and self._is_later:
            score = latest.match.scores[latest.seat]
            self._tries.append(_own_row(cmsg("daily", "This try"), score, latest.aided))
        self.headline = Label(role="title")
        self.headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.beside.addWidget(self.headline)
        self.plaques = [
            Plaque(_ROW_HEIGHT, partial(self._paint, index), partial(self._describe, index))
            for index in range(len(self._rows))
        ]
        for plaque in self.plaques:
            self.beside.addWidget(plaque, 1)
        self._build_footer(words.play_label(almanac, day))
        keep_fresh(self, self._refresh)
        measuring.advanced.connect(self._on_advance)

    def _build_footer(self, play_label: Message) -> None:
        footer = self.add_footer()
        self.again = button(play_label, self.play.emit, "secondary")
        self.reviewing = button(cmsg("menu", "Review"), self.review.emit, "secondary")
        self.main = button(words.CALENDAR, self.calendar.emit, "primary")
        footer.addStretch()
        for each in (self.reviewing, self.again, self.main):
            footer.addWidget(each)
        self.first_focus = self.main

    @property
    def _rows(self) -> list[Row]:
        scores = self._measuring.scores(self._day)
        levels = reversed(days.game_of(self._day).levels)
        rows = [Row(_computer(level), _EMBLEMS[level], scores.get(level)) for level in levels]
        return self._tries + rows

    def _paint(self, index: int, painter: QPainter, box: QRectF) -> None:
        rows = self._rows
        paint_row(painter, box, self._day, rows[index], rows)

    def _describe(self, index: int) -> Message:
        return describe(self._day, self._rows[index])

    def _refresh(self) -> None:
        levels, lowest_wins = self._deals.level_scores(self._day), days.lowest_wins(self._day)
        score = self._tries[-1].score
        if levels is None or score is None:
            self.headline.set_message(msg("The computer's turn…"))
        else:
            self.headline.set_message(words.headline(verdict(score, levels, lowest_wins)))
        notes = [_AS_PENALTIES if lowest_wins else _AS_POINTS]
        if self._is_later:
            notes.append(msg("The calendar keeps your first try."))
        elif levels and is_upset(levels, lowest_wins):
            notes.append(msg("In a single hand, luck can favour a weaker level."))
        self.note.set_message(verbatim("\n".join(map(translate, notes))))
        self.main.setAccessibleDescription(self.headline.text())
        for plaque in self.plaques:
            plaque.refresh()

    def _on_advance(self) -> None:
        before = self.headline.text()
        self._refresh()
        if self.headline.text() != before:
            speak(self, self.headline.text())


def _computer(level: str) -> Message:
    return msg("{level} computer", level=LEVEL_NAMES[level])


def _own_row(name: Message, score: int, aided: bool) -> Row:
    if aided:
        name = msg("{attempt} (with help)", attempt=name)
    return Row(name, _paint_player, score, own=True)


def _paint_player(painter: QPainter, rect: QRectF) -> None:
    paint_portrait(painter, rect, own_portrait(theme.preferences().portrait))
