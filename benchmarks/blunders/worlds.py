"""Whole rounds that would look to a seat as its view does."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random
from typing import Any

from tablegui.core.chance import Chance, KeptChance, RandomChance
from tablegui.core.moves import Move
from tablegui.core.pieces import FACES, Die
from tablegui.core.piles import Pile
from tablegui.core.round import Round
from tablegui.core.state import Answers

# Throws and reshuffles differ from world to world, so no proof can lean on them.
_LUCK = RandomChance(Random(0))


def imagine(seen: Round, seat: int, rng: Random) -> Round:
    world = seen.copy()
    for part in world.parts():
        if isinstance(part, Answers):
            part.forget_unknown()
    gaps = []
    for pile in world.piles():
        for index, piece in enumerate(pile):
            if piece.hidden and isinstance(piece, Die):
                pile.pieces[index] = Die(rng.choice(FACES))
            elif piece.hidden:
                gaps.append((pile, index))
    pieces = _fitted(seen, [pile for pile, _ in gaps], seen.unseen(seat), rng)
    for (pile, index), piece in zip(gaps, pieces, strict=True):
        pile.pieces[index] = piece
    for pile in world.piles():
        if not pile.ordered:
            pile.sort()
    world.chance = RandomChance(rng)
    return world


def _fitted(seen: Round, places: list[Pile[Any]], unseen: list[Any], rng: Random) -> list[Any]:
    """Shuffles, and then moves each misfit on to wherever it fits, until none is left."""
    pieces = rng.sample(unseen, len(unseen))
    piles = {pile.name: pile for pile in places}
    fits = {(name, each): seen.could_hold(piles[name], each) for name in piles for each in unseen}
    while misfits := [at for at, each in enumerate(pieces) if not fits[places[at].name, each]]:
        here = rng.choice(misfits)
        there = rng.choice([at for at, pile in enumerate(places) if fits[pile.name, pieces[here]]])
        pieces[here], pieces[there] = pieces[there], pieces[here]
    return pieces


def worlds(seen: Round, seat: int, draws: int) -> Iterator[Round]:
    """So many different ones, or all that turn up before the draws keep repeating."""
    rng, met, repeats = Random(0), set(), 0
    while True:
        world = imagine(seen, seat, rng)
        key = tuple(tuple(pile) for pile in world.piles())
        repeats = repeats + 1 if key in met else 0
        if not repeats:
            met.add(key)
            yield world
        if len(met) == draws or repeats > 5 * len(met):
            return


def after(world: Round, seat: int, move: Move, luck: Chance = _LUCK) -> Round:
    following = world.copy()
    following.chance = luck
    following.apply(seat, move)
    return following


def after_every_throw(world: Round, seat: int, move: Move) -> Iterator[Round]:
    """Once for each way that any dice which the move throws can fall."""
    counter = KeptChance(seed=0)
    yield after(world, seat, move, counter)
    if counter.faces_used:
        for faces in combinations_with_replacement(FACES, counter.faces_used):
            yield after(world, seat, move, KeptChance(seed=0, dice=faces))
