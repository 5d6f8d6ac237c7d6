"""Each suit's tiles from high to low, beside the trick, with those that would beat it bright."""

from dataclasses import dataclass
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import Tile
from tablegui.core.table import Prop, Style, Zone
from tablegui.games.dominoes.tien_gow.plays import Play, answers, tiles_of
from tablegui.games.mechanics.tiles import CIVIL, MILITARY, rank_in_suit


class Rung(NamedTuple):
    tile: Tile
    rank: int
    # It is part of the play to beat.
    on_top: bool
    # It is part of some play that could be made now.
    useful: bool


@dataclass(frozen=True)
class TileLadder(Prop):
    kind = "tile_ladder"
    heading: Message
    rungs: tuple[Rung, ...]


def civil_ladder(top: Play | None) -> Zone:
    return _ladder("civil", cmsg("tien gow", "Civil, high to low"), CIVIL, top)


def military_ladder(top: Play | None) -> Zone:
    return _ladder("military", cmsg("tien gow", "Military, high to low"), MILITARY, top)


def _ladder(zone_id: str, heading: Message, suit: tuple[Tile, ...], top: Play | None) -> Zone:
    standing = tiles_of(top.tiles) if top else ()
    useful = {tile for play in answers(top) for tile in tiles_of(play.tiles)} if top else set(suit)
    rungs = tuple(Rung(tile, rank_in_suit(tile), tile in standing, tile in useful) for tile in suit)
    return Zone(zone_id, Style.PROP, span=2.5, lines=2.9, prop=TileLadder(heading, rungs))
