"""The table's fixed lengths, in table units, of which the smallest table has 960 by 556."""

from bisect import bisect_left
from collections.abc import Callable
from math import sqrt

from PySide6.QtCore import QSizeF

SMALLEST_TABLE = QSizeF(960, 556)
_NARROWEST = 800
RAIL = 9
MARGIN = 16
GAP = 10
STATUS_HEIGHT = 22
BAR_HEIGHT = 36
PICKER_HEIGHT = 33
# How far a selected piece rises.
LIFT = 17

# The widths that a card may have, and the least and most in the player's hand.
UNITS = range(108, 14, -3)
SMALLEST_IN_HAND, LARGEST_IN_HAND = 58, 90


def zoom_for(size: QSizeF) -> float:
    """Window pixels to a table unit. A tall table may be narrower than the usual smallest."""
    area = size.width() * size.height() / (SMALLEST_TABLE.width() * SMALLEST_TABLE.height())
    return min(size.width() / _NARROWEST, size.height() / SMALLEST_TABLE.height(), sqrt(area))


def modest(text: float) -> float:
    """The scale of enlarged text that stands among the pieces."""
    return 1 + (text - 1) * 0.45


def largest_unit(fits: Callable[[float], bool], most: float = UNITS[0]) -> float:
    """The largest unit that fits, or else the smallest of all."""
    units = [unit for unit in UNITS if unit <= most] or [UNITS[-1]]
    return units[min(bisect_left(units, True, key=fits), len(units) - 1)]
