"""Has the worker replay the hand, to tell luck from skill."""

from PySide6.QtCore import QObject, Signal

from tablegui.ai.advice import ADVICE_SECONDS
from tablegui.ai.replays import REPLAYS, can_tell, luck_or_skill, replay
from tablegui.core.gestures import describe
from tablegui.core.messages import Message, msg
from tablegui.core.table import Draft
from tablegui.storage.session import Session
from tablegui.ui.pages.review.tape import Tape
from tablegui.ui.session.thinker import Thinker, Ticket


class Replaying(QObject):
    advanced = Signal()

    def __init__(self, thinker: Thinker, session: Session, tape: Tape) -> None:
        super().__init__()
        self._thinker, self._session, self._number = thinker, session, tape.number
        self._dealt = dealt = tape.match_at(0)
        real_time = describe(dealt.view(session.seat), Draft()).tempo is not None
        # A lesson or a take-over isn't the player's own play from the deal.
        self._wanted = can_tell(dealt) and not real_time and not session.practice
        self._scores: list[int] = []
        self._ticket: Ticket | None = None

    def start(self) -> None:
        if self._wanted and not self._ticket:
            self._ask()

    def cancel(self) -> None:
        if self._ticket:
            self._ticket.cancel()

    def words(self, erred: bool) -> Message | None:
        if not (self._wanted and self._ticket):
            return None
        if len(self._scores) < REPLAYS:
            return msg("Luck or skill? Replaying the deal…")
        match = self._session.match
        score = match.results[self._number][self._session.seat]
        return luck_or_skill(score, self._scores, match.definition.lowest_wins, erred)

    def _ask(self) -> None:
        question = (self._dealt, self._session.seat, self._session.levels, len(self._scores))
        self._ticket = self._thinker.ask(replay, question, self._keep, lambda: None, ADVICE_SECONDS)

    def _keep(self, score: int | None) -> None:
        if score is None:
            self._wanted = False
        else:
            self._scores.append(score)
        if self._wanted and len(self._scores) < REPLAYS:
            self._ask()
        else:
            self.advanced.emit()
