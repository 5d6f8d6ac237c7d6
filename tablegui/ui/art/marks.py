"""Suit signs and rank figures, drawn so that cards look the same whatever fonts are installed."""

from PySide6.QtGui import QColor, QPainterPath, QTransform

from tablegui.core.pieces import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, TEN, Suit
from tablegui.ui.art.palette import INK, VERMILION
from tablegui.ui.art.sketch import Paint, Sketch, outline

_SIGN_GRID = 100
_SIGNS = {
    SPADES: "M50 0 C62 20 95 36 95 60 C95 82 66 88 54 70 Q55 90 68 100 L32 100 Q45 90 46 70"
    "C34 88 5 82 5 60 C5 36 38 20 50 0 Z",
    HEARTS: "M50 99 C38 76 2 56 2 29 C2 -2 42 -5 50 24 C58 -5 98 -2 98 29 C98 56 62 76 50 99 Z",
    DIAMONDS: "M50 0 Q68 28 91 50 Q68 72 50 100 Q32 72 9 50 Q32 28 50 0 Z",
    CLUBS: "M50 1 C72 1 79 26 61 43 C78 30 99 40 99 60 C99 84 66 90 54 66 Q55 90 68 100 L32 100"
    "Q45 90 46 66 C34 90 1 84 1 60 C1 40 22 30 39 43 C21 26 28 1 50 1 Z",
    Suit.NONE: "M50 3 L63 35 98 38 71 61 80 96 50 77 20 96 29 61 2 38 37 35 Z",
}
# A green with blue in it stays apart from red for those who confuse the two, and a deep blue stays
# apart from that green for those who confuse blue and green.
_FOUR_COLOURS = {HEARTS: QColor("#d01c00"), CLUBS: QColor("#1c7668"), DIAMONDS: QColor("#1a1fb5")}

# Pen strokes on a grid 14 wide and 20 high.
_FIGURE_WIDTH, _FIGURE_HEIGHT = 14, 20
_FIGURES = {
    2: "M1 5 C1 -1.6 13 -1.8 13 5.2 C13 10.5 2 13 1 20 L13.4 20",
    3: "M1.5 0 L12.5 0 6 7.8 C16 7 15.4 20.2 6.6 20.2 Q2.2 20.2 0.7 16.8",
    4: "M10.4 20 L10.4 0 0 14.2 14 14.2",
    5: "M12.2 0 L2.6 0 1.7 9 C7 5.4 13.2 7.6 13.2 13.4 C13.2 21.6 3 21.8 0.8 17",
    6: "M11.2 0.6 C4 -1.8 0.8 4.4 0.8 12.6 C0.8 22.6 13.2 22.4 13.2 13.8 C13.2 6 2.6 6 0.9 12.6",
    7: "M0.8 0 L13.2 0 Q6.2 9.5 5.2 20",
    8: "M7 9.2 C-0.4 8.4 0 -0.2 7 -0.2 C14 -0.2 14.4 8.4 7 9.2 C-1.6 10 -1.2 20.2 7 20.2"
    "C15.2 20.2 15.6 10 7 9.2",
    9: "M2.8 19.4 C10 21.8 13.2 15.6 13.2 7.4 C13.2 -2.6 0.8 -2.4 0.8 6.2 C0.8 14 11.4 14 13.1 7.4",
    TEN: "M-0.7 0 L-0.7 20 M10.4 0 C6.6 0 5.8 4 5.8 10 C5.8 16 6.6 20 10.4 20"
    "C14.2 20 15 16 15 10 C15 4 14.2 0 10.4 0",
    JACK: "M6.5 0 L11.8 0 11.8 14 C11.8 22.2 1.4 22.2 1.4 15",
    QUEEN: "M7 -0.2 C2 -0.2 0.4 4 0.4 9.6 C0.4 15.2 2 19.4 7 19.4 C12 19.4 13.6 15.2 13.6 9.6"
    "C13.6 4 12 -0.2 7 -0.2 M7.6 14 L14 21.4",
    KING: "M1.4 0 L1.4 20 M12.8 0 L1.6 12.6 M5.8 8.4 L13.4 20",
    ACE: "M0.2 20 L7 0 13.8 20 M2.6 14.4 L11.4 14.4",
}
_FIGURE_WEIGHT = 3.9


def suit_path(suit: Suit) -> QPainterPath:
    """The suit's sign in a unit square. A joker's is a star."""
    return QTransform.fromScale(1 / _SIGN_GRID, 1 / _SIGN_GRID).map(outline(_SIGNS[suit]))


def suit_colour(suit: Suit, four_colour: bool = False) -> QColor:
    if four_colour and suit in _FOUR_COLOURS:
        return QColor(_FOUR_COLOURS[suit])
    return QColor(VERMILION if suit.red else INK)


def draw_sign(art: Sketch, suit: Suit, x: float, y: float, size: float, paint: Paint) -> None:
    with art.at(x - size / 2, y - size / 2, size / _SIGN_GRID):
        art.fill(_SIGNS[suit], paint)


def draw_rank(art: Sketch, rank: int, x: float, top: float, height: float, paint: Paint) -> None:
    scale = height / _FIGURE_HEIGHT
    with art.at(x - scale * _FIGURE_WIDTH / 2, top, scale):
        art.line(_FIGURES[rank], paint, _FIGURE_WEIGHT)
