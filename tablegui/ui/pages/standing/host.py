"""Leads to the page of ranks, asks after them, and moves the player up a level."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from tablegui.ai.advice import ADVICE_SECONDS
from tablegui.ai.edges import edges_in
from tablegui.core.game import Game
from tablegui.core.messages import msg
from tablegui.progress.standing.moving_up import level_to_suggest
from tablegui.progress.standing.rank import Rank
from tablegui.progress.standing.ranks import Change, Ranks
from tablegui.storage.session import Session
from tablegui.ui.session.casual import Casual, open_game
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.sessions import Sessions


class StandingHost:
    def __init__(self, sessions: Sessions, reader: HistoryReader) -> None:
        self._sessions = sessions
        self._reader = reader
        # Only the reader's thread touches it.
        self._ranks = Ranks()

    def open(self) -> None:
        """On the game in hand, if there is one."""
        from tablegui.ui.pages.standing.page import StandingPage

        sessions = self._sessions
        game = sessions.navigator.game
        sessions.close()
        self._reader.catch_up()
        page = StandingPage(self._reader, sessions.settings, game)
        page.detail.play.connect(partial(open_game, sessions))
        page.detail.move_up.connect(self.move_up)
        self._reader.ask(page, self._ranks.of_all, page.show_ranks)
        sessions.navigator.go_to(page, msg("Your standing"))

    def ask_what_changed(
        self, asker: QObject, session: Session, then: Callable[[Change | None], object]
    ) -> None:
        """By the match at the table, which has just ended. Its choices are weighed first."""

        def keep(edges: Sequence[float]) -> None:
            # Once the player has left, its shelf may hold another match.
            if session is sessions.current:
                session.edges = edges
                sessions.autosave.now()
                self._ask_history(asker, session, then)

        sessions = self._sessions
        sessions.thinker.ask(edges_in, (session.match, session.seat), keep, tuple, ADVICE_SECONDS)

    def _ask_history(
        self, asker: QObject, session: Session, then: Callable[[Change | None], object]
    ) -> None:
        self._reader.catch_up()
        question = partial(self._ranks.change, session.match.game, session.identity)
        self._reader.ask(asker, question, then)

    def level_to_suggest(self, rank: Rank) -> str | None:
        return level_to_suggest(rank, self._sessions.settings.setup(rank.game))

    def move_up(self, game: Game, level: str) -> None:
        """From the next new match, however it is started."""
        settings, mode = self._sessions.settings, self._sessions.mode
        settings.set_setup(game, settings.setup(game).at_level(level))
        if isinstance(mode, Casual):
            mode.next_level = level
