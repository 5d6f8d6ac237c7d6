"""The 32 tiles."""

from tablegui.core.messages import Message, verbatim
from tablegui.core.pieces import Tile


def tile_name(tile: Tile) -> Message:
    return verbatim(tile)


tile_tip = tile_name
