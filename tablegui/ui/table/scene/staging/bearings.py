"""Which pieces a moment is about, and where they lie, in table units."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Moved, Shown, Thrown
from tablegui.core.pieces import Card, Tile
from tablegui.core.table import Place, Style, Zone
from tablegui.ui.table.scene.piece import PieceItem
from tablegui.ui.table.scene.snapshot import Snapshot

_RECENT_EVENTS = 16
_FEW = 8


class Group(NamedTuple):
    """Pieces of a kind: a zone's, or one seat's part of a trick."""

    zone: Zone
    seat: int | None
    # Face up, and not dimmed.
    readable: bool
    pieces: list[QRectF]
    rect: QRectF

    @property
    def parts(self) -> list[QRectF]:
        """What it covers: one patch, unless it is a few pieces far apart."""
        covered = sum(each.width() * each.height() for each in self.pieces)
        sparse = covered < self.rect.width() * self.rect.height() / 2
        return self.pieces if sparse and len(self.pieces) <= _FEW else [self.rect]


class Bearings:
    def __init__(self, scene: QGraphicsScene, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        zones = {zone.id: zone for zone in snapshot.table.zones}
        lying: dict[tuple[str, int | None, bool], list[QRectF]] = defaultdict(list)
        for item in scene.items():
            if isinstance(item, PieceItem) and (zone := zones.get(item.zone)):
                # One that is fading away has no spot of its own.
                spot = zone.spots[item.position] if 0 <= item.position < len(zone.spots) else None
                if spot and spot.piece == item.piece:
                    seat = zone.seat if spot.seat is None else spot.seat
                    readable = not (item.piece.hidden or spot.dim)
                    lying[zone.id, seat, readable].append(snapshot.look.units(item.rect()))
        self.groups = [
            Group(zones[zone], seat, readable, rects, _around(rects))
            for (zone, seat, readable), rects in lying.items()
        ]

    def last_play(self, seat: int) -> QRectF | None:
        """What the seat last laid on the table."""
        group = self._latest(seat)
        return group.rect if group and group.zone.place is not Place.HAND else None

    def luck_of(self, seat: int) -> QRectF | None:
        """The cards or tiles that the seat has shown, or else the bowl, or else what it has."""
        latest, own = self._latest(seat), [each for each in self.groups if each.seat == seat]
        if latest and _was_dealt(latest):
            return latest.rect
        if shown := [each.rect for each in own if each.readable and _was_dealt(each)]:
            return _around(shown)
        for zone in self._snapshot.table.zones:
            if zone.style is Style.BOWL and zone.seat in (seat, None):
                return self._snapshot.layout.slots[zone.id].rect
        best = latest or max(own, key=lambda each: len(each.zone.spots), default=None)
        return best.rect if best else None

    def _latest(self, seat: int) -> Group | None:
        """The seat's or everyone's pieces that were last laid, turned or thrown face up."""
        groups = [each for each in self.groups if each.readable and each.seat in (seat, None)]
        for event in reversed(self._snapshot.view.events[-_RECENT_EVENTS:]):
            if isinstance(event, Moved | Shown | Thrown):
                pile = event.target if isinstance(event, Moved) else event.pile
                if group := next((each for each in groups if each.zone.id == pile), None):
                    return group
        return None


def _was_dealt(group: Group) -> bool:
    return any(isinstance(spot.piece, Card | Tile) for spot in group.zone.spots)


def _around(rects: Iterable[QRectF]) -> QRectF:
    return reduce(QRectF.united, rects)
