"""A hand by its ranks alone, as the opponents' network sees it."""

from functools import cache, lru_cache
from typing import NamedTuple

from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.climbing.cardset import (
    EVERY_RANK,
    TWOS,
    CardSet,
    Counts,
    at_least,
    top_place,
    whole_ranks,
)
from tablegui.games.mechanics.climbing.plays import Ladder

GROUPS = ("single", "pair", "triple", "four", "straight")
# By group and place, the name of a part of a hand.
PARTS = {group: [f"{group} {place}" for place in range(TWOS + 1)] for group in GROUPS}
# From the 3 to the queen.
_LOW = whole_ranks(range(10))


def graded(topic: str, *steps: int) -> list[str]:
    """By an amount, the name of the last step that it has reached."""
    return [f"{topic} {max(s for s in (0, *steps) if s <= amount)}" for amount in range(53)]


_CARDS = graded("cards", *range(19))
_PLAYS = graded("plays", *range(10))
_LOW_SINGLES = graded("low singles", *range(7))
_PAIRS = graded("pairs", *range(5))
_FULL_HOUSES = graded("full houses", 1, 2)
_NEIGHBOURS = graded("pairs in a row", 1, 2, 3)


class Outline(NamedTuple):
    # Its straights, and what is left of each rank.
    parts: tuple[str, ...]
    # The same, and what they add up to.
    inputs: tuple[str, ...]
    plays: int
    # The ranks that make a pair outside the straights.
    paired: CardSet


@lru_cache(maxsize=1 << 15)
def outline(ladder: Ladder, counts: Counts) -> Outline:
    held, paired, tripled = at_least(counts, 1), at_least(counts, 2), at_least(counts, 3)
    straights: tuple[CardSet, ...] = ()
    size = held.bit_count() + paired.bit_count() + tripled.bit_count()
    fours = at_least(counts, 4)
    if ladder.straights(held):
        _, counts, straights = _with_straights(ladder, counts)
        held, paired, tripled = at_least(counts, 1), at_least(counts, 2), at_least(counts, 3)
    singles, pairs, triples = held ^ paired, paired ^ tripled, tripled ^ fours
    parts = _parts("single", singles) + _parts("pair", pairs)
    if tripled:
        parts += _parts("triple", triples) + _parts("four", fours)
    if straights:
        runs = filter(None, (ladder.classify(each & EVERY_RANK) for each in straights))
        parts += tuple(PARTS["straight"][run.place] for run in runs)
    full_houses = min(triples.bit_count(), pairs.bit_count())
    plays = held.bit_count() - full_houses + len(straights)
    totals = (
        _CARDS[size + fours.bit_count()],
        _PLAYS[plays],
        _LOW_SINGLES[(singles & _LOW).bit_count()],
        _PAIRS[pairs.bit_count() - full_houses],
    )
    inputs = parts + totals
    if full_houses:
        inputs += (_FULL_HOUSES[full_houses],)
    if neighbours := paired & paired >> 4:
        inputs += (_NEIGHBOURS[neighbours.bit_count()],)
    return Outline(parts, inputs, plays, paired)


@cache
def _parts(group: str, ranks: CardSet) -> tuple[str, ...]:
    return tuple(PARTS[group][top_place(rank)] for rank in each_bit(ranks))


def _with_straights(ladder: Ladder, counts: Counts) -> tuple[int, Counts, tuple[CardSet, ...]]:
    """The fewest plays, a low single counting twice; what is left for that; and the straights."""
    held, paired = at_least(counts, 1), at_least(counts, 2)
    best: tuple[int, Counts, tuple[CardSet, ...]]
    best = held.bit_count() + ((held ^ paired) & _LOW).bit_count(), counts, ()
    for straight in ladder.straights(held ^ at_least(counts, 4)):
        plays, left, more = _with_straights(ladder, counts - (straight & EVERY_RANK))
        if plays + 1 <= best[0]:
            best = plays + 1, left, (straight, *more)
    return best
