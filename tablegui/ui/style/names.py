"""The names and portraits of those at the table."""

from tablegui.company.seats import Seats
from tablegui.core.messages import cmsg
from tablegui.storage.house_rules import plain_name
from tablegui.ui.art.portraits import own_portrait
from tablegui.ui.style.text import translate

YOU = cmsg("name", "You")
LONGEST_NAME = 16


def seat_names(seats: Seats, typed_name: str = "") -> tuple[str, ...]:
    own = plain_name(typed_name) or translate(YOU)
    own = own if len(own) <= LONGEST_NAME else own[:LONGEST_NAME] + "…"
    return tuple(translate(seat.regular.name) if seat.regular else own for seat in seats)


def seat_portraits(seats: Seats, own: str = "player") -> tuple[str, ...]:
    return tuple(seat.regular.id if seat.regular else own_portrait(own) for seat in seats)
