"""Each piece painted once for a size and a pixel ratio, with its shadow baked in."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache, QTransform

from tablegui.core.pieces import Card, Chip, Die, Piece, Tile
from tablegui.ui.art.cards import CARD_RADIUS, DeckStyle
from tablegui.ui.art.dice import paint_die
from tablegui.ui.art.named_tiles import paint_named_tile
from tablegui.ui.art.palette import GOLD, INK, IVORY, faded
from tablegui.ui.art.pieces import deck_style, paint_flat
from tablegui.ui.art.pixmaps import paint_kept, painted
from tablegui.ui.art.tumble.orientation import Orientation, resting
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.layout.sizes import piece_size
from tablegui.ui.table.props.art import Pen
from tablegui.ui.table.scene.look import Look, box, centred_on, grown, text_width, write

CACHE_KILOBYTES = 40 * 1024

# Device pixels across a card.
_FINE_ENOUGH = 200
# In table units. A narrower card has one large index in place of its pips.
_NARROWEST_WITH_PIPS = 53
# In table units.
_SMALLEST_TILE_NAME = 10
_Mode = QPainter.CompositionMode
# Of the unit: the step by which shadows and halos spread.
_SPREAD = 0.016
_SHADOW = QColor(0, 0, 0, 26)
_DIMMING = QColor(16, 44, 34, 88)
# A dark veil turns cream paper to mud, so a card's ink is faded and its paper cooled instead.
_CARD_VEIL = QColor(206, 226, 232, 128)
_SELECTED = QColor("#ffd76a")
_GLOW = QColor("#f2901c")
# Over a glowing card's face, which still shows where its neighbours cover the halo.
_GLOW_WASH = QColor("#ffe9a8")


class Face(NamedTuple):
    """All that decides how a piece looks."""

    piece: Piece
    # The width of a card beside it, in window pixels.
    unit: int
    dim: bool = False
    glow: bool = False
    selected: bool = False
    badge: str = ""
    # A die as a flat face, not a cube.
    flat: bool = False
    # Of a die; None lies square.
    orientation: Orientation | None = None
    # Of a card or a tile, in degrees clockwise.
    angle: int = 0
    plain_back: bool = False


def sprite(face: Face, look: Look) -> QPixmap:
    """The piece in the middle of a pixmap."""
    style = _style(face, look)
    lettering = (look.zoom, look.text) if face.badge else None
    key = f"{face.piece}{hash((face, style, look.ratio, lettering))}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _turned(face, look) if face.angle else _straight(face, look)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _style(face: Face, look: Look) -> DeckStyle:
    style = deck_style(look.preferences)
    small = face.unit < _NARROWEST_WITH_PIPS * look.zoom
    if small and isinstance(face.piece, Card) and not face.piece.hidden:
        return replace(style, large_index=True)
    return replace(style, plain_back=True) if face.plain_back else style


def _turned(face: Face, look: Look) -> QPixmap:
    """From a finer picture, where the pixels are coarse enough for turning to blur it."""
    finer = 2 if face.unit * look.ratio < _FINE_ENOUGH else 1
    straight = sprite(face._replace(angle=0), replace(look, ratio=look.ratio * finer))
    rect = centred_on(QPointF(), straight.deviceIndependentSize())

    def paint(painter: QPainter, whole: QRectF) -> None:
        painter.translate(whole.center())
        painter.rotate(face.angle)
        painter.drawPixmap(rect.topLeft(), straight)

    # The margin is mostly clear, so the piece's own corners decide the size.
    piece = centred_on(QPointF(), piece_size(face.piece, face.unit))
    bounds = grown(QTransform().rotate(face.angle).mapRect(piece), _margin(face))
    return painted(bounds.size().toSize(), look.ratio, paint)


def _margin(face: Face) -> int:
    return round(face.unit * (0.24 if isinstance(face.piece, Die) and not face.flat else 0.08)) + 2


def _straight(face: Face, look: Look) -> QPixmap:
    size, margin = piece_size(face.piece, face.unit), _margin(face)
    whole = QSizeF(round(size.width()) + 2 * margin, round(size.height()) + 2 * margin)
    rect = grown(QRectF(QPointF(), whole), -margin)
    return painted(whole, look.ratio, lambda painter, _: _paint(painter, rect, face, look))


def _paint(painter: QPainter, rect: QRectF, face: Face, look: Look) -> None:
    plain = Face(
        face.piece,
        face.unit,
        badge=_tile_name(face),
        flat=face.flat,
        orientation=face.orientation,
        plain_back=face.plain_back,
    )
    if face == plain:
        _paint_plain(painter, rect, face, look)
        return
    # A whole hand lights up or dims at once, so that is laid over pictures already painted.
    painter.drawPixmap(0, 0, sprite(plain, look))
    if face.glow or face.selected:
        _paint_halo(painter, rect, face)
    if face.glow and not (face.selected or face.dim) and isinstance(face.piece, Card):
        painter.setCompositionMode(_Mode.CompositionMode_Multiply)
        box(painter, rect, _radius(face, rect), _GLOW_WASH)
        painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
    if face.dim and isinstance(face.piece, Card):
        # The edge stays dark, since it is what parts overlapped cards.
        box(painter, grown(rect, -1), _radius(face, rect) - 1, _CARD_VEIL)
    elif face.dim:
        painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
        painter.fillRect(grown(rect, face.unit), _DIMMING)
        painter.setCompositionMode(_Mode.CompositionMode_SourceOver)
    if face.badge != plain.badge:
        _paint_badge(painter, rect, face, look)


def _tile_name(face: Face) -> str:
    """A tile has pips to count from end to end, so its badge is made a part of it."""
    return face.badge if isinstance(face.piece, Tile) else ""


def _is_cube(face: Face) -> bool:
    return isinstance(face.piece, Die) and not (face.piece.hidden or face.flat)


def _radius(face: Face, rect: QRectF) -> float:
    return rect.width() * {Chip: 0.5, Card: CARD_RADIUS}.get(type(face.piece), 0.15)


def _paint_plain(painter: QPainter, rect: QRectF, face: Face, look: Look) -> None:
    if isinstance(face.piece, Die) and _is_cube(face):
        orientation = face.orientation or resting(face.piece.face)
        paint_die(painter, rect.center(), rect.width(), orientation)
        return
    spread, radius = face.unit * _SPREAD, _radius(face, rect)

    def paint_shadow(painter: QPainter, whole: QRectF) -> None:
        for ring in (2.4, 1.5, 0.7):
            shadow = grown(rect, spread * ring).translated(0, spread)
            box(painter, shadow, radius + spread * ring, _SHADOW)

    paint_kept(painter, _whole(rect), ("shadow", radius, face.unit), paint_shadow)
    if isinstance(face.piece, Tile) and face.badge:
        paint_named_tile(painter, rect, face.piece, face.badge, _SMALLEST_TILE_NAME * look.zoom)
    else:
        paint_flat(painter, rect, face.piece, _style(face, look))


def _paint_halo(painter: QPainter, rect: QRectF, face: Face) -> None:
    """Under a cube, but over a flat piece's shadow."""
    cube, radius = _is_cube(face), _radius(face, rect)

    def paint(painter: QPainter, whole: QRectF) -> None:
        colour = _SELECTED if face.selected else _GLOW
        for ring, opacity in ((4.6, 0.2), (3.4, 0.4), (2.2, 1.0)):
            reach = face.unit * _SPREAD * (ring + 2 * cube)
            box(painter, grown(rect, reach), radius + reach, faded(colour, opacity))
        if not cube:
            painter.setCompositionMode(_Mode.CompositionMode_Clear)
            box(painter, rect, radius, colour)

    if cube:
        painter.setCompositionMode(_Mode.CompositionMode_DestinationOver)
    key = "halo", radius, face.unit, cube, face.selected
    paint_kept(painter, _whole(rect), key, paint)
    painter.setCompositionMode(_Mode.CompositionMode_SourceOver)


def _whole(rect: QRectF) -> QRectF:
    """The sprite, from the piece's place in the middle of it."""
    return grown(rect, rect.left())


def _paint_badge(painter: QPainter, rect: QRectF, face: Face, look: Look) -> None:
    """Low on the left, where a fan leaves it in sight."""
    usual = max(face.unit * 0.17, 10.5 * look.zoom)
    in_sight = rect.width() * 0.36
    size = Pen(modest(look.text)).size(face.badge, usual, in_sight, rect.height() * 0.24)
    width = min(text_width(face.badge, size, bold=True) + size * 0.7, rect.width() + 4)
    pill = centred_on(rect.center(), QSizeF(width, size * 1.35))
    if isinstance(face.piece, Card):
        pill.moveBottomLeft(rect.bottomLeft() + QPointF(1, -1) * face.unit * 0.02)
    elif isinstance(face.piece, Die):
        pill.moveBottom(rect.bottom() + face.unit * 0.2)
    box(painter, pill, size * 0.4, faded(INK, 0.94), GOLD)
    write(painter, grown(pill, -1), face.badge, size, IVORY, bold=True)
