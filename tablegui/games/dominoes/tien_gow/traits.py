"""What the opponents notice in Tien Gow: the tiles that a step leaves, and how the hand stands.

A trait is a function that names features, followed by its arguments.
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any

from tablegui.games.dominoes.tien_gow.payments import PLAYERS, Stakes, catchers
from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    GROUPS,
    MILITARY_TILES,
    ONE,
    Line,
    Play,
    TileSet,
    answers,
    bonus,
    each_one,
    leads,
    spread,
)
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks

Trait = tuple[Any, ...]

# By how many unseen tiles beat it, a tile's grade. 0 is a sure winner.
_GRADES = (0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 7, *[8] * 10)
_MOST_RIVALS = 4
_SINGLES = {one: leads(False)[one] for one in ONE.values()}
LOWS_AND_CATCHERS = {*catchers(True), *catchers(True).values()}
# By tile, the places in a set of the tiles that beat it.
ABOVE = {one: sum(3 * each.tiles for each in answers(play)) for one, play in _SINGLES.items()}


def rivals_of(play: Play, unseen: TileSet) -> int:
    """A grade for a single tile, and a count of the plays that could beat any other."""
    if play.size == 1:
        return _GRADES[(spread(unseen) & ABOVE[play.tiles]).bit_count()]
    return _count_rivals(play, spread(unseen) & _threats(play))


@cache
def _threats(play: Play) -> int:
    """The bits of a spread set that tell which answers it holds."""
    return reduce(or_, (each.tiles for each in answers(play)), 0)


@cache
def _count_rivals(play: Play, bits: int) -> int:
    return min(sum(bits & each.tiles == each.tiles for each in answers(play)), _MOST_RIVALS)


def of_tile(one: TileSet, higher: int, low_finish: bool) -> Iterator[str]:
    single = _SINGLES[one]
    yield f"keeps a tile of height {single.strength}"
    yield f"keeps {single.line.name} of grade {_GRADES[higher]}"
    if low_finish and one in LOWS_AND_CATCHERS:
        yield f"keeps a tile of height {single.strength}, with low finishes"


def of_combination(play: Play, rivals: int, bonuses: bool) -> Iterator[str]:
    yield from (f"keeps {play.line.name}", f"keeps {play.size} with {rivals} rivals")
    if bonuses and bonus(play):
        yield f"keeps a bonus of {bonus(play)}"


def _of_seats(stakes: Stakes, seat: int, *stacks: int) -> Iterator[str]:
    others = [stacks[(seat + step) % PLAYERS] for step in range(1, PLAYERS)]
    yield from ("always", f"has {min(stacks[seat], 5)} stacks")
    yield from (f"seat {step} on has {min(each, 3)} stacks" for step, each in enumerate(others, 1))
    yield f"{others.count(0)} others have no stack"
    yield f"the banker is {(stakes.banker - seat) % PLAYERS} on"
    if stakes.low_finish:
        yield "low finishes pay"
    if stakes.all_stacks and stacks.count(0) >= PLAYERS - 1:
        yield f"{'another' if any(others) else 'it'} may sweep, from {min(sum(stacks) // 2, 2)}"


def _of_military(count: int) -> Iterator[str]:
    yield f"{count} military tiles are unseen"


def _of_play(
    line: Line, size: int, rivals: int, after: int, followers: int, denies: bool
) -> Iterator[str]:
    play = "tries" if rivals else "takes"
    yield from (f"{play}, {after} to go", f"{play}, {followers} to follow", f"{play} with {size}")
    yield f"plays {line.name if size == 1 else min(size, 3)} with {rivals} rivals"
    if denies:
        yield "beats someone with no stack"


def _of_discard(
    size: int, after: int, followers: int, holder: int, stacked: bool, banks: bool
) -> Iterator[str]:
    yield from (f"discards, {after} to go", f"discards, {followers} to follow", f"discards {size}")
    yield f"leaves it to seat {holder} on, with {'a' if stacked else 'no'} stack"
    yield f"leaves it to {'the banker' if banks else 'another'}"


def of_table(tricks: Tricks, unseen: TileSet) -> tuple[Trait, Trait]:
    seats = _of_seats, tricks.stakes, tricks.turn, *tricks.stacks
    return seats, (_of_military, (unseen & MILITARY_TILES).bit_count())


def of_step(tricks: Tricks, play: Play | None, unseen: TileSet) -> Trait:
    """Of making the play, or with none of discarding."""
    top, turn, holder = tricks.top, tricks.turn, tricks.holder
    followers, stacked = (tricks.leader - turn - 1) % PLAYERS, tricks.stacks[holder] > 0
    if play:
        rivals, denies = followers and rivals_of(play, unseen), bool(top) and not stacked
        return _of_play, play.line, play.size, rivals, tricks.left - play.size, followers, denies
    assert top, "the leader can't discard"
    after, banks = tricks.left - top.size, holder == tricks.stakes.banker
    return _of_discard, top.size, after, followers, (holder - turn) % PLAYERS, stacked, banks


def traits_of(tricks: Tricks, hand: TileSet, step: Step) -> list[Trait]:
    unseen, kept, stakes = ALL_TILES - tricks.seen - hand, hand - abs(step), tricks.stakes
    bits, every = spread(unseen), leads(tricks.civil_supreme)
    traits = [*of_table(tricks, unseen), of_step(tricks, tricks.play_of(step), unseen)]
    for one in each_one(kept):
        traits.append((of_tile, one, (bits & ABOVE[one]).bit_count(), stakes.low_finish))
    for group in GROUPS:
        if (play := every.get(kept & group)) and play.size > 1:
            traits.append((of_combination, play, rivals_of(play, unseen), stakes.bonuses))
    return traits
