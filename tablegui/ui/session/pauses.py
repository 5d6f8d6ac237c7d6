"""How long opponents think and the table waits. None of it depends on what a seat holds."""

from collections.abc import Sequence

from tablegui.core.moves import PASS
from tablegui.core.round import Round
from tablegui.core.state import EVERYONE, only
from tablegui.storage.session import Session

THINKING_SECONDS = 1.0
HURRIED_SECONDS = 0.05
# For the way to the worker and back, and the playout under way when time is up.
_GRACE_SECONDS = 0.1

# Milliseconds at the usual pace.
_OPPONENT_PAUSE = 420
_ANSWER_PAUSE = 140
_AUTOMATIC_PAUSE = 350
RESULT_PAUSE = 700


def pause_before_opponent(together: bool, tempo: int | None, pace: float) -> float:
    """Milliseconds from when the table comes to rest."""
    if tempo is not None:
        return 0 if together else tempo
    return (_ANSWER_PAUSE if together else _OPPONENT_PAUSE) * pace


def pause_before_automatic(together: bool, pace: float) -> float:
    return (_ANSWER_PAUSE if together else _AUTOMATIC_PAUSE) * pace


def thinking_seconds(session: Session, seats: Sequence[int], hurried: bool) -> float:
    """For each of these seats. The worker takes them in turn, so they share the time."""
    match = session.match
    may_pass = any(match.round.check(seat, PASS) is None for seat in seats)
    # Before the first move of a hand there is nothing to claim.
    claiming = match.at_once and may_pass and bool(match.logs[-1].turns)
    if hurried or claiming:
        return HURRIED_SECONDS
    return THINKING_SECONDS / max(1, len(_searchers(session, seats)))


def seconds_to_cover(session: Session, seats: Sequence[int], seconds_each: float) -> float:
    """How long to keep their answers back, so that a quick one comes no sooner than a slow one.

    Only `hard` thinks for longer than the table pauses, and only a secret can be given away.
    """
    searchers = _searchers(session, seats)
    if not any(_knows_a_secret(session.match.round, seat) for seat in searchers):
        return 0
    return seconds_each * len(searchers) + _GRACE_SECONDS


def _searchers(session: Session, seats: Sequence[int]) -> list[int]:
    return [seat for seat in seats if seat != session.seat and session.seats[seat].level == "hard"]


def _knows_a_secret(round: Round, seat: int) -> bool:
    knowers = (known for pile in round.piles() for known in pile.known)
    return any(known & only(seat) and known != EVERYONE for known in knowers)
