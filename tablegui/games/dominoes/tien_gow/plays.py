"""Every play of Tien Gow, and what answers it.

A set of tiles is a number with three bits for each kind of tile: two to count it, and one that
shows whether a subtraction had to borrow.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import Tile
from tablegui.games.mechanics.tiles import (
    CIVIL,
    EARTH,
    HARMONY,
    HEAVEN,
    LONG_LEG,
    LOWEST_CIVIL,
    MAN,
    MILITARY,
    SUPREME,
    TILES,
    best_first,
    height,
    is_civil,
    pair_name,
    tile_name,
)

TileSet = int

ONE = {tile: 1 << 3 * index for index, tile in enumerate((*CIVIL, *MILITARY))}
# By the length of one of its bits, a tile's own set.
_ONE_AT = [0, *(one for one in ONE.values() for _ in range(3))]
_TWOS = 2 * sum(ONE.values())
_BORROWS = 4 * sum(ONE.values())

# Each civil tile that combines, with the two military tiles that go with it.
FAMILIES = {
    civil: tuple(tile for tile in MILITARY if tile.pips == pips)
    for civil, pips in ((HEAVEN, 9), (EARTH, 8), (MAN, 7), (HARMONY, 5))
}


def set_of(tiles: Iterable[Tile]) -> TileSet:
    return sum([ONE[tile] for tile in tiles])


ALL_TILES = set_of(TILES)
MILITARY_TILES = set_of(MILITARY)


def spread(tiles: TileSet) -> int:
    """With a bit for each tile, so that they can be counted under a mask."""
    return tiles | (tiles & _TWOS) >> 1


def holds(tiles: TileSet, part: TileSet) -> bool:
    return (tiles | _BORROWS) - part & _BORROWS == _BORROWS


@lru_cache(maxsize=1 << 14)
def tiles_of(tiles: TileSet) -> tuple[Tile, ...]:
    """The best first."""
    return tuple(tile for tile, one in ONE.items() for _ in range(tiles // one & 3))


@lru_cache(maxsize=1 << 14)
def each_one(tiles: TileSet) -> tuple[TileSet, ...]:
    """Each tile as a set of its own, the best first."""
    ones = []
    while tiles:
        ones.append(one := _ONE_AT[(tiles & -tiles).bit_length()])
        tiles -= one
    return tuple(ones)


# Masks that part the tiles so that all that a hand holds of one part can be led together.
GROUPS = tuple(
    3 * set_of(tiles)
    for tiles in (*((civil, *FAMILIES.get(civil, ())) for civil in CIVIL), SUPREME)
)


class Line(IntEnum):
    CIVIL_SINGLE = auto()
    MILITARY_SINGLE = auto()
    CIVIL_PAIR = auto()
    MILITARY_PAIR = auto()
    MIXED_PAIR = auto()
    THREE_CIVIL = auto()
    THREE_MILITARY = auto()
    FOUR = auto()
    CIVIL_SUPREME = auto()
    MILITARY_SUPREME = auto()


LINE_NAMES = {
    Line.CIVIL_SINGLE: cmsg("tien gow", "Civil single"),
    Line.MILITARY_SINGLE: cmsg("tien gow", "Military single"),
    Line.CIVIL_PAIR: cmsg("tien gow", "Civil pair"),
    Line.MILITARY_PAIR: cmsg("tien gow", "Military pair"),
    Line.MIXED_PAIR: cmsg("tien gow", "Mixed pair"),
    Line.THREE_CIVIL: cmsg("tien gow", "Two civil, one military"),
    Line.THREE_MILITARY: cmsg("tien gow", "One civil, two military"),
    Line.FOUR: cmsg("tien gow", "Two and two"),
    Line.CIVIL_SUPREME: cmsg("tien gow", "Civil Supreme"),
    Line.MILITARY_SUPREME: cmsg("tien gow", "Military Supreme"),
}
# By how many civil and military tiles of a family are played.
_FAMILY_LINES = {
    (0, 2): Line.MILITARY_PAIR,
    (1, 1): Line.MIXED_PAIR,
    (2, 1): Line.THREE_CIVIL,
    (1, 2): Line.THREE_MILITARY,
    (2, 2): Line.FOUR,
}


class Play(NamedTuple):
    tiles: TileSet
    size: int
    line: Line
    strength: int


def _play(tiles: tuple[Tile, ...], line: Line) -> Play:
    return Play(set_of(tiles), len(tiles), line, max(map(height, tiles)))


def _ordinary_plays() -> Iterator[Play]:
    for tile in ONE:
        yield _play((tile,), Line.CIVIL_SINGLE if is_civil(tile) else Line.MILITARY_SINGLE)
    for tile in CIVIL:
        yield _play((tile, tile), Line.CIVIL_PAIR)
    for civil, military in FAMILIES.items():
        for (civils, militaries), line in _FAMILY_LINES.items():
            for chosen in combinations(military, militaries):
                yield _play((civil,) * civils + chosen, line)


_ORDINARY = tuple(sorted(_ordinary_plays(), key=lambda play: (play.line, play.strength)))
MILITARY_SUPREME = _play(SUPREME, Line.MILITARY_SUPREME)
CIVIL_SUPREME = _play((LOWEST_CIVIL,) * 2, Line.CIVIL_SUPREME)
SUPREMES = (MILITARY_SUPREME, CIVIL_SUPREME)
# The pair of 1-6 as it answers a led Civil Supreme, after which nothing beats it.
CAPTURE = _play((LONG_LEG,) * 2, Line.CIVIL_SUPREME)


@cache
def leads(civil_supreme: bool) -> dict[TileSet, Play]:
    """What each set of tiles is when it is led."""
    supremes = SUPREMES if civil_supreme else (MILITARY_SUPREME,)
    return {play.tiles: play for play in (*_ORDINARY, *supremes)}


@lru_cache(maxsize=1 << 14)
def leads_in(hand: TileSet, civil_supreme: bool) -> tuple[Play, ...]:
    found = [
        each for group in GROUPS if hand & group for each in _leads_of(hand & group, civil_supreme)
    ]
    return tuple([play for _, play in sorted(found)])


@cache
def _leads_of(part: TileSet, civil_supreme: bool) -> list[tuple[int, Play]]:
    """Those within one group, each behind its place among all the leads."""
    return [each for each in enumerate(leads(civil_supreme).values()) if holds(part, each[1].tiles)]


@cache
def answers(top: Play) -> tuple[Play, ...]:
    """Every play that beats it, from low to high."""
    every = (*_ORDINARY, CAPTURE)
    return tuple(play for play in every if play.line == top.line and play.strength > top.strength)


def answers_in(hand: TileSet, top: Play) -> list[Play]:
    guarded = hand | _BORROWS
    return [play for play in answers(top) if guarded - play.tiles & _BORROWS == _BORROWS]


def bonus(play: Play) -> int:
    """What the play collects from each player, where bonuses are played."""
    if play in SUPREMES:
        return 2
    return 4 if play.line == Line.FOUR else 0


def family_name(civil: Tile) -> Message:
    military = tile_name(FAMILIES[civil][0])
    return cmsg("tien gow", "{civil}-{military}", civil=tile_name(civil), military=military)


def play_name(play: Play) -> Message:
    best = min(tiles_of(play.tiles), key=best_first)
    if play in SUPREMES:
        return LINE_NAMES[play.line]
    if play.size == 1:
        return tile_name(best)
    if play.line in (Line.CIVIL_PAIR, Line.MILITARY_PAIR) or play == CAPTURE:
        return pair_name(best)
    family = family_name(best)
    if play.line == Line.THREE_CIVIL:
        return cmsg("tien gow", "Civil three of {family}", family=family)
    if play.line == Line.THREE_MILITARY:
        return cmsg("tien gow", "Military three of {family}", family=family)
    if play.line == Line.FOUR:
        return cmsg("tien gow", "All four of {family}", family=family)
    return family
