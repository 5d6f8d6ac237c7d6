"""Where seats and zones go: the largest pieces at which everything fits.

The size of the text has no say in it. Enlarged words then take the felt that is left.
"""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.core.table import Place, Style, Table, Zone
from tablegui.ui.table.layout.blocks import Block, beside, on_a_shelf, stacked
from tablegui.ui.table.layout.enlarging import make_room_for_words
from tablegui.ui.table.layout.measures import (
    GAP,
    MARGIN,
    PICKER_HEIGHT,
    RAIL,
    SMALLEST_IN_HAND,
    STATUS_HEIGHT,
    UNITS,
    largest_unit,
)
from tablegui.ui.table.layout.opposing_seats import OpposingSeats
from tablegui.ui.table.layout.own_seat import OwnSeat
from tablegui.ui.table.layout.places import Arrangement, Layout, SheetWish, Slot, clockwise_from
from tablegui.ui.table.layout.zone_blocks import HIDDEN_HAND_UNIT, ZoneBlocks

NARROWEST_PICKER = 380
# An arrangement has to give pieces this much larger to take the present one's place.
PRESENT_BONUS = 1.3
# A sheet gives up its own room, by these shares, before the pieces grow smaller than this,
# or than that where they are a hand of the player's, laid out to be compared.
SHEET_SHARES = (1, 0.88, 0.75, 0.6, 0.45)
SMALLEST_BESIDE_SHEET, SMALLEST_OWN_BESIDE_SHEET = 39, 54


class Planner:
    def __init__(
        self,
        table: Table,
        players: int,
        seat: int,
        size: QSizeF,
        text: float,
        sheet: SheetWish | None = None,
        anticlockwise: bool = False,
    ) -> None:
        """With a `sheet` to find room for, empty zones and the bar take none."""
        self.table = table
        self._seats = clockwise_from(seat, players, anticlockwise)
        self.seat = seat
        self.size = size
        self.text = text
        self.sheet = sheet
        self._sheet_share = 1.0
        self._blocks = ZoneBlocks(table, players, skip_empty=sheet is not None)
        self._own = OwnSeat(self._blocks, seat, with_bar=sheet is None)
        self._others = OpposingSeats(self._blocks, self._seats[1:], size)
        shown = [zone for zone in table.zones if not self._blocks.is_idle(zone)]
        places = {zone.place for zone in shown if zone.place is Place.CENTRE or zone.seat == seat}
        self._middle_is_own = Place.FRONT in places and Place.CENTRE not in places
        rows = (action.row for action in table.actions)
        self.picker_rows = 0 if sheet else max(table.picker_rows, max(rows, default=0))

    def demands(self) -> object:
        """All that the plan depends on. While it stays the same, nothing needs to move."""
        zones = [
            (zone.id, zone.place, zone.seat, zone.row, zone.pivot, self._demand(zone))
            for zone in self.table.zones
        ]
        seats = self._seats, self._own.demands()
        return zones, seats, self.size, self.text, self.picker_rows, self.sheet

    def _demand(self, zone: Zone) -> object:
        block = self._blocks.zone(zone, UNITS[0])
        if zone.place is Place.HAND and zone.seat != self.seat:
            block = self._blocks.opposing_hand(zone, UNITS[0])
        return block.width, block.height

    def plan(self, present: Arrangement | None = None) -> Layout:
        smallest = SMALLEST_OWN_BESIDE_SHEET if self._middle_is_own else SMALLEST_BESIDE_SHEET
        for share in SHEET_SHARES if self.sheet else (1.0,):
            self._sheet_share = share
            best, unit = self._best_arrangement(present)
            if unit >= smallest:
                break
        self._fits(best, unit, placing=True)
        layout = self._blocks.layout
        for zone in self.table.zones:
            if self._blocks.is_idle(zone):
                # Pieces may still fly from it.
                near = layout.middle if zone.seat is None else layout.plates[zone.seat]
                nowhere = QRectF(near.center(), QSizeF(0, 0))
                layout.slots[zone.id] = Slot(nowhere, HIDDEN_HAND_UNIT, nowhere)
            elif zone.place is Place.SIDE and zone.style is Style.FAN and zone.seat is not None:
                slot, plate = layout.slots[zone.id], layout.plates[zone.seat]
                layout.slots[zone.id] = slot if zone.apart else _leaning(slot, plate)
        make_room_for_words(layout, self.table.zones, self.size, self.text)
        return layout

    def _best_arrangement(self, present: Arrangement | None) -> tuple[Arrangement, float]:
        wide = (False, True) if self._others.each_side else (False,)
        flat = (True, False) if self._others.top else (True,)
        below = (False, True) if self.sheet else (False,)

        def bonus(arrangement: Arrangement) -> float:
            return PRESENT_BONUS if arrangement == present else 1

        choices = (Arrangement(*choice) for choice in product(wide, flat, below))
        best, *rivals = sorted(choices, key=bonus, reverse=True)
        unit = self._largest_unit(best)
        for rival in rivals:
            # Most rivals fail at the first size that would make them better.
            better = [size for size in UNITS if size * bonus(rival) > unit * bonus(best)]
            if unit == UNITS[-1] and not self._fits(best, unit):
                better = [UNITS[-1]]
            if better and self._fits(rival, better[-1]):
                best, unit = rival, self._largest_unit(rival)
        return best, unit

    def _largest_unit(self, arrangement: Arrangement) -> float:
        return largest_unit(lambda unit: self._fits(arrangement, unit))

    def _fits(self, arrangement: Arrangement, unit: float, placing: bool = False) -> bool:
        """Divides the table from the edges in, and says whether everything found room."""
        layout = self._blocks.layout = Layout(arrangement)
        room = QRectF(QPointF(), self.size).adjusted(MARGIN, 0, -MARGIN, -MARGIN)
        layout.status = QRectF(MARGIN, RAIL + 3, room.width(), STATUS_HEIGHT)
        room.setTop(layout.status.bottom() + 6)
        boxes = self._own.divide(room, unit)
        boxes += self._others.divide_sides(room, unit)
        boxes += self._others.divide_top(room, unit)
        self._own.lend_bare_floor(room)
        layout.picker = QRectF(room)
        room.setBottom(room.bottom() - self.picker_rows * PICKER_HEIGHT)
        layout.picker.setTop(room.bottom())
        layout.middle = room
        if placing:
            # The middle takes up whatever the seats leave over.
            most = unit if self.sheet else max(unit * 1.6, SMALLEST_IN_HAND)
            unit = max(unit, largest_unit(lambda more: self._middle(more).fits(room), most))
        boxes.append((self._middle(unit, filling=placing), room))
        if placing:
            for block, box in boxes:
                block.centre_in(box)
        cramped = self.picker_rows and layout.picker.width() < NARROWEST_PICKER
        return not cramped and all(block.fits(box) for block, box in boxes)

    def _middle(self, unit: float, filling: bool = False) -> Block:
        """In `filling`, a sheet takes as much of the room that is left as it asked for."""
        blocks, layout = self._blocks, self._blocks.layout
        centre = [zone for zone in self.table.zones if zone.place is Place.CENTRE]
        front = blocks.zones_of(Place.FRONT, self.seat)
        pieces = stacked([blocks.rows(centre, unit), blocks.rows(front, unit)], GAP)
        if self.sheet is None:
            return pieces
        below, left = layout.arrangement.sheet_below, layout.middle.size()
        # A card that was thrown may lie a little way out of its zone.
        gap = GAP * 2 if centre else GAP
        if pieces.width:
            left -= QSizeF(0, pieces.height + GAP) if below else QSizeF(pieces.width + gap, 0)
        size = self.sheet.usual * self._sheet_share
        if filling:
            size = self.sheet.most.boundedTo(left)

        def place(corner: QPointF) -> None:
            layout.sheet = QRectF(corner, size)

        both = [pieces, Block(size.width(), size.height(), place)]
        # What is all the player's own keeps to their edge.
        if below:
            return stacked(both[::-1] if self._middle_is_own else both, GAP)
        if self._middle_is_own and filling:
            return on_a_shelf([*both, Block(0, left.height(), lambda _: None)], GAP)
        return beside(both, gap)


def _leaning(slot: Slot, plate: QRectF) -> Slot:
    if slot.rect.left() >= plate.right():
        return slot._replace(lean=-1)
    return slot._replace(lean=1) if slot.rect.right() <= plate.left() else slot
