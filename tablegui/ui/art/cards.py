"""Playing cards, on a grid of 100 by 140 about the card's centre."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.pieces import ACE, BIG_JOKER, JACK, Card
from tablegui.ui.art.backs import draw_back
from tablegui.ui.art.courts import draw_bust, draw_court, draw_joker
from tablegui.ui.art.marks import draw_rank, draw_sign, suit_colour, suit_path
from tablegui.ui.art.palette import INK, VERMILION
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded, sketch

__all__ = ["CARD_RADIUS", "DeckStyle", "paint_card", "suit_colour", "suit_path"]

CARD_RADIUS = 0.075
_WIDTH, _HEIGHT = 100, 140
_CARD = QRectF(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT)
_SIMPLE_BELOW_PIXELS = 60
_ORNAMENT = "#c59a3f"

# Pips at and above the middle as (column, row); those above it repeat upside down.
_CORNERS = ((-1, -1.0), (1, -1.0))
_SIDES = ((-1, 0.0), (1, 0.0))
_INNER = ((-1, -1 / 3), (1, -1 / 3))
_CENTRE = ((0, 0.0),)
_PIPS: dict[int, tuple[tuple[int, float], ...]] = {
    2: ((0, -1.0),),
    3: ((0, -1.0), *_CENTRE),
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: _CORNERS + _SIDES,
    7: _CORNERS + _SIDES,
    8: (*_CORNERS, *_SIDES, (0, -0.5)),
    9: _CORNERS + _INNER + _CENTRE,
    10: (*_CORNERS, *_INNER, (0, -2 / 3)),
}
_COLUMN, _ROW = 14.4, 45

# J, O, K, E and R in a column, as pen strokes.
_JOKER_WORD = (
    "M2.5 0 L2.5 6 C2.5 10 -3 10 -3 6.5 "
    "M0 13.5 C-5 13.5 -5 22.5 0 22.5 C5 22.5 5 13.5 0 13.5 "
    "M-3 27 L-3 36 M3 27 L-3 32.5 M-0.5 30.6 L3.3 36 "
    "M3 40.5 L-3 40.5 -3 49.5 3 49.5 M-3 45 L2 45 "
    "M-3 63 L-3 54 0 54 C4.4 54 4.4 59 0 59 L-3 59 M0.4 59 L3.3 63"
)


@dataclass(frozen=True)
class DeckStyle:
    four_colour: bool = False
    large_index: bool = False
    back: str = "tiles"
    plain_back: bool = False


def paint_card(painter: QPainter, rect: QRectF, card: Card, style: DeckStyle) -> None:
    with sketch(painter, rect, _WIDTH, _HEIGHT) as art:
        paper = downward(_CARD.top(), _CARD.bottom(), "#fffdf6", "#f5ecd7")
        # The edge is what parts overlapped cards, so it never thins to nothing.
        edge = max(0.7, 0.7 * _WIDTH / max(rect.width(), 1))
        corner = CARD_RADIUS * _WIDTH
        art.fill(rounded(_CARD, corner), "#a09478")
        art.fill(rounded(_CARD, corner - edge, inset=edge), paper)
        colour = suit_colour(card.suit, style.four_colour)
        if card.hidden:
            draw_back(art, style.back, style.plain_back)
        elif card.joker:
            _draw_joker_face(art, card == BIG_JOKER)
        elif style.large_index or rect.width() < _SIMPLE_BELOW_PIXELS:
            _draw_simple_face(art, card, colour, style.large_index)
        else:
            _draw_full_face(art, card, colour)


def _draw_full_face(art: Sketch, card: Card, colour: QColor) -> None:
    if card.rank == ACE:
        _draw_ace(art, card, colour)
    elif card.rank >= JACK:
        draw_court(art, card, colour)
    else:
        _draw_pips(art, card, colour)
    for _ in art.around(2):
        draw_rank(art, card.rank, -36.5, -62, 19, colour)
        draw_sign(art, card.suit, -36.5, -29.5, 16, colour)


def _draw_simple_face(art: Sketch, card: Card, colour: QColor, large: bool) -> None:
    """One index and one big picture, for small cards and for reading from afar."""
    if JACK <= card.rank < ACE:
        draw_bust(art, card, colour)
    else:
        draw_sign(art, card.suit, 11, 29, 58, colour)
    if large:
        # Taller rather than wider, so that it still shows in an overlapped hand.
        with art.at(-36, -61.5):
            art.painter.scale(1, 1.45)
            draw_rank(art, card.rank, 0, 0, 23, colour)
        draw_sign(art, card.suit, -36, -10, 23, colour)
    else:
        with art.at(-36, -61.5):
            art.painter.scale(1, 1.2)
            draw_rank(art, card.rank, 0, 0, 22, colour)
        draw_sign(art, card.suit, -36, -18, 22, colour)


def _draw_pips(art: Sketch, card: Card, colour: QColor) -> None:
    size = 26 if card.rank <= 3 else 19.4  # A lone column has room for larger pips.
    for upside_down in art.around(2):
        for column, row in _PIPS[card.rank]:
            if row < 0 or not upside_down:
                draw_sign(art, card.suit, column * _COLUMN, row * _ROW, size, colour)
    if card.rank == 7:  # The only odd pip that is off centre.
        draw_sign(art, card.suit, 0, -_ROW / 2, size, colour)


def _draw_ace(art: Sketch, card: Card, colour: QColor) -> None:
    for _ in art.around(12):
        art.line("M-7.2 -27 C-8 -33 -2 -32 0 -35 C2 -32 8 -33 7.2 -27", _ORNAMENT, 0.8)
    art.line(oval(0, 0, 28), _ORNAMENT, 0.8)
    draw_sign(art, card.suit, 0, 1.5 if card.suit.red else -1.5, 39, colour)


def _draw_joker_face(art: Sketch, big: bool) -> None:
    draw_joker(art, big)
    with art.at(-37, -62):
        art.line(_JOKER_WORD, VERMILION if big else INK, 2.7)
    if big:  # Colour alone must not be what tells the two apart.
        draw_sign(art, BIG_JOKER.suit, -37, 14, 17, VERMILION)
