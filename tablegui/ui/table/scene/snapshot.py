"""Everything that decides one picture of the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from tablegui.core.messages import Message
from tablegui.core.table import Draft, Table, Target, Zone
from tablegui.core.view import View
from tablegui.ui.table.layout.arrange import arrange
from tablegui.ui.table.layout.places import Berth, Layout, clockwise_from
from tablegui.ui.table.layout.sizes import piece_size, sample_piece
from tablegui.ui.table.scene.look import Look, centred_on


def owner_of(pile: str) -> int | None:
    """The seat in a name such as "hand:2"."""
    seat = pile.partition(":")[2]
    return int(seat) if seat.isdigit() else None


@dataclass(frozen=True)
class Snapshot:
    view: View[Any]
    table: Table
    draft: Draft
    layout: Layout
    look: Look
    names: tuple[str, ...]
    portraits: tuple[str, ...]
    # A zone's spots from left to right, as the player has sorted them.
    order: Callable[[Zone], list[int]]
    # Every piece is face down, as in a pause.
    veiled: bool
    # The look has changed, so even what lies still must be painted again.
    repaint: bool
    # What the house rules are called.
    rules_name: Message | None = None
    # What this is, if it is no match that will run its length.
    occasion: Message | None = None

    def face(self, seat: int) -> QRectF:
        return self.layout.plate_parts[seat].face

    def berths(self, zone: Zone) -> list[Berth]:
        slot = self.layout.slots[zone.id]
        seats = clockwise_from(self.view.seat, self.view.round.players, self.look.anticlockwise)
        return arrange(zone, slot, self.order(zone), seats)

    def cell(self, target: Target) -> QRectF:
        """Where a spot is, even an empty one, in table units."""
        zone = self.table.zone(target.zone)
        if zone is None or target.position is None or target.position >= len(zone.spots):
            return self.layout.slots[target.zone].rect
        berth = self.berths(zone)[target.position]
        return centred_on(berth.centre, piece_size(sample_piece(zone), berth.unit))

    def anchor(self, pile: str) -> QPointF:
        """Where a pile is: at its zone, or else its owner's plate, or else in the middle."""
        owner = owner_of(pile)
        if pile in self.layout.slots:
            rect = self.layout.slots[pile].rect
        else:
            rect = (
                self.layout.middle
                if owner is None
                else self.layout.plates.get(owner, self.layout.middle)
            )
        return rect.center() * self.look.zoom
