"""Who sits where: names and portraits."""

from tablegui.core.messages import cmsg
from tablegui.storage.house_rules import plain_name
from tablegui.ui.style.text import translate

# In the order of their portraits, which is clockwise from the player.
_NAMES = (
    cmsg("name", "You"),
    cmsg("name", "Grandma"),
    cmsg("name", "Uncle"),
    cmsg("name", "Mei"),
    cmsg("name", "Ming"),
    cmsg("name", "Grandpa"),
    cmsg("name", "Auntie"),
    cmsg("name", "Bao"),
)
LONGEST_NAME = 16


def portrait_of(seat: int, own_seat: int, players: int) -> int:
    return (seat - own_seat) % players


def seat_names(players: int, own_seat: int = 0, own_name: str = "") -> tuple[str, ...]:
    names = [translate(_NAMES[portrait_of(seat, own_seat, players)]) for seat in range(players)]
    if typed := plain_name(own_name):
        names[own_seat] = typed if len(typed) <= LONGEST_NAME else typed[:LONGEST_NAME] + "…"
    return tuple(names)
