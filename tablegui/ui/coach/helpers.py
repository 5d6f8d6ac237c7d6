"""Ties the coach, the par and the announcer to the window's table."""

from typing import TYPE_CHECKING

from tablegui.core.messages import cmsg, msg
from tablegui.ui.coach.announcer import Announcer
from tablegui.ui.coach.coach import Coach
from tablegui.ui.coach.par import Par
from tablegui.ui.table.page import TablePage
from tablegui.ui.table.result import Choice

if TYPE_CHECKING:
    from tablegui.ui.window import MainWindow


class Helpers:
    def __init__(self, window: "MainWindow", table: TablePage) -> None:
        self._window = window
        self._table = table
        self.coach = Coach(table)
        self.par = Par(table)
        self.announcer = Announcer(table)
        self.coach.spoke.connect(self.announcer.announce)
        self.coach.hinted.connect(table.changed)
        self.coach.lesson_wanted.connect(window.teach)
        self.coach.lesson_ended.connect(window.end_lesson)
        table.amendments.append(self._amend)

    def _amend(self, choices: list[Choice]) -> list[Choice]:
        look, *rest = choices
        if self._window.in_lesson:
            rest = [Choice(msg("Play a real match"), self._window.end_lesson)]
        return [look, Choice(cmsg("menu", "Review"), self._window.review_hand), *rest]
