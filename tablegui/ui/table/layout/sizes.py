"""How much room pieces and zones take. `unit` is the width of a card of scale 1."""

from PySide6.QtCore import QPointF, QSizeF

from tablegui.core.pieces import Card, Chip, Die, Piece, Tile
from tablegui.core.table import Place, Style, Zone
from tablegui.ui.art.bowl import BOWL_FLOOR
from tablegui.ui.art.tiles import TILE_ASPECT

CARD_HEIGHT = 1.4
_SHAPES = {
    Card: QSizeF(1, CARD_HEIGHT),
    Tile: QSizeF(CARD_HEIGHT * TILE_ASPECT, CARD_HEIGHT),
    Die: QSizeF(0.6, 0.6),
    Chip: QSizeF(0.7, 0.7),
}

# The rest are shares of a piece's width or height.
LINE_STEP = 1.07
DICE_STEP = 1.25
MAT_MARGIN = 0.4
# The room beside the mat for a cup that is tilted for a peek.
PEEK_ROOM = 1.5
# A cup stands taller than its mat, and would touch the plate above it.
HEADROOM = 0.1
TRICK_STEP = 0.35
PILE_SLACK = 0.16
# Above and below a thrown fan together, so that its corners clear the caption.
THROWN_SLACK = 0.08
# Where single cards lie in a trick, by the number of players: each well toward its seat, and clear
# of the others however they are thrown.
_CARD_PLACES = {
    2: (QPointF(0, 0.57), QPointF(0, -0.57)),
    3: (QPointF(0, 0.3), QPointF(-1.4, -0.3), QPointF(1.4, -0.3)),
    4: (QPointF(0, 0.57), QPointF(-1.5, 0), QPointF(0, -0.57), QPointF(1.5, 0)),
}


def piece_size(piece: Piece, unit: float) -> QSizeF:
    return _SHAPES[type(piece)] * unit


def sample_piece(zone: Zone) -> Piece:
    if zone.style in (Style.BOWL, Style.CUP):
        return Die(1)
    return next((spot.piece for spot in zone.spots if spot.piece is not None), zone.holds)


def widest_step(zone: Zone) -> float:
    return max(zone.step, DICE_STEP) if isinstance(sample_piece(zone), Die) else zone.step


def bowl_floor(zone: Zone) -> float:
    """How many dice edges the bowl is across, inside."""
    return 5.2 if max(zone.span, len(zone.spots)) <= 4 else 6.4


def trick_places(zone: Zone, players: int) -> list[QPointF]:
    """Where each seat's pieces lie in a trick, clockwise from the viewer's, in pieces."""
    if zone.span == 1 and players in _CARD_PLACES:
        return list(_CARD_PLACES[players])
    step, near = (1.3 if zone.span == 1 else 1.1) * trick_spread(zone), 0.55
    if players <= 4:
        sides = {2: [QPointF(0, -near)], 3: [QPointF(-step / 2, -near), QPointF(step / 2, -near)]}
        cross = [QPointF(-step, 0), QPointF(0, -near), QPointF(step, 0)]
        return [QPointF(0, near), *sides.get(players, cross)]
    far = players - 3
    across = [QPointF((i - (far - 1) / 2) * step, -near) for i in range(far)]
    return [QPointF(0, near), QPointF(-step, near), *across, QPointF(step, near)]


def trick_spread(zone: Zone) -> float:
    step = TRICK_STEP if isinstance(sample_piece(zone), Card) else zone.step
    return 1 + (zone.span - 1) * step


def footprint(zone: Zone, unit: float, players: int) -> QSizeF:
    """The room that a zone keeps, without its label."""
    unit *= zone.scale
    if zone.style is Style.PROP:
        return QSizeF(zone.span, zone.lines) * unit
    across = 1 + (zone.span - 1) * widest_step(zone)
    line_step = DICE_STEP if isinstance(sample_piece(zone), Die) else LINE_STEP
    down = 1 + (zone.lines - 1) * line_step
    match zone.style:
        case Style.PILE:
            # Kept whether or not it lies askew now, so that the table doesn't shift.
            across, down = (1, 1) if zone.thrown is False else (1 + PILE_SLACK, 1 + PILE_SLACK / 3)
        case Style.FAN if zone.thrown and zone.label and zone.place is Place.CENTRE:
            down += THROWN_SLACK
        case Style.BOWL:
            across = down = bowl_floor(zone) / BOWL_FLOOR
        case Style.CUP:
            across += 2 * MAT_MARGIN + (PEEK_ROOM if has_peek_room(zone) else 0)
            down += 2 * MAT_MARGIN + headroom(zone)
        case Style.TRICK:
            places = trick_places(zone, players)
            across = trick_spread(zone) + 2 * max(place.x() for place in places)
            down = 1 + 2 * places[0].y()
    piece = piece_size(sample_piece(zone), unit)
    return QSizeF(piece.width() * across, piece.height() * down)


def headroom(zone: Zone) -> float:
    return 0 if zone.place is Place.HAND else HEADROOM


def has_peek_room(zone: Zone) -> bool:
    return zone.place is Place.HAND
