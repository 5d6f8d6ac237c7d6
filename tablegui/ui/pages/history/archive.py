"""Leads to the history and the stamp book, and from them to a table or a review."""

from collections.abc import Callable
from functools import partial

from tablegui.core.messages import cmsg, msg
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import Stop
from tablegui.storage.folder import Folder
from tablegui.storage.saves import HISTORY
from tablegui.storage.session import Session
from tablegui.storage.stamps import Stamps
from tablegui.storage.statistics import ALL, Scope
from tablegui.ui.pages.history.page import HistoryPage
from tablegui.ui.pages.history.stamp_book import StampBook
from tablegui.ui.pages.review.opening import open_review
from tablegui.ui.session.casual import Casual, make_way, open_game
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.practice import Practice, open_record
from tablegui.ui.session.record_files import RecordFiles
from tablegui.ui.session.sessions import Sessions


class Archive:
    def __init__(
        self, sessions: Sessions, folder: Folder, record_files: RecordFiles, reader: HistoryReader
    ) -> None:
        self._sessions = sessions
        self._navigator = sessions.navigator
        self._records = folder.path / HISTORY
        self._record_files = record_files
        self.reader = reader

    def show_history(self) -> None:
        """On the match just played: of the game in hand, if there is one."""
        game = self._navigator.game
        self._show(Scope(game.id if game else ALL), None)

    def show_stamps(self, visit: Callable[[Stop], object]) -> None:
        settings = self._sessions.settings
        book = StampBook(Stamps(settings), Journey(settings))
        book.visit.connect(visit)
        book.play.connect(partial(open_game, self._sessions))
        self._navigator.go_to(book, msg("Stamp book"))

    def play_on(self, name: str) -> None:
        """Brings the unfinished match in that file of the history back to the table."""
        self._record_files.read(self._records / name, partial(self._bring_back, name))

    def _show(self, scope: Scope, row: int | None) -> None:
        self._sessions.close()
        self.reader.catch_up()
        page = HistoryPage(self.reader, self._sessions.settings, scope)
        if row is None:
            page.open_on_latest(self._sessions.just_played)
        else:
            page.open_on(row)
        page.review.connect(partial(self._review, page))
        page.play_on.connect(self.play_on)
        self._navigator.go_to(page, cmsg("menu", "History"))

    def _review(self, page: HistoryPage, name: str, hand: int | None) -> None:
        self._record_files.read(self._records / name, partial(self._open, page, hand))

    def _open(self, page: HistoryPage, hand: int | None, session: Session) -> None:
        logs = session.match.logs
        if hand is not None and hand + 1 < len(logs):
            session.match = session.match.branch(logs[hand + 1].moves_before)
        back = partial(self._show, page.scope, max(0, page.matches.currentRow()))
        open_review(self._sessions, session, back)

    def _bring_back(self, name: str, session: Session) -> None:
        sessions = self._sessions
        if session.match.over:
            # A bare record doesn't say that it has ended.
            open_record(sessions, session)
            return
        if not session.practice:
            make_way(sessions, session.match.game)
        sessions.saves.bring_back(session, name)
        sessions.open((Practice if session.practice else Casual)(sessions, session))
