"""The player's edge of the table: plate, winnings and hand, with the bar of buttons above."""

from PySide6.QtCore import QRectF, QSizeF

from tablegui.core.pieces import Card
from tablegui.core.table import Place, Style, Zone
from tablegui.ui.table.layout.blocks import (
    NOTHING,
    Block,
    Boxed,
    along_edge,
    on_a_shelf,
    padded,
)
from tablegui.ui.table.layout.measures import (
    BAR_HEIGHT,
    GAP,
    LARGEST_IN_HAND,
    LIFT,
    SMALLEST_IN_HAND,
    largest_unit,
)
from tablegui.ui.table.layout.sizes import PEEK_ROOM, piece_size, sample_piece
from tablegui.ui.table.layout.zone_blocks import ZoneBlocks

# The share of its width that a hand of cards closes up to, to let winnings lie beside the plate.
_TIGHTEST_HAND = 0.65
# The button that sorts the hand: the least room that is kept for it, and the most that it takes.
_CORNER, _WIDEST_CORNER = QSizeF(60, 32), 130


class OwnSeat:
    def __init__(self, blocks: ZoneBlocks, seat: int, *, with_bar: bool) -> None:
        self._blocks, self._seat, self._with_bar = blocks, seat, with_bar
        self._hands = blocks.zones_of(Place.HAND, seat)
        self._sides = blocks.zones_of(Place.SIDE, seat)
        self._sortable = with_bar and any(zone.orders is not None for zone in self._hands)
        self._bare_floor = QRectF()

    def demands(self) -> object:
        return self._sortable, list(map(_is_crowded, self._hands))

    def divide(self, room: QRectF, unit: float) -> list[Boxed]:
        """Takes its strip from the bottom of the room."""
        layout, floor = self._blocks.layout, room.bottom()
        left, right = self._corners(unit, room.width())
        right_width = max(right.width, _CORNER.width() * self._sortable)
        margin = max(left.width, right_width) + GAP
        between = room.adjusted(left.width + GAP, 0, -(right_width + GAP), 0)
        hand = self._hand(unit, between.width(), room.width() - 2 * margin)
        if hand.width <= room.width() - 2 * margin:
            between = room.adjusted(margin, 0, -margin, 0)
        self._bare_floor = QRectF() if hand.height else QRectF(between)
        right_height = right.height
        if self._sortable:
            layout.corner = self._corner(room, between.center().x() + hand.width / 2, right.height)
            right_height = floor - layout.corner.top()
        above = hand.height + LIFT if hand.height else 0
        layout.own_edge = floor - above
        layout.bar = QRectF(room.left(), 0, room.width(), BAR_HEIGHT * self._with_bar)
        layout.bar.moveBottom(layout.own_edge)
        if above < left.height:
            layout.bar.setLeft(room.left() + left.width + GAP)
        if above < right_height:
            layout.bar.setRight(room.right() - right_width - GAP)
        room.setBottom(min(layout.bar.top(), floor - max(left.height, right_height)) - GAP / 2)

        def on_the_floor(block: Block, x: float, width: float) -> Boxed:
            return block, QRectF(x, floor - block.height, width, block.height)

        return [
            on_the_floor(left, room.left(), left.width),
            on_the_floor(hand, between.left(), between.width()),
            on_the_floor(right, room.right() - right.width, right.width),
        ]

    def lend_bare_floor(self, middle: QRectF) -> None:
        """With no hand there, the middle reaches down between the corners if it has own pieces."""
        fronts = self._blocks.zones_of(Place.FRONT, self._seat)
        if self._bare_floor.isEmpty() or all(map(self._blocks.is_idle, fronts)):
            return
        middle.setLeft(max(middle.left(), self._bare_floor.left()))
        middle.setRight(min(middle.right(), self._bare_floor.right()))
        middle.setBottom(self._blocks.layout.bar.top() - GAP / 2 * self._with_bar)

    def _corner(self, room: QRectF, hand_end: float, taken: float) -> QRectF:
        """Above whatever has `taken` so much of the right corner's height."""
        width = min(_WIDEST_CORNER, room.right() - hand_end - GAP)
        corner = QRectF(room.right() - width, 0, width, _CORNER.height())
        corner.moveBottom(room.bottom() - (taken + GAP / 2 if taken else GAP))
        return corner

    def _corners(self, unit: float, width: float) -> tuple[Block, Block]:
        """The player's pieces lie beside their plate, or above it if the hand needs that room.

        Then a prop has the right corner, as it does where there are no pieces.
        """
        blocks, plate = self._blocks, self._blocks.plate(self._seat)
        unit = min(unit, LARGEST_IN_HAND)
        pieces = blocks.rows([zone for zone in self._sides if not _is_apart(zone)], unit)
        # A prop has words on it, so it keeps pace with the hand.
        props = blocks.rows([zone for zone in self._sides if _is_apart(zone)], _hand_unit(unit))
        if all(map(_is_apart, self._sides)):
            return plate, props
        together = on_a_shelf([plate, pieces, props], GAP)
        needed = blocks.rows(self._hands, _hand_unit(unit)).width
        if len(self._hands) == 1 and isinstance(sample_piece(self._hands[0]), Card):
            # At its largest, since a hand of small cards is a long one and needs its room.
            needed = blocks.rows(self._hands, LARGEST_IN_HAND).width * _TIGHTEST_HAND
        if needed + 2 * (together.width + GAP) <= width:
            return together, NOTHING
        return along_edge([pieces, plate], plate.width, GAP / 2, right=False), props

    def _hand(self, unit: float, most: float, centred: float) -> Block:
        blocks, zones, unit = self._blocks, self._hands, _hand_unit(unit)
        if len(zones) == 1 and zones[0].style is Style.FAN and not blocks.is_idle(zones[0]):
            zone = zones[0]
            width = most if _is_crowded(zone) else centred
            return blocks.zone(zone, unit, QSizeF(width, blocks.footprint(zone, unit).height()))
        unit = largest_unit(lambda u: blocks.rows(zones, u).width <= most, unit)
        hand = blocks.rows(zones, unit)
        if len(zones) == 1 and zones[0].style is Style.CUP:
            # The room for a peek is on the left only, and would push the mat off centre.
            peek = piece_size(sample_piece(zones[0]), unit * zones[0].scale).width() * PEEK_ROOM
            return padded(hand, 0, min(peek, max(0, most - hand.width)))
        return hand


def _is_apart(zone: Zone) -> bool:
    return zone.apart or zone.prop is not None


def _hand_unit(unit: float) -> float:
    return min(max(unit * 1.3, SMALLEST_IN_HAND), LARGEST_IN_HAND)


def _is_crowded(hand: Zone) -> bool:
    """Whether a hand needs all the width that there is, even off centre."""
    return max(hand.span, len(hand.spots)) > 16
