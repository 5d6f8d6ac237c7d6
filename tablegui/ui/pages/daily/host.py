"""Leads the player among the calendar, a day's deal and its result."""

from datetime import date
from functools import partial

from tablegui.core.messages import msg
from tablegui.progress.daily import days
from tablegui.progress.daily.almanac import Almanac
from tablegui.progress.daily.deal import deal, resume
from tablegui.progress.daily.results import DailyDeals, shelf_of, under_way
from tablegui.storage.session import Session
from tablegui.ui.pages.daily.calendar_page import CalendarPage
from tablegui.ui.pages.daily.measuring import Measuring
from tablegui.ui.pages.daily.result_page import ResultPage
from tablegui.ui.pages.daily.tries import FirstTry, LaterTry, Ways
from tablegui.ui.pages.daily.words import TITLE
from tablegui.ui.pages.review.opening import open_review
from tablegui.ui.session.sessions import Sessions


class DailyHost:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._navigator = sessions.navigator
        self._deals = DailyDeals(sessions.settings)
        self._measuring = Measuring(sessions.thinker, self._deals)

    def open(self, day: date | None = None) -> None:
        """The calendar, by default at today."""
        self._catch_up()
        page = CalendarPage(self._almanac, day)
        page.play.connect(self.play)
        page.result.connect(self.show_result)
        page.lobby.connect(self._navigator.show_lobby)
        self._navigator.go_to(page, TITLE)

    def play(self, day: date) -> None:
        """Continues the first try, or begins it, or deals the same cards again for practice."""
        self._catch_up()
        sessions = self._sessions
        if not self._almanac().is_open(day):
            self.open()
        elif session := resume(day, sessions.saves):
            sessions.open(self._first_try(day, session))
        elif self._deals.is_played(day):
            sessions.deal(LaterTry(sessions, deal(day, practice=True), day, self._ways(day)))
        else:
            sessions.deal(self._first_try(day, deal(day)))

    def show_result(self, day: date, latest: Session | None = None) -> None:
        """`latest` is the try that has just ended."""
        self._sessions.close()
        page = ResultPage(self._almanac(), day, self._measuring, latest)
        page.calendar.connect(partial(self.open, day))
        page.review.connect(partial(self._review, day, latest))
        page.play.connect(partial(self.play, day))
        self._navigator.go_to(page, TITLE)
        self._measuring.start(day)

    def _almanac(self) -> Almanac:
        return Almanac(days.today(), self._deals, under_way(self._sessions.saves))

    def _catch_up(self) -> None:
        self._sessions.close()
        self._deals.recover(self._sessions.saves)

    def _first_try(self, day: date, session: Session) -> FirstTry:
        return FirstTry(self._sessions, session, day, self._ways(day), self._measuring)

    def _ways(self, day: date) -> Ways:
        return Ways(calendar=partial(self.open, day), result=partial(self.show_result, day))

    def _review(self, day: date, latest: Session | None) -> None:
        first = self._deals.result(day)
        assert first
        if session := latest or self._sessions.saves.finished(shelf_of(day), first.match):
            open_review(self._sessions, session, partial(self.show_result, day, latest))
        else:
            self._navigator.tell(msg("That hand is no longer in History, so it can't be reviewed."))
