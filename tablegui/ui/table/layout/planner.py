"""Where seats and zones go: the largest pieces at which everything fits.

Lengths are in table units, of which the smallest table has 960 by 556.
"""

from bisect import bisect_left
from collections.abc import Callable
from itertools import product
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.core.pieces import Card
from tablegui.core.table import Place, Style, Table, Zone
from tablegui.ui.table.layout.blocks import (
    NOTHING,
    Block,
    along_edge,
    around,
    beside,
    flow,
    on_a_shelf,
    padded,
    stacked,
)
from tablegui.ui.table.layout.places import Arrangement, Layout, Slot
from tablegui.ui.table.layout.plate_shapes import modest, plate_size
from tablegui.ui.table.layout.sizes import (
    PEEK_ROOM,
    piece_size,
    sample_piece,
)
from tablegui.ui.table.layout.zone_blocks import GAP, HIDDEN_HAND_UNIT, ZoneBlocks

SMALLEST_TABLE = QSizeF(960, 556)
NARROWEST = 800
RAIL = 9
MARGIN = 16
STATUS_HEIGHT = 22
BAR_HEIGHT = 36
PICKER_HEIGHT = 33
NARROWEST_PICKER = 380
# How far a selected piece rises.
LIFT = 17

UNITS = range(108, 14, -3)
HAND_UNITS = (58, 90)
# The share of its width that a hand of cards closes up to, to let winnings lie by the plate.
TIGHTEST_HAND = 0.65
# An arrangement has to give pieces this much larger to take the present one's place.
PRESENT_BONUS = 1.3
# A sheet gives up its own room, by these shares, before the pieces grow smaller than this.
SHEET_SHARES = (1, 0.88, 0.75, 0.6, 0.45)
SMALLEST_BESIDE_SHEET = 39
# Of the table's height: where a side's only seat is, and of its width: what a lone top seat may
# take and still rise between the two ends of the status line.
SIDE_SEAT_TOP = 0.2
WIDEST_IN_STATUS = 0.44


def zoom_for(size: QSizeF) -> float:
    """Window pixels to a table unit. A tall table may be narrower than the usual smallest."""
    area = size.width() * size.height() / (SMALLEST_TABLE.width() * SMALLEST_TABLE.height())
    return min(size.width() / NARROWEST, size.height() / SMALLEST_TABLE.height(), sqrt(area))


class Planner:
    def __init__(
        self,
        table: Table,
        players: int,
        seat: int,
        size: QSizeF,
        text: float,
        sheet: QSizeF | None = None,
    ) -> None:
        """With a `sheet` to find room for, empty zones and the bar take none."""
        self.table = table
        self.players = players
        self.seat = seat
        self.size = size
        self.text = text
        self.opponents = [(seat + step) % players for step in range(1, players)]
        self.sheet = sheet
        self._sheet_share = 1.0
        # It depends on the number of players alone, so a seat is in one place in every game.
        self.each_side = min(2, players // 3)
        rows = (action.row for action in table.actions)
        self._blocks = ZoneBlocks(table, players, text, self._place, skip_empty=sheet is not None)
        self.picker_rows = 0 if sheet else max(table.picker_rows, max(rows, default=0))

    def demands(self) -> object:
        """All that the plan depends on. While it stays the same, nothing needs to move."""
        zones = [
            (zone.id, zone.place, zone.seat, zone.row, zone.pivot, self._demand(zone))
            for zone in self.table.zones
        ]
        return zones, self.seat, self.players, self.size, self.text, self.picker_rows, self.sheet

    def _demand(self, zone: Zone) -> object:
        block = self._blocks.zone(zone, UNITS[0])
        if zone.place is Place.HAND and zone.seat != self.seat:
            block = self._blocks.opposing_hand(zone, UNITS[0])
        crowded = zone.place is Place.HAND and zone.seat == self.seat and _is_crowded(zone)
        return block.width, block.height, crowded

    def plan(self, present: Arrangement | None = None) -> Layout:
        for share in SHEET_SHARES if self.sheet else (1.0,):
            self._sheet_share = share
            best, unit = self._best_arrangement(present)
            if unit >= SMALLEST_BESIDE_SHEET:
                break
        layout = Layout(best)
        self._fits(layout, unit, placing=True)
        for zone in filter(self._blocks.is_idle, self.table.zones):
            # Pieces may still fly from it.
            near = layout.middle if zone.seat is None else layout.plates[zone.seat]
            nowhere = QRectF(near.center(), QSizeF(0, 0))
            layout.slots[zone.id] = Slot(nowhere, HIDDEN_HAND_UNIT, nowhere)
        return layout

    def _best_arrangement(self, present: Arrangement | None) -> tuple[Arrangement, float]:
        wide = (False, True) if self.each_side else (False,)
        flat = (True, False) if self._top_seats else (True,)
        below = (False, True) if self.sheet else (False,)

        def bonus(arrangement: Arrangement) -> float:
            return PRESENT_BONUS if arrangement == present else 1

        choices = (Arrangement(*choice) for choice in product(wide, flat, below))
        best, *rivals = sorted(choices, key=bonus, reverse=True)
        unit = self._largest_unit(best)
        for rival in rivals:
            # Most rivals fail at the first size that would make them better.
            better = [size for size in UNITS if size * bonus(rival) > unit * bonus(best)]
            if unit == UNITS[-1] and not self._fits(Layout(best), unit, placing=False):
                better = [UNITS[-1]]
            if better and self._fits(Layout(rival), better[-1], placing=False):
                best, unit = rival, self._largest_unit(rival)
        return best, unit

    @property
    def _top_seats(self) -> list[int]:
        return self.opponents[self.each_side : len(self.opponents) - self.each_side]

    def _largest_unit(self, arrangement: Arrangement) -> float:
        return _largest(lambda unit: self._fits(Layout(arrangement), unit, placing=False))

    def _fits(self, layout: Layout, unit: float, placing: bool) -> bool:
        """Divides the table from the edges in, and says whether everything found room."""
        self.layout = layout
        room = QRectF(QPointF(), self.size).adjusted(MARGIN, 0, -MARGIN, -MARGIN)
        layout.status = QRectF(MARGIN, RAIL + 3, room.width(), STATUS_HEIGHT * self.text)
        layout.notes = QRectF(layout.status)
        room.setTop(layout.status.bottom() + 6)
        boxes = self._bottom(room, unit) + self._sides(room, unit) + self._top(room, unit)
        layout.picker = QRectF(room)
        room.setBottom(room.bottom() - self.picker_rows * PICKER_HEIGHT * modest(self.text))
        layout.picker.setTop(room.bottom())
        layout.middle = room
        if placing:
            # The middle takes up whatever the seats leave over.
            most = unit if self.sheet else max(unit * 1.6, HAND_UNITS[0])
            unit = max(unit, _largest(lambda more: self._middle(more).fits(room), most))
        boxes.append((self._middle(unit, filling=placing), room))
        if placing:
            for block, box in boxes:
                block.centre_in(box)
        cramped = self.picker_rows and layout.picker.width() < NARROWEST_PICKER
        return not cramped and all(block.fits(box) for block, box in boxes)

    def _bottom(self, room: QRectF, unit: float) -> list[tuple[Block, QRectF]]:
        """The player's plate, hand and winnings, with the bar of buttons above them."""
        plate, side = self._own_corners(unit, room.width())
        margin = max(plate.width, side.width) + GAP
        between = room.adjusted(plate.width + GAP, 0, -(side.width + GAP), 0)
        hand = self._own_hand(unit, between.width(), room.width() - 2 * margin)
        if hand.width <= room.width() - 2 * margin:
            between = room.adjusted(margin, 0, -margin, 0)
        bar_height = 0 if self.sheet else BAR_HEIGHT * self.text
        above = hand.height + LIFT if hand.height else 0
        self.layout.bar = QRectF(room.left(), 0, room.width(), bar_height)
        if above < max(plate.height, side.height):
            self.layout.bar = QRectF(between.left(), 0, between.width(), bar_height)
        self.layout.bar.moveBottom(room.bottom() - above)
        self.layout.own_edge = room.bottom() - above
        floor = room.bottom()
        room.setBottom(min(self.layout.bar.top(), floor - max(plate.height, side.height)) - GAP / 2)
        return [
            (plate, QRectF(room.left(), floor - plate.height, plate.width, plate.height)),
            (hand, QRectF(between.left(), floor - hand.height, between.width(), hand.height)),
            (side, QRectF(room.right() - side.width, floor - side.height, side.width, side.height)),
        ]

    def _own_corners(self, unit: float, width: float) -> tuple[Block, Block]:
        """The player's pieces lie by their plate, unless the hand needs that room."""
        plate, zones = self._plate(self.seat), self._zones(Place.SIDE, self.seat)
        if all(zone.prop for zone in zones):
            return plate, self._blocks.rows(zones, unit)
        side = self._blocks.rows(zones, min(unit, HAND_UNITS[1]))
        together = on_a_shelf([plate, side], GAP)
        hands = self._zones(Place.HAND, self.seat)
        needed = self._blocks.rows(hands, _hand_unit(unit)).width
        if len(hands) == 1 and isinstance(sample_piece(hands[0]), Card):
            # At its largest, since a hand of small cards is a long one and needs its room.
            needed = self._blocks.rows(hands, HAND_UNITS[1]).width * TIGHTEST_HAND
        # With no hand the bar lies between the corners, and large text needs all of it.
        if needed + 2 * (together.width + GAP) <= width and (hands or self.text == 1):
            return together, NOTHING
        return plate, side

    def _own_hand(self, unit: float, most: float, centred: float) -> Block:
        zones = self._zones(Place.HAND, self.seat)
        unit = _hand_unit(unit)
        if len(zones) == 1 and zones[0].style is Style.FAN and not self._blocks.is_idle(zones[0]):
            zone = zones[0]
            width = most if _is_crowded(zone) else centred
            height = self._blocks.footprint(zone, unit).height()
            return self._blocks.zone(zone, unit, QSizeF(width, height))
        unit = _largest(lambda u: self._blocks.rows(zones, u).width <= most, unit)
        hand = self._blocks.rows(zones, unit)
        if len(zones) == 1 and zones[0].style is Style.CUP:
            # The room for a peek is on the left only, and would push the mat off centre.
            peek = piece_size(sample_piece(zones[0]), unit * zones[0].scale).width() * PEEK_ROOM
            return padded(hand, 0, min(peek, max(0, most - hand.width)))
        return hand

    def _sides(self, room: QRectF, unit: float) -> list[tuple[Block, QRectF]]:
        each_side = self.each_side
        if not each_side:
            return []
        left = self.opponents[:each_side][::-1]
        right = self.opponents[-each_side:]
        blocks = {seat: self._side_seat(seat, unit, seat in right) for seat in left + right}
        width, height = max(block.width for block in blocks.values()), room.height() / each_side
        boxes = []
        for seats in (left, right):
            for index, seat in enumerate(seats):
                block = blocks[seat]
                x = room.left() if seats is left else room.right() - block.width
                box = QRectF(x, room.top() + index * height, block.width, height - 3)
                if each_side == 1 and block.fits(box):
                    top = max(box.top(), self.size.height() * SIDE_SEAT_TOP)
                    box.setTop(min(top, box.bottom() - block.height))
                    box.setHeight(block.height)
                boxes.append((block, box))
        room.adjust(width + GAP, 0, -(width + GAP), 0)
        return boxes

    def _side_seat(self, seat: int, unit: float, on_the_right: bool) -> Block:
        """The plate keeps to the table's edge, with the hand under it."""
        plate, things = self._plate(seat, upright=self.each_side == 1), self._things(seat, unit)
        if not self.layout.arrangement.wide:
            width = max(block.width for block in (plate, *things))
            column = [plate, *([flow(things, width, GAP / 2, on_the_right)] if things else [])]
            return along_edge(column, plate.width, GAP / 2, on_the_right)
        under = things[:1] if things and things[0].width <= plate.width and len(things) > 1 else []
        columns = [stacked([plate, *under], GAP / 2), stacked(things[len(under) :], GAP / 2)]
        return beside(columns[::-1] if on_the_right else columns, GAP / 2, top=True)

    def _top(self, room: QRectF, unit: float) -> list[tuple[Block, QRectF]]:
        seats = self._top_seats
        if not seats:
            return []
        width = room.width() / len(seats)
        blocks = [self._top_seat(seat, unit, width - GAP) for seat in seats]
        slim = blocks[0].width <= self.size.width() * WIDEST_IN_STATUS
        if len(seats) == 1 and slim and self.text == 1:
            room.setTop(self.layout.status.top() + 4)
            self.layout.notes.setLeft(room.center().x() + blocks[0].width / 2)
        boxes = [
            (block, QRectF(room.left() + i * width, room.top(), width, block.height))
            for i, block in enumerate(blocks)
        ]
        room.setTop(room.top() + max(block.height for block in blocks) + GAP)
        return boxes

    def _top_seat(self, seat: int, unit: float, width: float) -> Block:
        """Where there is room the plate is in the very middle, between its things."""
        plate, things = self._plate(seat), self._things(seat, unit)
        front = self._blocks.rows(self._zones(Place.FRONT, seat), min(unit, HAND_UNITS[1]))
        below = [things.pop()] if front.width and not self.layout.arrangement.flat else []
        row = around([*things[1:], plate, *things[:1]], len(things[1:]), GAP, top=True)
        if row.width > width:
            row = flow([plate, *things], width, GAP / 2)
        return stacked([row, *below], GAP / 2)

    def _middle(self, unit: float, filling: bool = False) -> Block:
        """In `filling`, a sheet takes as much of the room that is left as it asked for."""
        centre = [zone for zone in self.table.zones if zone.place is Place.CENTRE]
        front = self._zones(Place.FRONT, self.seat)
        pieces = stacked([self._blocks.rows(centre, unit), self._blocks.rows(front, unit)], GAP)
        if self.sheet is None:
            return pieces
        below, left = self.layout.arrangement.sheet_below, self.layout.middle.size()
        if pieces.width:
            left -= QSizeF(0, pieces.height + GAP) if below else QSizeF(pieces.width + GAP, 0)
        size = self.sheet.boundedTo(left) if filling else self.sheet * self._sheet_share

        def place(corner: QPointF) -> None:
            self.layout.sheet = QRectF(corner, size)

        both = [pieces, Block(size.width(), size.height(), place)]
        return stacked(both, GAP) if below else beside(both, GAP)

    def _things(self, seat: int, unit: float) -> list[Block]:
        """An opponent's zones, whose pieces are never larger than the player's."""
        unit = min(unit, HAND_UNITS[1])
        side = self._zones(Place.SIDE, seat)
        # Winnings give way to their own enlarged caption, so that the cards in play needn't.
        shrink = modest(self.text) if any(zone.label for zone in side) else 1
        blocks = [
            *(self._blocks.opposing_hand(zone, unit) for zone in self._zones(Place.HAND, seat)),
            self._blocks.rows(side, unit / shrink),
            self._blocks.rows(self._zones(Place.FRONT, seat), unit),
        ]
        return [block for block in blocks if block.width]

    def _zones(self, place: Place, seat: int) -> list[Zone]:
        return [zone for zone in self.table.zones if zone.place is place and zone.seat == seat]

    def _place(self, zone: Zone, slot: Slot) -> None:
        self.layout.slots[zone.id] = slot

    def _plate(self, seat: int, upright: bool = False) -> Block:
        size = plate_size(self.text, self.players, upright)

        def place(corner: QPointF) -> None:
            self.layout.plates[seat] = QRectF(corner, size)

        return Block(size.width(), size.height(), place)


def _hand_unit(unit: float) -> float:
    return min(max(unit * 1.3, HAND_UNITS[0]), HAND_UNITS[1])


def _is_crowded(hand: Zone) -> bool:
    """Whether a hand needs all the width that there is, even off centre."""
    return max(hand.span, len(hand.spots)) > 16


def _largest(fits: Callable[[float], bool], most: float = UNITS[0]) -> float:
    """The largest unit that fits, or else the smallest of all."""
    units = [unit for unit in UNITS if unit <= most] or [UNITS[-1]]
    return units[min(bisect_left(units, True, key=fits), len(units) - 1)]
