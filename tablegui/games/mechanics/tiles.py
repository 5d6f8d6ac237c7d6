"""The 32 Chinese dominoes: their two suits, their ranks and their names."""

from collections.abc import Iterable

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import Tile, tile, tiles

# High to low. There are two of each.
CIVIL = tiles("6-6 1-1 4-4 1-3 5-5 3-3 2-2 5-6 4-6 1-6 1-5")
# High to low; equal pips rank equally. There is one of each.
MILITARY = tiles("3-6 4-5 2-6 3-5 2-5 3-4 2-4 2-3 1-4 1-2")
TILES = (*CIVIL, *CIVIL, *MILITARY)

HEAVEN, EARTH, MAN, HARMONY = CIVIL[:4]
LONG_LEG, LOWEST_CIVIL = CIVIL[-2:]
SUPREME = (tile("1-2"), tile("2-4"))
MILITARY_PIPS = (9, 8, 7, 6, 5, 3)

_CIVIL_NAMES = (
    cmsg("tile", "Heaven"),
    cmsg("tile", "Earth"),
    cmsg("tile", "Man"),
    cmsg("tile", "Harmony"),
    cmsg("tile", "Plum"),
    cmsg("tile", "Long Three"),
    cmsg("tile", "Bench"),
    cmsg("tile", "Hatchet"),
    cmsg("tile", "Red Head"),
    cmsg("tile", "Long Leg"),
    cmsg("tile", "Red Mallet"),
)
_MILITARY_NAMES = {
    9: cmsg("tile", "Nine"),
    8: cmsg("tile", "Eight"),
    7: cmsg("tile", "Seven"),
    6: cmsg("tile", "Six"),
    5: cmsg("tile", "Five"),
    3: cmsg("tile", "Three"),
}
# In Chinese these two drop half of the tile's name.
_SHORT_PAIR_NAMES = {
    tile("5-5"): cmsg("tile", "Plum pair"),
    tile("3-3"): cmsg("tile", "Long Three pair"),
}
_MIXED_PAIR_NAMES = {
    9: cmsg("tile", "Mixed nines"),
    8: cmsg("tile", "Mixed eights"),
    7: cmsg("tile", "Mixed sevens"),
    5: cmsg("tile", "Mixed fives"),
}


def is_civil(tile: Tile) -> bool:
    return tile in CIVIL


def rank_in_suit(tile: Tile) -> int:
    """1 is the highest."""
    return 1 + (CIVIL.index(tile) if is_civil(tile) else MILITARY_PIPS.index(tile.pips))


def height(tile: Tile) -> int:
    """More for a better tile, with civil above military."""
    return len(MILITARY_PIPS) + (len(CIVIL) if is_civil(tile) else 0) + 1 - rank_in_suit(tile)


def best_first(tile: Tile) -> tuple[int, Tile]:
    """A key for sorting."""
    return 0 if tile.hidden else -height(tile), tile


def is_pair(one: Tile, other: Tile) -> bool:
    """Two of a civil tile, or two military tiles of equal pips."""
    return height(one) == height(other)


def tile_name(tile: Tile) -> Message:
    return _CIVIL_NAMES[CIVIL.index(tile)] if is_civil(tile) else _MILITARY_NAMES[tile.pips]


def tile_names(tiles: Iterable[Tile]) -> tuple[Message, ...]:
    return tuple(tile_name(tile) for tile in sorted(tiles, key=best_first))


def pair_name(tile: Tile) -> Message:
    if tile in _SHORT_PAIR_NAMES:
        return _SHORT_PAIR_NAMES[tile]
    if is_civil(tile):
        return cmsg("tile", "{name} pair", name=tile_name(tile))
    return _MIXED_PAIR_NAMES[tile.pips]


def tile_tip(tile: Tile) -> Message:
    name, rank = tile_name(tile), rank_in_suit(tile)
    if is_civil(tile):
        return msg("{name} · civil, ranked {rank} of 11", name=name, rank=rank)
    return msg("{name} · military, ranked {rank} of 6", name=name, rank=rank)
