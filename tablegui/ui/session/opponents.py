"""Asks the worker for the opponents' moves, and keeps the answers until the table wants them."""

from collections.abc import Callable
from functools import partial

from tablegui.ai.levels import choose_within
from tablegui.ai.seeded import choose_seeded, seed_of_move
from tablegui.core.guide import Cue
from tablegui.core.match import Turn
from tablegui.core.moves import Move
from tablegui.storage.session import Session
from tablegui.ui.session import pauses, stand_in
from tablegui.ui.session.thinker import Thinker, Ticket

# A worker that takes this long has hung, however busy the computer is.
OVERRUN_SECONDS = 10.0


class Opponents:
    def __init__(
        self,
        thinker: Thinker,
        session: Session,
        now: Callable[[], float],
        answered: Callable[[], None],
        seed: str = "",
    ) -> None:
        self._seed = seed
        self._now = now
        self._thinker = thinker
        self._session = session
        self._answered = answered
        self._tickets: dict[int, Ticket] = {}
        self._answers: dict[int, Move] = {}
        # Whether the seats now asked were asked at once.
        self.together = False
        # By `now`, when the slowest answer that they could give would be in.
        self.covered_until = 0.0

    def ask(self, hurried: bool, for_player: bool) -> None:
        """Has every opponent who may act start thinking, while the table still animates."""
        session = self._session
        seats = [seat for seat in session.match.to_act if for_player or seat != session.seat]
        for seat in self._asked - set(seats):
            self._forget(seat)
        if not self._asked:
            self.together, self.covered_until = session.match.at_once, 0.0
        unasked = [seat for seat in seats if seat not in self._asked]
        seconds = pauses.thinking_seconds(session, unasked, hurried)
        cover = pauses.seconds_to_cover(session, unasked, seconds)
        self.covered_until = max(self.covered_until, self._now() + 1000 * cover)
        for seat in unasked:
            self._ask_seat(seat, seconds)

    @property
    def _asked(self) -> set[int]:
        return {*self._tickets, *self._answers}

    def _ask_seat(self, seat: int, seconds: float) -> None:
        match, sitter = self._session.match, self._session.seats[seat]
        view = match.view(seat)
        level = stand_in.LEVEL if seat == self._session.seat else sitter.level
        boldness = sitter.regular.boldness if sitter.regular else 0
        choose: Callable[..., Move] = choose_within
        manner: tuple[object, ...] = (seconds, boldness)
        if self._seed:
            choose, manner = choose_seeded, (seed_of_move(self._seed, match, seat),)
        self._tickets[seat] = self._thinker.ask(
            choose,
            (view, level, *manner),
            done=partial(self._keep, seat),
            fallback=partial(choose, view, "normal", *manner),
            seconds=OVERRUN_SECONDS,
        )

    def dictate(self, cue: Cue) -> None:
        """Nobody is asked: the mode's move is the only one."""
        self.cancel()
        self.together, self.covered_until = self._session.match.at_once, 0.0
        if cue.turn and not cue.choices:
            self._answers[cue.turn.seat] = cue.turn.move

    @property
    def ready(self) -> bool:
        """Seats that were asked at once answer at once, or the order would tell who was sure."""
        return bool(self._answers) and not self._tickets

    def take(self) -> Turn | None:
        """The next answer, unless the moves made meanwhile have ruled it out."""
        if not self._answers:
            return None
        seat = min(self._answers)
        move = self._answers.pop(seat)
        return None if self._session.match.round.check(seat, move) else Turn(seat, move)

    def cancel(self) -> None:
        for seat in self._asked:
            self._forget(seat)

    def _forget(self, seat: int) -> None:
        self._answers.pop(seat, None)
        if ticket := self._tickets.pop(seat, None):
            ticket.cancel()

    def _keep(self, seat: int, move: Move) -> None:
        del self._tickets[seat]
        self._answers[seat] = move
        self._answered()
