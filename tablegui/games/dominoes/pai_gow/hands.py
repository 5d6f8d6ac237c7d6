"""The worth and the name of a hand of two tiles, and the ways to set four."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import Tile, tile, tiles
from tablegui.games.mechanics.tiles import (
    EARTH,
    HEAVEN,
    MAN,
    SUPREME,
    best_first,
    height,
    is_pair,
    pair_name,
)

TilePair = tuple[Tile, Tile]
# The high hand, then the low.
Setting = tuple[TilePair, TilePair]

SUPREME_NAME = cmsg("pai gow", "Supreme Pair")
LOWEST_PAIR_RANK = 16
LOWEST_NAMED_RANK = 22
_NAMES = {
    17: cmsg("pai gow", "Heaven King"),
    18: cmsg("pai gow", "Earth King"),
    19: cmsg("pai gow", "Heaven Gong"),
    20: cmsg("pai gow", "Earth Gong"),
    21: cmsg("pai gow", "Heaven High Nine"),
    22: cmsg("pai gow", "Earth High Nine"),
}
_MIXED_PAIR_RANKS = {9: 13, 8: 14, 7: 15, 5: 16}
_HIGH_NINE_PARTNERS = {HEAVEN: tile("2-5"), EARTH: tile("1-6")}
_SEVENS = tiles("1-6 2-5 3-4")
# More than any tile's height.
_POINT = 20


def named_rank(hand: TilePair, any_seven: bool) -> int | None:
    """From 1, the best, to 22; None for a hand that only counts points."""
    better, other = sorted(hand, key=best_first)
    if set(hand) == set(SUPREME):
        return 1
    if better == other:
        return 2 + height(HEAVEN) - height(better)
    if is_pair(better, other):
        return _MIXED_PAIR_RANKS[better.pips]
    if better not in (HEAVEN, EARTH):
        return None
    below_heaven = int(better == EARTH)
    if other.pips == 9:
        return 17 + below_heaven
    if other.pips == MAN.pips:
        return 19 + below_heaven
    if other in _SEVENS if any_seven else other == _HIGH_NINE_PARTNERS[better]:
        return 21 + below_heaven
    return None


def points(hand: TilePair) -> int:
    counts = [(3, 6) if each in SUPREME else (each.pips,) for each in hand]
    return max(sum(pips) % 10 for pips in product(*counts))


@cache
def worth(hand: TilePair, any_seven: bool) -> int:
    """More for a better hand. Where two are equal, the banker wins."""
    if rank := named_rank(hand, any_seven):
        return 10 * _POINT + LOWEST_NAMED_RANK - rank
    count = points(hand)
    return count * _POINT + max(map(height, hand)) if count else 0


def hand_name(hand: TilePair, any_seven: bool) -> Message:
    rank = named_rank(hand, any_seven)
    if rank is None:
        return cmsg("dice", "Point {point}", point=points(hand))
    if rank == 1:
        return SUPREME_NAME
    return pair_name(hand[0]) if rank <= LOWEST_PAIR_RANK else _NAMES[rank]


def set_as(four: Sequence[Tile], any_seven: bool) -> Setting:
    """The first two tiles as one hand and the last two as the other, written the one way."""
    halves = [(min(half), max(half)) for half in (four[:2], four[2:])]
    high, low = sorted(halves, key=lambda hand: (worth(hand, any_seven), hand), reverse=True)
    return high, low


def settings(four: Sequence[Tile], any_seven: bool) -> list[Setting]:
    """The different ways to set four tiles, the best high hand first."""
    a, b, c, d = four
    ways = {set_as(order, any_seven) for order in ((a, b, c, d), (a, c, b, d), (a, d, b, c))}
    return sorted(
        ways, key=lambda way: ([worth(hand, any_seven) for hand in way], way), reverse=True
    )
