"""What the planner and the arranger decide. Lengths are in table units."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF


class Arrangement(NamedTuple):
    """The choices that are tried, to see which gives the largest pieces."""

    # Whether the things of a seat at the side lie abreast of its plate, rather than below.
    wide: bool = False
    # Whether what lies before a seat at the top is beside its plate, rather than below.
    flat: bool = True
    # Whether a sheet is below the pieces in the middle, rather than beside them.
    sheet_below: bool = False


class Slot(NamedTuple):
    rect: QRectF
    unit: float
    label: QRectF


@dataclass
class Layout:
    arrangement: Arrangement
    slots: dict[str, Slot] = field(default_factory=dict)
    plates: dict[int, QRectF] = field(default_factory=dict)
    middle: QRectF = field(default_factory=QRectF)
    status: QRectF = field(default_factory=QRectF)
    # The part of the status line that the notes may take.
    notes: QRectF = field(default_factory=QRectF)
    bar: QRectF = field(default_factory=QRectF)
    picker: QRectF = field(default_factory=QRectF)
    sheet: QRectF = field(default_factory=QRectF)
    # Where a drop no longer counts as a play.
    own_edge: float = 0


class Berth(NamedTuple):
    centre: QPointF
    unit: float
    # Higher lies on top.
    depth: int
    buried: bool = False
    # Degrees clockwise.
    angle: int = 0
