"""What the journey's cloths are printed with, each in one ink on a grid of 100 by 100."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from tablegui.core.pieces import SUITS
from tablegui.ui.art.marks import draw_sign
from tablegui.ui.art.sketch import Paint, Sketch, oval, rounded

_LINE = 4


def _lantern(art: Sketch, ink: Paint) -> None:
    for width in (32, 20, 7):
        art.line(oval(0, -6, width, 25), ink, _LINE)
    for top in (-38, 19):
        art.fill(rounded(QRectF(-13, top, 26, 7), 2), ink)
    art.line("M0 -47 L0 -38 M0 26 L0 47 M-6 33 L-8 45 M6 33 L8 45", ink, 3)


def _turtle(art: Sketch, ink: Paint) -> None:
    art.line(oval(0, 3, 24, 29), ink, _LINE)
    art.line("M0 -11 L11 -4 11 10 0 17 -11 10 -11 -4 Z M0 -11 L0 -26 M0 17 L0 32", ink, 3)
    art.fill(oval(0, -37, 8, 10), ink)
    for _ in art.both_sides():
        art.line("M11 -4 L21 -10 M11 10 L21 16", ink, 3)
        art.fill("M18 -20 Q38 -32 47 -6 Q36 -14 24 -10 Z M20 22 Q34 26 31 42 Q20 38 14 29 Z", ink)


def _peaks(art: Sketch, ink: Paint) -> None:
    art.line("M-46 22 L-12 -32 20 22 M8 0 L22 -18 46 22", ink, _LINE)
    art.fill("M-12 -32 L1 -10 -7 -14 -12 -6 -18 -14 -26 -10 Z", ink)
    art.line("M-32 35 Q-22 29 -11 35 Q0 41 11 35 Q22 29 32 35", ink, 3)
    art.fill(oval(32, -34, 6), ink)


def _rice(art: Sketch, ink: Paint) -> None:
    art.line("M-16 46 C-18 0 -10 -34 26 -36", ink, 3)
    art.fill("M-16 44 Q-22 12 -42 0 Q-30 24 -16 44 Z M-15 46 Q0 20 24 16 Q2 30 -15 46 Z", ink)
    for x, y, turn in ((-14, 2, 10), (-10, -13, 25), (-2, -25, 48), (10, -33, 72), (23, -36, 90)):
        with art.at(x, y, turn=turn):
            for _ in art.both_sides():
                art.fill("M1 0 Q3 -12 13 -14 Q13 -3 1 0 Z", ink)


def _shell(art: Sketch, ink: Paint) -> None:
    rim = "Q-46 -18 -30 -21 Q-27 -37 -11 -33 Q0 -44 11 -33 Q27 -37 30 -21 Q46 -18 39 0"
    art.line(f"M0 30 L-39 0 {rim} Z", ink, _LINE)
    for _ in art.both_sides():
        art.line("M0 30 L30 -21 M0 30 L11 -33", ink, 3)
    art.fill("M-12 22 L-17 38 17 38 12 22 0 30 Z", ink)


def _anchor(art: Sketch, ink: Paint) -> None:
    art.line(oval(0, -35, 8), ink, _LINE)
    art.line("M0 -26 L0 40 M-17 -15 L17 -15 M-32 14 Q-26 36 0 40 Q26 36 32 14", ink, 6)
    for _ in art.both_sides():
        art.fill("M35 2 L42 22 22 17 Z", ink)


def _brick(art: Sketch, ink: Paint) -> None:
    """A pierced brick, as in a courtyard's wall."""
    art.line(rounded(QRectF(-36, -36, 72, 72), 4), ink, _LINE)
    for _ in art.around(4):
        art.line("M0 -36 Q0 0 36 0 Q36 -36 0 -36", ink, 3)
        art.fill(oval(20, -20, 4), ink)


def _tea(art: Sketch, ink: Paint) -> None:
    """Two leaves and a bud."""
    art.line("M0 46 L0 -8", ink, _LINE)
    art.fill("M0 -4 Q-13 -24 0 -46 Q13 -24 0 -4 Z", ink)
    for _ in art.both_sides():
        art.line("M0 26 Q8 -12 43 -16 Q42 22 0 26 Z M0 26 L28 -2", ink, 3.4)


def _moon(art: Sketch, ink: Paint) -> None:
    art.fill(oval(0, -12, 30).subtracted(oval(13, -20, 26)), ink)
    art.line("M-34 28 L-8 28 M4 28 L34 28 M-20 39 L20 39", ink, _LINE)
    art.fill("M22 -32 Q23 -23 32 -22 Q23 -21 22 -12 Q21 -21 12 -22 Q21 -23 22 -32 Z", ink)


def _cloud(art: Sketch, ink: Paint) -> None:
    art.line("M-18 -12 C-18 -38 18 -38 18 -12 M-14 18 Q0 24 4 36 Q10 24 14 18", ink, _LINE)
    art.line("M-6 -12 Q0 -20 6 -12", ink, 3)
    for _ in art.both_sides():
        art.line("M18 -12 C46 -20 54 20 24 20 C8 20 8 0 22 0 Q31 1 27 9", ink, _LINE)


def _suits(art: Sketch, ink: Paint) -> None:
    for suit, (x, y) in zip(SUITS, ((-27, 0), (0, 27), (0, -27), (27, 0)), strict=True):
        draw_sign(art, suit, x, y, 32, ink)


def draw_plum(art: Sketch, ink: Paint) -> None:
    for _ in art.around(5):
        art.line("M-13 -18 C-30 -48 30 -48 13 -18", ink, _LINE)
        art.line("M0 -7 L0 -20", ink, 2.4)
        art.fill(oval(0, -23, 3.2), ink)
    art.fill(oval(0, 0, 5), ink)


MOTIFS: dict[str, Callable[[Sketch, Paint], None]] = {
    "lanterns": _lantern,
    "turtles": _turtle,
    "peaks": _peaks,
    "rice": _rice,
    "shells": _shell,
    "anchors": _anchor,
    "brick": _brick,
    "tea": _tea,
    "moons": _moon,
    "clouds": _cloud,
    "suits": _suits,
    "plum": draw_plum,
}
