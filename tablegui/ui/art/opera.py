"""Figures from the opera stage, from the chest up.

Each is drawn about the middle of its face, and reaches 30 units up, 33 to each side and 50 down.
"""

from typing import NamedTuple

from tablegui.core.pieces import Suit
from tablegui.ui.art.marks import draw_sign
from tablegui.ui.art.sketch import Paint, Shape, Sketch, downward, oval

LINE = "#2a1f24"
BRASS = "#e3b548"
_PEARL = "#fffaf0"
_POWDER = "#fdeedd"
_ROUGE = "#cf2b2b"
_FACE = "M-10.5 -10 L10.5 -10 C12 5 7 13.5 0 14.5 C-7 13.5 -12 5 -10.5 -10 Z"
_ROBE = "M-7 13 L7 13 Q12 18 22 20 Q32 23 33 50 L-33 50 Q-32 23 -22 20 Q-12 18 -7 13 Z"


class Costume(NamedTuple):
    robe: str
    trim: str
    backdrop: str
    face_paint: str
    beard: str


def _inked(art: Sketch, shape: Shape, paint: Paint) -> None:
    art.edged(shape, paint, LINE, 0.55)


def _draw_robe(art: Sketch, costume: Costume) -> None:
    _inked(art, _ROBE, costume.robe)
    for _ in art.both_sides():
        art.line("M23 50 Q22 36 25 27 M28 50 Q28 40 28.6 34", BRASS, 0.7)


def _draw_crossed_collar(art: Sketch, costume: Costume) -> None:
    _inked(art, "M-7 12 L7 12 0 24 Z", _PEARL)
    _inked(art, "M-6.5 12.5 L3 22 -1 26 -11 16 Z", costume.trim)
    _inked(art, "M6.5 12.5 L11 16 -19 50 -25 48 Z", costume.trim)


def _draw_eyes(art: Sketch, brow_weight: float) -> None:
    """Eyes and brows pulled up at the corners, over a wash of rouge."""
    for _ in art.both_sides():
        wash = downward(-6, 9, "#c0ea5468", "#70f0707c", "#00f0707c")
        art.fill("M1.6 -3 L10.4 -7 Q11 4 7 10 Q2 7 1.6 -3 Z", wash)
        art.edged("M2.6 0.6 Q5 -2.6 9 -1.8 Q6.6 1.8 2.6 0.6 Z", "white", LINE, 0.65)
        art.fill(oval(5.4, -0.5, 1.2), LINE)
        art.line("M2.4 -3.4 Q5.4 -5.8 9.2 -5.8", LINE, brow_weight)
    art.line("M-1.2 5.6 Q0 6.5 1.2 5.6", "#b9705e", 0.6)


def draw_general(art: Sketch, costume: Costume, suit: Suit) -> None:
    """The king: a painted face (淨) with a long beard, and pennants at his back."""
    for _ in art.both_sides():
        _inked(art, "M22 -19 L32 -1 17 1 Z", costume.trim)
        _inked(art, "M31 1 L32 18 20 17 Z", costume.robe)
        art.line("M13 20 L22.5 -21 M17 21 L31.4 0", LINE, 0.8)
    _draw_robe(art, costume)
    for _ in art.both_sides():
        _inked(art, "M10 16 Q28 15 33 29 Q29 33 25 31 Q21 35 17 32 L10 33 Z", BRASS)
        draw_sign(art, suit, 21, 25, 9, costume.robe)
        _inked(art, "M10 -12 L16 -11 Q18 2 13.5 12 L10 10 Z", BRASS)
    _inked(art, _FACE, costume.face_paint)
    for _ in art.both_sides():
        art.fill("M1 -1 Q2 -9 10.4 -9 L10.6 2 Q6 5.4 1 -1 Z", _PEARL)
        art.fill("M1.6 -3 Q4 -7.6 10.4 -7.8 L10 -5.4 Q5 -5.6 1.6 -3 Z", LINE)
        art.fill("M1.6 0 Q5 -4 10.4 -3.4 Q8.6 3.4 1.6 0 Z", LINE)
        art.fill("M3.4 -0.2 Q5.6 -2.4 8.4 -2 Q6.8 1 3.4 -0.2 Z", "white")
        art.fill(oval(5.7, -0.9, 1.05), LINE)
    art.line("M-2.4 4.4 Q0 6.2 2.4 4.4", LINE, 0.7)
    beard = "M0 7 Q6 5.4 11.4 3.6 C15 18 9 30 0 37 C-9 30 -15 18 -11.4 3.6 Q-6 5.4 0 7 Z"
    _inked(art, beard, costume.beard)
    for _ in art.both_sides():
        art.line("M2 14 Q3 24 1 32 M5 11 Q8 20 4.6 28 M8.6 8 Q11 15 8.6 22", "#8d8488", 0.45)
    art.fill("M-3.2 10 Q0 8.4 3.2 10 Q0 12.4 -3.2 10 Z", _ROUGE)
    _inked(art, "M-11 -12 C-13 -30 13 -30 11 -12 Z", costume.robe)
    crown = "M-13 -8 L-17 -21 -9 -16.5 -7 -22 -3.6 -18 0 -25 3.6 -18 7 -22 9 -16.5 17 -21 13 -8"
    _inked(art, crown + "Q0 -12 -13 -8 Z", BRASS)
    art.line("M-13 -11.4 Q0 -15 13 -11.4", costume.robe, 1.2)
    for x, y in ((-16.5, -22), (0, -26), (16.5, -22)):
        _inked(art, oval(x, y, 2.7), _ROUGE)
    _inked(art, oval(0, -14, 2.3), _PEARL)


def draw_lady(art: Sketch, costume: Costume, suit: Suit) -> None:
    """The queen: a 旦 in a phoenix crown and a cloud collar, with a round fan."""
    art.fill("M-13 -10 L13 -10 15 22 -15 22 Z", LINE)
    _inked(art, _ROBE, costume.trim)
    cloud = (
        "M-7 13 L7 13 Q12 18 23 20 Q25 28 17 27 Q17 35 8 31 Q5 36 0 37 Q-5 36 -8 31"
        "Q-17 35 -17 27 Q-25 28 -23 20 Q-12 18 -7 13 Z"
    )
    _inked(art, cloud, costume.robe)
    art.line("M-15 21 Q0 36 15 21", BRASS, 1)
    _inked(art, "M-5 11 L5 11 5.4 18 0 22 -5.4 18 Z", _PEARL)
    for step in range(-3, 4):
        with art.at(0, -6, turn=step * 27):
            _inked(art, "M0 -8 C-9 -15 -4 -19 0 -22 C4 -19 9 -15 0 -8 Z", costume.robe)
            art.fill(oval(0, -16.4, 1.7, 2.4), BRASS)
            _inked(art, oval(0, -22, 1.7), _PEARL)
    _inked(art, oval(0, -6, 13.6, 12.6), BRASS)
    art.fill(oval(0, -4, 12.6, 11), LINE)
    _inked(art, "M0 -11 C13 -11 12.6 9 0 14 C-12.6 9 -13 -11 0 -11 Z", _POWDER)
    _draw_eyes(art, 0.6)
    for x, y in ((-8, -8.6), (-4.2, -10.4), (0, -11), (4.2, -10.4), (8, -8.6)):
        art.fill(oval(x, y, 2.4), LINE)
        art.fill(oval(x, y - 1, 1), _PEARL)
    art.fill("M-2.5 9 Q-1 7.2 0 8.2 Q1 7.2 2.5 9 Q0 12.4 -2.5 9 Z", _ROUGE)
    for _ in art.both_sides():
        art.line("M19 -4 L19 8", LINE, 0.5)
        _inked(art, "M19 6 L21.2 16 16.8 16 Z", _ROUGE)
        _inked(art, oval(19, 1, 1.4), _PEARL)
        _inked(art, oval(19, 5.4, 1.7), BRASS)
        _inked(art, oval(12.6, -3, 2.6), "#f4909f")
    art.line("M19 34 L16 50", LINE, 1.2)
    _inked(art, oval(20, 29, 9.4), BRASS)
    art.fill(oval(20, 29, 8), _PEARL)
    draw_sign(art, suit, 20, 29, 10, costume.robe)


def draw_youth(art: Sketch, costume: Costume, suit: Suit) -> None:
    """The jack: a beardless warrior (武生) with pheasant plumes and a sword."""
    for _ in art.both_sides():
        _inked(art, "M4 -18 C13 -37 34 -30 27 2 C29 -26 15 -29 7 -16 Z", "#c98a3a")
        bars = "M12 -26 L13 -23.6 M18 -27.6 L18 -24.6 M23 -25 L21.8 -22.8 M26.8 -19.6 L25 -18.6"
        art.line(bars, LINE, 0.8)
    with art.at(-19, 17, turn=-24):
        _inked(art, "M-1.4 8 L-1.4 -14 1.4 -14 1.4 8 Z", costume.robe)
        _inked(art, "M-5 -4 L5 -4 3 -1 -3 -1 Z", BRASS)
        _inked(art, oval(0, -15, 2.2), BRASS)
    _draw_robe(art, costume)
    _draw_crossed_collar(art, costume)
    _inked(art, oval(17, 30, 7.4), _PEARL)
    draw_sign(art, suit, 17, 30, 9.4, costume.robe)
    art.fill("M-12 -10 L12 -10 12 6 -12 6 Z", LINE)
    _inked(art, _FACE, "#fbdfc2")
    _draw_eyes(art, 1.2)
    art.fill("M-1.5 -9 L1.5 -9 0 -4 Z", _ROUGE)
    art.fill("M-3 9 Q0 8 3 9 Q0 11.4 -3 9 Z", _ROUGE)
    _inked(art, "M-12 -9 C-14 -27 14 -27 12 -9 Z", costume.robe)
    _inked(art, "M-12.6 -7 L-12.6 -11.4 Q0 -16 12.6 -11.4 L12.6 -7 Q0 -11 -12.6 -7 Z", costume.trim)
    _inked(art, "M0 -21 L4 -15 0 -10 -4 -15 Z", BRASS)
    _inked(art, oval(0, -24, 3), _ROUGE)


def draw_clown(art: Sketch, costume: Costume) -> None:
    """The little joker: a 丑, with a white patch on his nose and a magistrate's winged hat."""
    _draw_robe(art, costume)
    _draw_crossed_collar(art, costume)
    _inked(art, oval(0, 1, 12.4, 13.4), costume.face_paint)
    art.fill("M-7.6 -4.6 L7.6 -4.6 Q9 3 4 6 L-4 6 Q-9 3 -7.6 -4.6 Z", "white")
    _inked(art, "M-5 8.4 L5 8.4 Q0 15 -5 8.4 Z", "white")
    for _ in art.both_sides():
        art.line("M2.4 0.4 Q4.4 -2.6 6.4 0.4 M2.4 -5.4 Q6 -7 8.6 -3.4", LINE, 0.9)
        art.line("M1 6.4 Q6 7.6 9 4.6", LINE, 1.1)
        art.line("M9 -14 L17 -16", LINE, 1.2)
        _inked(art, oval(19.4, -16.6, 4.8), costume.robe)
        art.fill("M17.8 -18.2 L21 -18.2 21 -15 17.8 -15 Z", _PEARL)
    art.fill(oval(0, 3.2, 1.7), LINE)
    _inked(art, "M-8 -14 C-10 -32 10 -32 8 -14 Z", costume.robe)
    _inked(art, "M-12.4 -6 C-14 -23 14 -23 12.4 -6 Q0 -11 -12.4 -6 Z", LINE)
    art.fill(oval(0, -13, 2.2), _PEARL)


def draw_monkey_king(art: Sketch, costume: Costume) -> None:
    """The big joker: 孫悟空, with his golden band and staff."""
    with art.at(19, 10, turn=7):
        _inked(art, "M-1.7 40 L-1.7 -40 1.7 -40 1.7 40 Z", _ROUGE)
        _inked(art, "M-2.2 -28 L-2.2 -40 2.2 -40 2.2 -28 Z", BRASS)
    _draw_robe(art, costume)
    _inked(art, "M-9 12 L9 12 14 19 3 25 9 37 0 29 -9 37 -3 25 -14 19 Z", costume.trim)
    _inked(art, oval(0, 24.6, 2.8), costume.trim)
    for _ in art.both_sides():
        _inked(art, oval(14, 1, 4, 4.8), "#f1b48c")
    fur = "M0 15 C-19 14 -17 -14 -6 -18 L-5 -23 -1 -20 3 -26 6 -18 C17 -14 19 14 0 15 Z"
    _inked(art, fur, costume.beard)
    _inked(art, oval(0, 2, 11.8, 12.8), _PEARL)
    art.fill("M0 -5 C5 -12 15 -5 8 3 Q5 6 0 8 Q-5 6 -8 3 C-15 -5 -5 -12 0 -5 Z", costume.face_paint)
    art.line("M-5.6 8.6 Q0 13.4 5.6 8.6", LINE, 0.9)
    for _ in art.both_sides():
        _inked(art, oval(5, -1.6, 3.2, 2.8), BRASS)
        art.fill(oval(4.8, -1.6, 1.5), LINE)
        art.fill(oval(1.1, 5, 0.6), LINE)
        band = "M12.6 -8 Q8 -11.6 3 -11 C-0.4 -11 0.6 -16.6 4.4 -14.8"
        art.line(band, LINE, 2.7)
        art.line(band, BRASS, 1.7)
