"""A day's deal at the table. It keeps its own date, whatever the clock does meanwhile."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg
from tablegui.progress.daily import days
from tablegui.progress.daily.deal import seed_of
from tablegui.progress.daily.results import DailyDeals, Result, shelf_of
from tablegui.storage.session import Session
from tablegui.ui.pages.daily.measuring import Measuring
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.practice import Practice
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.session.shelved import Shelved
from tablegui.ui.table.choice import Choice


class Ways(NamedTuple):
    """Where a day's table leads."""

    calendar: Callable[[], object]
    result: Callable[[Session], object]


class _Try(Mode):
    _sessions: Sessions

    def _belong_to(self, day: date, ways: Ways) -> None:
        self.day = day
        self.seed = seed_of(day)
        self._ways = ways

    @property
    def title(self) -> Message:
        game, day = self.session.match.game, self.day.isoformat()
        if self.day == days.today():
            return msg("{game} · Today's deal", game=game.name)
        return msg("{game} · Deal of {date}", game=game.name, date=day)

    @property
    def way_back(self) -> Choice:
        return Choice(cmsg("way back", "Calendar"), self._ways.calendar)

    def after_match(self) -> list[Choice]:
        return [Choice(cmsg("daily", "Compare my score"), self.come_back)]

    def come_back(self) -> None:
        if self.session.match.over:
            self._ways.result(self.session)
        else:
            self._sessions.open(self)


class FirstTry(_Try, Shelved):
    def __init__(
        self,
        sessions: Sessions,
        session: Session,
        day: date,
        ways: Ways,
        measuring: Measuring,
    ) -> None:
        super().__init__(sessions, session, shelf_of(day))
        self._belong_to(day, ways)
        self._measuring = measuring

    def save(self) -> None:
        """The match is written first, since the result can be recovered from it."""
        session = self.session
        # A hint before the first move is not to be forgotten by leaving.
        self.touched = self.touched or session.aided
        super().save()
        if session.match.over:
            result = Result(session.match.scores[session.seat], session.aided, session.identity)
            DailyDeals(self._sessions.settings).keep_result(self.day, result)
            # The worker is idle while the player reads the sum.
            self._measuring.start(self.day)


class LaterTry(_Try, Practice):
    def __init__(self, sessions: Sessions, session: Session, day: date, ways: Ways) -> None:
        super().__init__(sessions, session)
        self._belong_to(day, ways)

    @property
    def title(self) -> Message:
        return msg("{deal} · Practice", deal=super().title)
