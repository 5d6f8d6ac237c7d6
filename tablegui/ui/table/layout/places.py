"""What the planner and the arranger decide. Lengths are in table units."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.ui.table.layout.plate_shapes import PlateParts


class Arrangement(NamedTuple):
    """The choices that are tried, to see which gives the largest pieces."""

    # Whether the things of a seat at the side lie abreast of its plate, rather than below.
    wide: bool = False
    # Whether what lies before a seat at the top is beside its plate, rather than below.
    flat: bool = True
    # Whether a sheet is below the pieces in the middle, rather than beside them.
    sheet_below: bool = False


class SheetWish(NamedTuple):
    """The pieces make room for `usual`. The sheet takes up to `most` of what they leave."""

    usual: QSizeF
    most: QSizeF


class Slot(NamedTuple):
    rect: QRectF
    unit: float
    # The room for its caption.
    label: QRectF
    # A fan that doesn't fill it gathers toward its plate: -1 to the left, 1 to the right.
    lean: int = 0


@dataclass
class Layout:
    arrangement: Arrangement
    slots: dict[str, Slot] = field(default_factory=dict)
    plates: dict[int, QRectF] = field(default_factory=dict)
    plate_parts: dict[int, PlateParts] = field(default_factory=dict)
    middle: QRectF = field(default_factory=QRectF)
    status: QRectF = field(default_factory=QRectF)
    # The status line's one stretch, or its two on either side of a seat.
    status_parts: tuple[QRectF, ...] = ()
    bar: QRectF = field(default_factory=QRectF)
    picker: QRectF = field(default_factory=QRectF)
    # For a button at the right end of the hand.
    corner: QRectF = field(default_factory=QRectF)
    sheet: QRectF = field(default_factory=QRectF)
    # Where a drop no longer counts as a play.
    own_edge: float = 0


def clockwise_from(viewer: int, players: int, anticlockwise: bool = False) -> list[int]:
    """The seats as they sit, where the turn may go the other way round."""
    way = -1 if anticlockwise else 1
    return [(viewer + way * step) % players for step in range(players)]


class Berth(NamedTuple):
    centre: QPointF
    unit: float
    # Higher lies on top.
    depth: int
    buried: bool = False
    # Degrees clockwise.
    angle: int = 0
