"""A cartoonist's signs, which tell a feeling from across the table."""

from collections.abc import Callable

from tablegui.ui.art.portraits.ink import INK, WHITE, inked
from tablegui.ui.art.sketch import Sketch, oval

Sign = Callable[[Sketch], None]

_WATER = "#9fdcff"
_WATER_EDGE = "#2b74b5"
_DROP = "M0 -8 C2 -3 5.4 0 5.4 3.4 C5.4 10 -5.4 10 -5.4 3.4 C-5.4 0 -2 -3 0 -8 Z"
_STAR = "M0 -10 Q1.4 -1.4 8 0 Q1.4 1.4 0 10 Q-1.4 1.4 -8 0 Q-1.4 -1.4 0 -10 Z"
_RED = "#e0211b"
_YELLOW = "#ffe14d"


def _drop(art: Sketch, x: float, y: float, scale: float, turn: float) -> None:
    with art.at(x, y, scale, turn):
        art.edged(_DROP, _WATER, _WATER_EDGE, 1 / scale)
        art.line("M-2.6 2.4 Q-2.8 5 -0.8 5.8", "white", 1.3)


def sweat(art: Sketch) -> None:
    _drop(art, 29, -18, 1.2, -10)


def mirth(art: Sketch) -> None:
    for _ in art.both_sides():
        for colour, width in ((INK, 4.6), (_YELLOW, 2.8)):
            art.line("M31 -23 L35 -29 M36 -17 L42 -20 M38 -9 L44 -9", colour, width)


def tear(art: Sketch) -> None:
    _drop(art, -18, 15, 0.62, 6)


def floods_of_tears(art: Sketch) -> None:
    for _ in art.both_sides():
        stream = "M12 6 Q16 7 20 5 Q25 18 23 31 Q19 36 15 32 Q17 18 12 6 Z"
        art.edged(stream, _WATER, _WATER_EDGE, 0.8)
        art.line("M18 12 Q20 18 19.6 24", "white", 1.2)


def anger(art: Sketch) -> None:
    with art.at(26, -26, turn=15):
        for colour, width in ((WHITE, 5.6), (_RED, 2.9)):
            for _ in art.around(4):
                art.line("M2.8 -8.4 Q2.8 -2.8 8.4 -2.8", colour, width)


def steam(art: Sketch) -> None:
    puff = "M0 0 L3 -5 C-1 -10 5 -14 7 -11 C11 -15 16 -9 12 -6 C15 -1 8 2 6 -2 Z"
    for _ in art.both_sides():
        with art.at(33, 3):
            art.edged(puff, WHITE, INK, 0.9)


def sparkle(art: Sketch) -> None:
    with art.at(34, -19):
        art.edged(_STAR, _YELLOW, INK, 0.9)
    with art.at(41, -5, 0.45):
        art.edged(_STAR, WHITE, INK, 1.6)


def exclamation(art: Sketch) -> None:
    with art.at(35, -19, turn=16):
        for shape in ("M-3.6 -10 L3.6 -10 1.6 4 -1.6 4 Z", oval(0, 9, 2.5)):
            art.line(shape, WHITE, 3.2)
            art.fill(shape, _RED)


def thought(art: Sketch) -> None:
    inked(art, oval(35, -8, 2), WHITE)
    inked(art, oval(28, -24, 12, 9), WHITE)
    for x in (22, 28, 34):
        art.fill(oval(x, -24, 1.8), INK)


def question(art: Sketch) -> None:
    with art.at(33, -21, turn=14):
        mark = "M-4.6 -4.6 C-4.6 -11.6 5.6 -11 5 -4.6 C4.6 -1 0 -1 0 3 M0 9 L0 9.2"
        art.line(mark, INK, 5.6)
        art.line(mark, _YELLOW, 3.3)


def humming(art: Sketch) -> None:
    with art.at(35, -17, turn=12):
        note = "M-1 -10 Q6 -9 6.4 -2 Q4 -5 1.4 -5 L1.4 5 C1.4 11 -7 11 -7 6.4 Q-6 2 -1 3 Z"
        art.edged(note, _YELLOW, INK, 1)


def heart(art: Sketch) -> None:
    with art.at(35, -18, turn=16):
        shape = "M0 -3 C3 -10 12 -4 5.6 3 L0 8 -5.6 3 C-12 -4 -3 -10 0 -3 Z"
        art.edged(shape, "#f4506c", WHITE, 1.3)
