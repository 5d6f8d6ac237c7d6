"""Deals what a seat can't see, in a way that fits all it knows."""

from random import Random
from typing import Any

from tablegui.core.chance import RandomChance
from tablegui.core.pieces import FACES, Die
from tablegui.core.piles import Pile
from tablegui.core.round import R, Round
from tablegui.core.state import Answers
from tablegui.search.sampler import Clues, Sampler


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
    gaps = [sum(piece.hidden for piece in pile) for pile in piles]
    odds = {
        index: {home: 0.0 for home, pile in enumerate(piles) if not world.could_hold(pile, piece)}
        for index, piece in enumerate(unseen)
    }
    shares = Sampler(Clues(range(len(unseen)), gaps, odds), rng).deal()
    return [[unseen[index] for index in share] for share in shares]
