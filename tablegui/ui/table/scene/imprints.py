"""What is printed faintly on the cloth where pieces will lie: whose place it is, or what for."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.pieces import SUITS
from tablegui.core.table import Style, Zone
from tablegui.ui.art.palette import IVORY, faded
from tablegui.ui.art.writing import write
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout import sizes
from tablegui.ui.table.scene.look import box, centred_on, grown
from tablegui.ui.table.scene.snapshot import Snapshot

_WORDS_SIZE = 15
# A suit's sign alone is as large as this share of its place's width.
_SIGN_SHARE = 0.5
_SIGNS = {suit.symbol for suit in SUITS}


class Imprint(NamedTuple):
    # Within the zone.
    rect: QRectF
    text: str
    framed: bool = True


def imprints_of(snapshot: Snapshot, zone: Zone) -> list[Imprint]:
    if snapshot.view.round.result:
        return []
    slot = snapshot.layout.slots[zone.id]
    piece = sizes.piece_size(sizes.sample_piece(zone), slot.unit)
    if zone.style is Style.TRICK:
        # Not until the deal has landed, since every flying card would be blended over them.
        dealt = zone.spots or any(
            each.spots for each in snapshot.table.zones if each.seat is not None
        )
        return _trick_places(snapshot, zone, piece) if dealt else []
    if zone.style is Style.GRID and any(spot.badge and not spot.piece for spot in zone.spots):
        corner = slot.rect.topLeft()
        return [
            Imprint(centred_on(berth.centre - corner, piece), translate(spot.badge, snapshot.names))
            for spot, berth in zip(zone.spots, snapshot.berths(zone), strict=True)
            if spot.badge and not spot.piece
        ]
    if zone.imprint and not zone.spots:
        whole = QRectF(QPointF(), slot.rect.size())
        return [Imprint(whole, translate(zone.imprint, snapshot.names), framed=False)]
    return []


def _trick_places(snapshot: Snapshot, zone: Zone, piece: QSizeF) -> list[Imprint]:
    whole = QRectF(QPointF(), snapshot.layout.slots[zone.id].rect.size())
    size = QSizeF(piece.width() * sizes.trick_spread(zone), piece.height())
    seats = snapshot.view.round.clockwise(snapshot.view.seat)
    # One piece covers a narrow place, name and all, but would leave a name's ends on a wide one.
    taken = {spot.seat for spot in zone.spots} if zone.span > 1 else set()
    imprints = []
    for seat, place in zip(seats, sizes.trick_places(zone, len(seats)), strict=True):
        centre = whole.center() + QPointF(place.x() * piece.width(), place.y() * piece.height())
        imprints.append(
            Imprint(centred_on(centre, size), "" if seat in taken else snapshot.names[seat])
        )
    return imprints


def paint_imprints(painter: QPainter, imprints: Sequence[Imprint], high_contrast: bool) -> None:
    ink = faded(IVORY, 0.9 if high_contrast else 0.42)
    for rect, text, framed in imprints:
        if framed:
            box(painter, grown(rect, -1), 6, QColor(0, 0, 0, 24), faded(IVORY, 0.18), 1.2)
        size = rect.width() * _SIGN_SHARE if text in _SIGNS else _WORDS_SIZE
        write(painter, grown(rect, -3), text, size, ink, bold=True)
