"""The room that plates and zones take at a size of piece, alone and in rows, in table units."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.core.pieces import Card
from tablegui.core.table import Place, Style, Table, Zone
from tablegui.ui.table.layout.blocks import (
    NOTHING,
    Block,
    around,
    beside,
    stacked,
)
from tablegui.ui.table.layout.measures import GAP
from tablegui.ui.table.layout.places import Arrangement, Layout, Slot
from tablegui.ui.table.layout.plate_shapes import plate_size
from tablegui.ui.table.layout.sizes import (
    CARD_HEIGHT,
    footprint,
    piece_size,
    sample_piece,
)

LABEL_HEIGHT = 19
LABEL_WIDTH = 58
HIDDEN_HAND_UNIT = 32
HIDDEN_HAND_WIDTH = 92
HELD_HEIGHT = 64
# Tiles are narrow and dark, so a hidden hand of them is this much larger.
NARROW_GROWTH = 1.35
WIDEST_OPEN_HAND = 236


class ZoneBlocks:
    def __init__(self, table: Table, players: int, *, skip_empty: bool) -> None:
        self._table, self._players, self._skip_empty = table, players, skip_empty
        # A block that is put somewhere says so here.
        self.layout = Layout(Arrangement())
        # Footprints grow in proportion, so each is worked out once, for a unit of 1.
        self._footprints = {zone.id: footprint(zone, 1, players) for zone in table.zones}

    def zones_of(self, place: Place, seat: int) -> list[Zone]:
        return [zone for zone in self._table.zones if zone.place is place and zone.seat == seat]

    def plate(self, seat: int, upright: bool = False) -> Block:
        size = plate_size(self._players, upright)

        def place(corner: QPointF) -> None:
            self.layout.plates[seat] = QRectF(corner, size)

        return Block(size.width(), size.height(), place)

    def is_idle(self, zone: Zone) -> bool:
        return self._skip_empty and not (zone.prop or any(spot.piece for spot in zone.spots))

    def opposing_hand(self, zone: Zone, unit: float) -> Block:
        if zone.style is not Style.FAN:
            return self.zone(zone, unit * 0.6)
        if all(spot.piece is None or spot.piece.hidden for spot in zone.spots):
            growth, size = 1.0, QSizeF(HIDDEN_HAND_WIDTH, HELD_HEIGHT)
            if not isinstance(sample_piece(zone), Card):
                growth = NARROW_GROWTH
                size = QSizeF(HIDDEN_HAND_WIDTH, HIDDEN_HAND_UNIT * CARD_HEIGHT) * growth
            return self.zone(zone, HIDDEN_HAND_UNIT * growth / zone.scale, size)
        unit = min(max(unit * 0.6, 40), 52)
        piece = piece_size(sample_piece(zone), unit)
        step = 0.36 if isinstance(sample_piece(zone), Card) else 1.05
        width = min(piece.width() * (1 + step * (len(zone.spots) - 1)), WIDEST_OPEN_HAND)
        size = QSizeF(max(width, HIDDEN_HAND_WIDTH), piece.height())
        return self.zone(zone, unit / zone.scale, size)

    def rows(self, zones: Sequence[Zone], unit: float) -> Block:
        if len(zones) == 1:
            return self.zone(zones[0], unit)
        rows = groupby(sorted(zones, key=lambda zone: zone.row), lambda zone: zone.row)
        gap = min(GAP * 1.6, unit / 4)
        return stacked([self._row(list(row), unit, gap) for _, row in rows], gap / 2)

    def _row(self, zones: Sequence[Zone], unit: float, gap: float) -> Block:
        blocks = [self.zone(zone, unit) for zone in zones]
        pivots = [index for index, zone in enumerate(zones) if zone.pivot]
        return around(blocks, pivots[0], gap) if pivots else beside(blocks, gap)

    def footprint(self, zone: Zone, unit: float) -> QSizeF:
        size = self._footprints[zone.id]
        return QSizeF(size.width() * unit, size.height() * unit)

    def zone(self, zone: Zone, unit: float, given: QSizeF | None = None) -> Block:
        if self.is_idle(zone):
            return NOTHING
        size = given or self.footprint(zone, unit)
        caption = 1 if zone.label else 0
        width = max(size.width(), LABEL_WIDTH * caption)

        def place(corner: QPointF) -> None:
            rect = QRectF(corner + QPointF((width - size.width()) / 2, 0), size)
            label = QRectF(corner.x() - 4, rect.bottom(), width + 8, LABEL_HEIGHT * caption)
            self.layout.slots[zone.id] = Slot(rect, unit * zone.scale, label)

        return Block(width, size.height() + LABEL_HEIGHT * caption, place)
