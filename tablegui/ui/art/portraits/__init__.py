"""The people at the table, each on a grid of 100 by 100 about the centre of a medallion."""

from tablegui.ui.art.portraits.gallery import (
    OWN_PORTRAITS,
    PORTRAITS,
    own_portrait,
    skin_colour,
    sleeve_colour,
)
from tablegui.ui.art.portraits.medallion import paint_portrait, paint_stranger

__all__ = [
    "OWN_PORTRAITS",
    "PORTRAITS",
    "own_portrait",
    "paint_portrait",
    "paint_stranger",
    "skin_colour",
    "sleeve_colour",
]
