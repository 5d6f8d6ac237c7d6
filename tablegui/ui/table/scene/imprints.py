"""What shows on the cloth while the player could put something there."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.pieces import SUITS
from tablegui.core.table import Style, Zone
from tablegui.ui.art.palette import GOLD, IVORY, faded
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout import sizes
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.props.art import Pen
from tablegui.ui.table.scene.look import Look, box, centred_on, grown
from tablegui.ui.table.scene.snapshot import Snapshot

_WORDS_SIZE = 15
# A suit's sign alone is as large as this share of its place's width.
_SIGN_SHARE = 0.5
_SIGNS = {suit.symbol for suit in SUITS}
_SHADE = QColor(0, 0, 0, 40)
_NAMED_SHADE = QColor(0, 0, 0, 70)
_NAME_SIZE = 20
_CORNER = 6


class Imprint(NamedTuple):
    # Within the zone.
    rect: QRectF
    text: str
    # Whether the cloth is shaded there.
    patch: bool
    # It is the place of the one piece that it names, and whether the player holds that piece.
    named: bool = False
    lit: bool = False


def is_open(snapshot: Snapshot, zone: Zone) -> bool:
    """Whether the zone is marked as a place to put something now."""
    aimed = any(
        action.target and action.target.zone == zone.id for action in snapshot.table.actions
    )
    takes_more = bool(snapshot.draft.picks) and zone.style is not Style.PILE
    return zone.outlined and snapshot.view.may_act and aimed and (not zone.spots or takes_more)


def imprints_of(snapshot: Snapshot, zone: Zone) -> list[Imprint]:
    if not snapshot.view.may_act:
        return []
    slot = snapshot.layout.slots[zone.id]
    if zone.style is Style.GRID and any(spot.badge and not spot.piece for spot in zone.spots):
        piece = sizes.piece_size(sizes.sample_piece(zone), slot.unit)
        corner = slot.rect.topLeft()
        return [
            Imprint(
                centred_on(berth.centre - corner, piece),
                translate(spot.badge, snapshot.names),
                patch=True,
                named=True,
                lit=spot.glow,
            )
            for spot, berth in zip(zone.spots, snapshot.berths(zone), strict=True)
            if spot.badge and not spot.piece
        ]
    text = translate(zone.imprint, snapshot.names) if zone.imprint and not zone.spots else ""
    patch = is_open(snapshot, zone)
    return [Imprint(QRectF(QPointF(), slot.rect.size()), text, patch)] if text or patch else []


def paint_imprints(painter: QPainter, imprints: Sequence[Imprint], look: Look) -> None:
    high_contrast, pen = look.preferences.high_contrast, Pen(modest(look.text))
    for rect, text, patch, named, lit in imprints:
        ink = GOLD if lit else faded(IVORY, 0.9 if high_contrast or named else 0.45)
        place = grown(rect, -2) if named else rect
        if patch:
            edge = ink if high_contrast or lit else None
            box(painter, place, _CORNER, _NAMED_SHADE if named else _SHADE, edge, 1.4)
        size = _NAME_SIZE if named else _WORDS_SIZE
        if text in _SIGNS:
            size = round(rect.width() * _SIGN_SHARE)
        pen.write(painter, grown(place, -3), text, size, ink, bold=True)
