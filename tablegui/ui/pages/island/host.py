"""Leads the player between the map and the journey's tables."""

from dataclasses import replace
from functools import partial

from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.catalogue import find_game
from tablegui.progress.island.challenges import CHALLENGES, deal
from tablegui.progress.island.gifts import cloth_of
from tablegui.progress.island.goals import JUST_PLAY
from tablegui.progress.island.hosts import INVITATIONS
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import Stop, stop_of
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.pages.island.itinerary import Itinerary, Outcome, shelf_of
from tablegui.ui.pages.island.page import TITLE, IslandPage
from tablegui.ui.session.mode import Welcome
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.session.shelved import Shelved
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.table.choice import Choice


class IslandHost:
    def __init__(self, sessions: Sessions, appearance: Appearance) -> None:
        self.sessions = sessions
        self.journey = Journey(sessions.settings)
        self._appearance = appearance

    def open(self, stop: Stop | None = None) -> None:
        """By default at the stop that comes next."""
        self._show_map().show_stop(stop or self.journey.next_stop)

    def play(self, game_id: str) -> None:
        """Continues the game's match on the journey, or deals one."""
        self.sessions.resume(find_game(game_id), partial(self._sit, game_id), shelf_of(game_id))

    def record(self, game_id: str, met: bool) -> None:
        stop = stop_of(game_id)
        was_sealed = self.journey.sealed(stop)
        self.journey.record(game_id, met)
        if self.journey.sealed(stop) != was_sealed:
            # The settings now have more to offer.
            self._appearance.refresh()

    def show_outcome(self, outcome: Outcome) -> None:
        self._show_map().show_outcome(outcome)

    def _sit(self, game_id: str, unfinished: Session | None) -> None:
        if unfinished:
            self.sessions.open(IslandMatch(self, unfinished))
        else:
            self.sessions.deal(IslandMatch(self, deal(game_id)))

    def _show_map(self) -> IslandPage:
        sessions = self.sessions
        sessions.close()
        page = IslandPage(Itinerary(self.journey, sessions.saves), self._appearance)
        page.play.connect(self.play)
        page.collected.connect(lambda: sessions.sounds.play("feat"))
        page.lobby.connect(sessions.navigator.show_lobby)
        sessions.navigator.go_to(page, TITLE)
        return page


class IslandMatch(Shelved):
    def __init__(self, host: IslandHost, session: Session) -> None:
        self._game_id = session.match.game.id
        super().__init__(host.sessions, session, shelf_of(self._game_id))
        self._host = host
        self._stop = stop_of(self._game_id)
        self._goal = CHALLENGES[self._game_id].goal
        self._was_sealed = host.journey.sealed(self._stop)

    @property
    def _forfeited(self) -> bool:
        """A goal of skill is for the player to meet."""
        return self.session.stood_in and self._goal is not JUST_PLAY

    @property
    def _met(self) -> bool:
        return self._goal.met(self.session.match, self.session.seat) and not self._forfeited

    @property
    def title(self) -> Message:
        return msg("{game} · {goal}", game=self.session.match.game.name, goal=self._goal.words)

    @property
    def welcome(self) -> Welcome:
        return Welcome(self._stop.host, INVITATIONS[self._game_id])

    @property
    def way_back(self) -> Choice:
        return Choice(cmsg("way back", "Map"), partial(self._host.open, self._stop))

    @property
    def verdict(self) -> Message:
        if self._met:
            return msg("✓ Goal met: {goal}", goal=self._goal.words)
        if self._forfeited:
            return msg("Play for me can't meet a goal. Try it yourself!")
        return msg("Not this time. The goal: {goal}", goal=self._goal.words)

    def dress(self, chosen: Preferences) -> Preferences:
        return replace(chosen, cloth=cloth_of(self._stop))

    def save(self) -> None:
        if self.session.match.over:
            self._host.record(self._game_id, self._met)
        super().save()

    def after_match(self) -> list[Choice]:
        go_on = Choice(msg("On with the journey"), self.come_back)
        if self._met:
            return [go_on]
        return [go_on, Choice(msg("Try again"), partial(self._host.play, self._game_id))]

    def come_back(self) -> None:
        if self.session.match.over:
            new_seal = self._host.journey.sealed(self._stop) and not self._was_sealed
            self._host.show_outcome(Outcome(self._game_id, self._met, new_seal))
        else:
            self._sessions.open(self)
