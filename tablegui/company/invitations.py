"""Who the player has asked to the table, and who comes by chance."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from tablegui.company.regulars import REGULARS, Regular
from tablegui.company.seats import Seat, Seats
from tablegui.core.game import LEVELS

# In place of a level, leaves it to chance.
ANY_LEVEL = "any"
# How many times likelier a regular is to come for one of their favourite games.
FONDNESS = 4

# A regular's id by seat, with the player at 0. The other seats are left to chance.
Invited = Mapping[int, str]


def inviting(invited: Invited, seat: int, regular_id: str | None) -> dict[int, str]:
    """Someone who has a seat already changes places with whoever has this one."""
    changed = {each: guest for each, guest in invited.items() if guest != regular_id}
    displaced = changed.pop(seat, None)
    left = next((each for each, guest in invited.items() if guest == regular_id), None)
    if displaced and left is not None:
        changed[left] = displaced
    if regular_id:
        changed[seat] = regular_id
    return changed


def gather(
    levels: Sequence[str],
    invited: Invited,
    game_ids: Collection[str],
    seed: int | None = None,
    offered: Sequence[str] = LEVELS,
) -> Seats:
    """With a seed, the open seats are filled in the usual order."""
    rng = Random(seed)
    free = [regular for regular in REGULARS.values() if regular.id not in invited.values()]
    seats = []
    for seat, level in enumerate(levels):
        regular = None
        if seat in invited:
            regular = REGULARS[invited[seat]]
        elif seat:
            regular = _draw(free, game_ids, rng) if seed is None else free[0]
            free.remove(regular)
        seats.append(Seat(regular, rng.choice(offered) if level == ANY_LEVEL else level))
    return tuple(seats)


def _draw(free: Sequence[Regular], game_ids: Collection[str], rng: Random) -> Regular:
    weights = [1 if set(game_ids).isdisjoint(each.favourite_games) else FONDNESS for each in free]
    return rng.choices(free, weights)[0]
