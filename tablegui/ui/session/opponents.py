"""Asks the worker for the opponents' moves, and keeps the answers until the table wants them."""

from collections.abc import Callable
from functools import partial

from tablegui.ai.levels import choose_within
from tablegui.core.match import Turn
from tablegui.core.moves import PASS, Move
from tablegui.storage.session import Session
from tablegui.ui.session.thinker import Thinker, Ticket

THINKING_SECONDS = 1.0
# Shorter than the pause before an answer, so that no pause tells who had a claim to think about.
HURRIED_SECONDS = 0.05
# A worker that takes this long has hung, however busy the computer is.
OVERRUN_SECONDS = 10.0


class Opponents:
    def __init__(self, thinker: Thinker, session: Session, answered: Callable[[], None]) -> None:
        self._thinker = thinker
        self._session = session
        self._answered = answered
        self._tickets: dict[int, Ticket] = {}
        self._answers: dict[int, Move] = {}
        # Whether the seats now asked were asked at once.
        self.together = False

    def ask(self, hurried: bool = False) -> None:
        """Has every opponent who may act start thinking, while the table still animates."""
        match = self._session.match
        for seat in {*self._tickets, *self._answers} - set(match.to_act):
            self._forget(seat)
        if not self._tickets and not self._answers:
            self.together = match.at_once
        for seat in match.to_act:
            if seat == self._session.seat or seat in self._tickets or seat in self._answers:
                continue
            view, sitter = match.view(seat), self._session.seats[seat]
            claiming = self.together and view.allows(PASS)
            seconds = HURRIED_SECONDS if hurried or claiming else THINKING_SECONDS
            self._tickets[seat] = self._thinker.ask(
                choose_within,
                (view, sitter.level, seconds, sitter.regular.boldness if sitter.regular else 0),
                done=partial(self._keep, seat),
                fallback=partial(choose_within, view, "normal", seconds),
                seconds=OVERRUN_SECONDS,
            )

    def dictate(self, turn: Turn) -> None:
        """In a lesson, the script's next move is the only one."""
        self.cancel()
        self.together = self._session.match.at_once
        if turn.seat != self._session.seat:
            self._answers[turn.seat] = turn.move

    @property
    def ready(self) -> bool:
        return bool(self._answers)

    def take(self) -> Turn | None:
        """The next answer, unless the moves made meanwhile have ruled it out."""
        if not self._answers:
            return None
        seat = min(self._answers)
        move = self._answers.pop(seat)
        return None if self._session.match.round.check(seat, move) else Turn(seat, move)

    def cancel(self) -> None:
        for seat in {*self._tickets, *self._answers}:
            self._forget(seat)

    def _forget(self, seat: int) -> None:
        self._answers.pop(seat, None)
        if ticket := self._tickets.pop(seat, None):
            ticket.cancel()

    def _keep(self, seat: int, move: Move) -> None:
        del self._tickets[seat]
        self._answers[seat] = move
        self._answered()
