"""The opponents' plates and things, down the two sides of the table and along its top."""

from PySide6.QtCore import QRectF, QSizeF

from tablegui.core.table import Place
from tablegui.ui.table.layout.blocks import (
    Block,
    Boxed,
    along_edge,
    around,
    beside,
    flow,
    stacked,
)
from tablegui.ui.table.layout.measures import GAP, LARGEST_IN_HAND
from tablegui.ui.table.layout.zone_blocks import ZoneBlocks

# Of the table's height: where a side's only seat is, and of its width: what a lone top seat may
# take and still rise between the two ends of the status line.
_SIDE_SEAT_TOP = 0.2
_WIDEST_IN_STATUS = 0.44
# One seat's things are this far from the next seat's, and so plainly its own.
_SEAT_GAP = 20


class OpposingSeats:
    def __init__(self, blocks: ZoneBlocks, seats: list[int], table: QSizeF) -> None:
        """`seats` go clockwise from the viewer's left."""
        self._blocks, self._table = blocks, table
        # It depends on the number of players alone, so a seat is in one place in every game.
        self.each_side = each_side = min(2, (len(seats) + 1) // 3)
        self._left, self._right = seats[:each_side][::-1], seats[len(seats) - each_side :]
        self.top = seats[each_side : len(seats) - each_side]

    def divide_sides(self, room: QRectF, unit: float) -> list[Boxed]:
        """Takes a column from each side of the room."""
        if not self.each_side:
            return []
        blocks = {seat: self._side_seat(seat, unit) for seat in self._left + self._right}
        step = (room.height() + GAP) / self.each_side
        boxes = []
        for seats in (self._left, self._right):
            for index, seat in enumerate(seats):
                block = blocks[seat]
                x = room.left() if seats is self._left else room.right() - block.width
                box = QRectF(x, room.top() + index * step, block.width, step - GAP)
                if self.each_side == 1 and block.fits(box):
                    top = max(box.top(), self._table.height() * _SIDE_SEAT_TOP)
                    box.setTop(min(top, box.bottom() - block.height))
                    box.setHeight(block.height)
                boxes.append((block, box))
        width = max(block.width for block in blocks.values())
        room.adjust(width + GAP, 0, -(width + GAP), 0)
        return boxes

    def _side_seat(self, seat: int, unit: float) -> Block:
        """The plate keeps to the table's edge, with the hand under it."""
        plate = self._blocks.plate(seat, upright=self.each_side == 1)
        things, on_the_right = self._things(seat, unit), seat in self._right
        if not self._blocks.layout.arrangement.wide:
            width = max(block.width for block in (plate, *things))
            column = [plate, *([flow(things, width, GAP / 2, on_the_right)] if things else [])]
            return along_edge(column, plate.width, GAP / 2, on_the_right)
        under = things[:1] if things and things[0].width <= plate.width and len(things) > 1 else []
        columns = [stacked([plate, *under], GAP / 2), stacked(things[len(under) :], GAP / 2)]
        return beside(columns[::-1] if on_the_right else columns, GAP / 2, top=True)

    def divide_top(self, room: QRectF, unit: float) -> list[Boxed]:
        """Takes a strip from the top of the room."""
        if not self.top:
            return []
        width = room.width() / len(self.top)
        blocks = [self._top_seat(seat, unit, width - _SEAT_GAP) for seat in self.top]
        if len(blocks) == 1 and blocks[0].width <= self._table.width() * _WIDEST_IN_STATUS:
            room.setTop(self._blocks.layout.status.top() + 4)
        boxes = [
            (block, QRectF(room.left() + i * width, room.top(), width, block.height))
            for i, block in enumerate(blocks)
        ]
        room.setTop(room.top() + max(block.height for block in blocks) + GAP)
        return boxes

    def _top_seat(self, seat: int, unit: float, width: float) -> Block:
        """Where there is room the plate is in the very middle, between its things."""
        blocks = self._blocks
        plate, things = blocks.plate(seat), self._things(seat, unit)
        front = blocks.rows(blocks.zones_of(Place.FRONT, seat), min(unit, LARGEST_IN_HAND))
        below = [things.pop()] if front.width and not blocks.layout.arrangement.flat else []
        flanked = [*things[1:], plate, *things[:1]]
        row = around(flanked, len(things[1:]), GAP, top=True)
        if row.width > width:
            row = beside(flanked, GAP / 2, top=True)
        if row.width > width:
            row = flow([plate, *things], width, GAP / 2)
        return stacked([row, *below], GAP / 2)

    def _things(self, seat: int, unit: float) -> list[Block]:
        """An opponent's zones, whose pieces are never larger than the player's."""
        blocks, unit = self._blocks, min(unit, LARGEST_IN_HAND)
        things = [
            *(blocks.opposing_hand(zone, unit) for zone in blocks.zones_of(Place.HAND, seat)),
            blocks.rows(blocks.zones_of(Place.SIDE, seat), unit),
            blocks.rows(blocks.zones_of(Place.FRONT, seat), unit),
        ]
        return [block for block in things if block.width]
