"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablegui.company.regulars import REGULARS, Regular


@dataclass(frozen=True)
class Seat:
    # None is the person at the computer, whose level is not used.
    regular: Regular | None
    level: str


Seats = tuple[Seat, ...]


def usual_seats(levels: Sequence[str], own_seat: int = 0) -> Seats:
    """The regulars in their usual order, clockwise from the player."""
    clockwise = [None, *REGULARS.values()]
    return tuple(
        Seat(clockwise[(seat - own_seat) % len(levels)], level) for seat, level in enumerate(levels)
    )


def own_seat(seats: Seats) -> int:
    return next(number for number, seat in enumerate(seats) if seat.regular is None)


def changing_places(seats: Seats, wanted: int) -> Seats:
    """The player moves to another seat, and whoever sat there takes theirs."""
    changed, own = list(seats), own_seat(seats)
    changed[own], changed[wanted] = seats[wanted], seats[own]
    return tuple(changed)
