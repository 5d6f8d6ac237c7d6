"""Brings word of a rank to the ceremony: a new title, or a level to try."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from tablegui.core.game import Game
from tablegui.core.messages import Message
from tablegui.storage.session import Session
from tablegui.ui.pages.standing import words
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.table.result.ceremony.news import News, Offer
from tablegui.ui.table.result.ceremony.panel import Ceremony

if TYPE_CHECKING:
    from tablegui.progress.standing.ranks import Change
    from tablegui.ui.pages.standing.host import StandingHost


class Herald(QObject):
    """It asks as the last move is made, so the answer is usually there before the ceremony."""

    def __init__(self, table: TablePage, host: Callable[[], "StandingHost"]) -> None:
        super().__init__(table)
        self._table = table
        self._host = host
        self._asked_of: Session | None = None
        self._news: News | None = None
        table.changed.connect(self._ask)
        table.result_changed.connect(self._tell)

    def _ask(self) -> None:
        mode, session = self._table.mode, self._table.session
        if not (mode and mode.counts and session and session.match.over):
            return
        if session is not self._asked_of and session.match.game.skill and not session.aided:
            self._asked_of, self._news = session, None
            self._host().ask_what_changed(self, session, partial(self._hear, session))

    def _hear(self, session: Session, change: "Change | None") -> None:
        if not change or session is not self._asked_of:
            return
        level = self._host().level_to_suggest(change.after) if change.suggests else None
        title = words.title_news(change)
        if level:
            accept = partial(self._move_up, session.match.game, level, title)
            offer = Offer(words.offer(level), accept)
            self._news = News(words.together(title, words.outgrown_briefly()), offer)
        elif title:
            self._news = News(title)
        self._tell()

    def _move_up(self, game: Game, level: str, title: Message | None) -> Message:
        self._host().move_up(game, level)
        self._news = News(words.together(title, words.moved_up(level)))
        return self._news.words

    def _tell(self) -> None:
        ceremony, session = self._table.result_panel, self._table.session
        # An undo since has made the match an aided one.
        stands = session is not None and session is self._asked_of and not session.aided
        if self._news and stands and isinstance(ceremony, Ceremony) and not ceremony.news:
            ceremony.add_news(self._news)
            self._table.keys.put_first(ceremony.tab_stops)
