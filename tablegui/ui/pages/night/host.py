"""Leads the window through a game night."""

from typing import TYPE_CHECKING

from tablegui.core.messages import cmsg, msg
from tablegui.storage.night import Night, NightFile
from tablegui.ui.pages.night.plan import PlanPage
from tablegui.ui.pages.night.standings import StandingsPage
from tablegui.ui.table.result.panel import Choice

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow

_TITLE = msg("Game night")


class Host:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._file = NightFile(window.folder)
        self.night: Night | None = None
        # First in line, so that others add their buttons to these.
        window.table.amendments.insert(0, self._amend)

    @property
    def unfinished(self) -> bool:
        return self.night is not None and not self.night.over

    def open(self) -> None:
        """The standings of the unfinished night, or else the plan for a new one."""
        if not self.unfinished:
            self.night = self._file.read()
        if self.night:
            self.show_standings()
        else:
            self.plan()

    def plan(self) -> None:
        page = PlanPage(self.unfinished)
        page.start.connect(self.start)
        page.back.connect(self.show_standings)
        self._window.go_to(page, _TITLE)

    def start(self, night: Night) -> None:
        if self.night and self.unfinished:
            self._file.save(self.night, abandoned=True)
        self.night = night
        self.play()

    def show_standings(self) -> None:
        assert self.night
        page = StandingsPage(self.night)
        page.play.connect(self.play)
        page.plan.connect(self.plan)
        page.lobby.connect(self._window.show_lobby)
        self._window.go_to(page, _TITLE)

    def play(self) -> None:
        night, window = self.night, self._window
        assert night
        if session := night.under_way:
            window.sit(session, fresh=False, night=True)
        else:
            game = night.game
            window.sit(night.deal(dict(window.settings.setup(game).rules)), fresh=True, night=True)
            window.tutor.offer_lesson(game)

    def save(self) -> None:
        if self.night:
            self._file.save(self.night)

    def _amend(self, choices: list[Choice]) -> list[Choice]:
        window = self._window
        if not (window.in_night and window.table.view and window.table.view.winners):
            return choices
        return [choices[0], Choice(cmsg("game night", "Standings"), self.show_standings)]
