"""Deals what a seat can't see, in a way that fits all it knows."""

from random import Random
from typing import Any, TypeVar

from tablegui.core.chance import RandomChance
from tablegui.core.pieces import FACES, Die
from tablegui.core.piles import Pile
from tablegui.core.round import Round
from tablegui.core.state import Answers

R = TypeVar("R", bound=Round)

_TRIES = 30


def imagine(seen: R, seat: int, rng: Random) -> R:
    """A whole round that would look like `seen` from that seat, ready to be played on."""
    world = seen.copy()
    world.chance = RandomChance(rng)
    for part in world.parts():
        if isinstance(part, Answers):
            part.forget_unknown()
    piles = [pile for pile in world.piles() if any(piece.hidden for piece in pile)]
    for cup in (pile for pile in piles if isinstance(pile[0], Die)):
        cup.pieces = [Die(rng.choice(FACES)) if die.hidden else die for die in cup]
    piles = [pile for pile in piles if not isinstance(pile[0], Die)]
    for pile, share in zip(piles, _share_out(world, piles, seen.unseen(seat), rng), strict=True):
        rng.shuffle(share)
        pile.pieces = [share.pop() if piece.hidden else piece for piece in pile]
        if not pile.ordered:
            pile.sort()
    return world


def _share_out(
    world: Round, piles: list[Pile[Any]], unseen: list[Any], rng: Random
) -> list[list[Any]]:
    """Gives each piece to a pile that could hold it, the pieces with the fewest homes first."""
    gaps = [sum(piece.hidden for piece in pile) for pile in piles]
    everywhere = range(len(piles))
    homes = {
        piece: [index for index in everywhere if world.could_hold(piles[index], piece)]
        for piece in unseen
    }
    for _ in range(_TRIES):
        rng.shuffle(unseen)
        room = gaps.copy()
        shares: list[list[Any]] = [[] for _ in piles]
        misplaced = False
        for piece in sorted(unseen, key=lambda piece: len(homes[piece])):
            places = [index for index in homes[piece] for _ in range(room[index])]
            if not places:
                misplaced = True
                places = [index for index in everywhere if room[index]]
            index = rng.choice(places)
            room[index] -= 1
            shares[index].append(piece)
        if not misplaced:
            break
    # After so many dead ends, a deal that misplaces a piece is better than none.
    return shares
