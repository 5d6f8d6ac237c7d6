"""Leads the player through a game night."""

from tablegui.core.messages import cmsg, msg
from tablegui.storage.night import Night
from tablegui.storage.nights import Nights
from tablegui.ui.pages.night.finale import FinalePage
from tablegui.ui.pages.night.plan import PlanPage
from tablegui.ui.pages.night.standings import StandingsPage
from tablegui.ui.session.casual import lobby_choice
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.table.choice import Choice

_TITLE = msg("Game night")


class Host:
    def __init__(self, sessions: Sessions, nights: Nights, reader: HistoryReader) -> None:
        self._reader = reader
        self._sessions = sessions
        self._navigator = sessions.navigator
        self.nights = nights

    def open(self) -> None:
        """The standings of the unfinished night, or else the plan for a new one."""
        self._sessions.close()
        self._sessions.wait_for(self.nights.long_reading(), self._resume)

    def start(self, night: Night) -> None:
        self.nights.start(night)
        self.play(night)

    def show_standings(self, night: Night) -> None:
        page = StandingsPage(night)
        page.play.connect(lambda: self.play(night))
        page.plan.connect(lambda: self._plan(unfinished=not night.over))
        page.lobby.connect(self._navigator.show_lobby)
        self._navigator.go_to(page, _TITLE)

    def show_finale(self, night: Night) -> None:
        choices = [
            Choice(cmsg("game night", "Standings"), lambda: self.show_standings(night)),
            lobby_choice(self._sessions),
            Choice(msg("New game night"), lambda: self._plan(unfinished=False)),
        ]
        page = FinalePage(night, choices)
        self._navigator.go_to(page, _TITLE)
        self._sessions.sounds.play("win" if page.honours.won else "lose")

    def play(self, night: Night) -> None:
        if night.under_way:
            self._sessions.open(NightGame(self, night))
        else:
            night.deal(dict(self._sessions.settings.setup(night.game).rules))
            self._sessions.deal(NightGame(self, night))

    def _resume(self) -> None:
        if night := self.nights.resume():
            self.show_standings(night)
        else:
            self._plan(unfinished=False)

    def _plan(self, unfinished: bool) -> None:
        page = PlanPage(unfinished)
        page.seating.show_records(self._reader, None)
        page.start.connect(self.start)
        page.back.connect(self.open)
        self._navigator.go_to(page, _TITLE)


class NightGame(Mode):
    """The match that a night has reached, which is saved with the night."""

    counts = True

    def __init__(self, host: Host, night: Night) -> None:
        assert night.session
        super().__init__(night.session)
        self._host = host
        self._night = night

    def save(self) -> None:
        self._host.nights.save(self._night)

    def after_match(self) -> list[Choice]:
        label = msg("Tonight's champion") if self._night.over else cmsg("game night", "Standings")
        return [Choice(label, self.come_back)]

    def come_back(self) -> None:
        if self._night.over:
            self._host.show_finale(self._night)
        elif self.session.match.over:
            self._host.show_standings(self._night)
        else:
            self._host.play(self._night)
