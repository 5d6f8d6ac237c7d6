"""The family at the table, each on a grid of 100 by 100 about the centre of a circle."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.company.expressions import Expression
from tablegui.ui.art.palette import GOLD, IVORY, VERMILION
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded, sketch

_DARK = "#2a2127"
_SILVER = "#e4e2e0"
_LIPS = "#a53a34"
_FACE = "M-23 -8 C-23 -38 23 -38 23 -8 C24 12 14 23 0 23 C-14 23 -24 12 -23 -8 Z"
_SHOULDERS = "M-36 34.6 Q-26 27 -9 25 L9 25 Q26 27 36 34.6 C16.5 55.1 -16.5 55.1 -36 34.6 Z"


def _open_eyes(art: Sketch) -> None:
    for _ in art.both_sides():
        art.fill(oval(9.5, -1, 2.6, 3.2), _DARK)
        art.line("M6 -8 Q10 -10 14 -7.6", _DARK, 1.4)
    for x in (-8.7, 10.3):
        art.fill(oval(x, -2.2, 0.9), "white")


def _smiling_eyes(art: Sketch) -> None:
    for _ in art.both_sides():
        art.line("M6 0 Q10 -4.6 14 0", _DARK, 2)


def _smile(art: Sketch) -> None:
    art.line("M-6 11.5 Q0 17 6 11.5", _LIPS, 2)


def _laugh(art: Sketch) -> None:
    art.fill("M-8 10.5 L8 10.5 C7 21 -7 21 -8 10.5 Z", _LIPS)
    art.fill("M-6.4 11.2 L6.4 11.2 5.4 13.8 -5.4 13.8 Z", "white")


def _player(art: Sketch) -> None:
    art.fill("M-24 3 C-36 -46 36 -48 24 3 Q22 -9 15 -18 Q2 -9 -18 -12 Q-22 -6 -24 3 Z", "#43302a")
    art.line("M-11 27 Q0 38 11 27", IVORY, 3)
    _open_eyes(art)
    _smile(art)


def _grandma(art: Sketch) -> None:
    art.line("M-16 -35 L16 -41", GOLD, 2.2)
    art.edged(oval(0, -37, 11, 9), "#cfcdd0", "#a5a2a8", 1)
    for _ in art.both_sides():
        art.fill("M-0.3 -34 C22 -35 30 -16 24 0 Q19 -15 -0.3 -22 Z", _SILVER)
        art.line("M3 -28 Q16 -26 22 -14", "#b5b2b8", 1)
        art.line(oval(10.5, -1, 8), "#96562c", 1.5)
        art.fill(oval(24.5, 8, 2.7), "#2f9c72")
        art.line("M0 36 Q10 34 11 26", GOLD, 2)
    art.line("M-2.5 -2 L2.5 -2", "#96562c", 1.5)
    art.line("M-5 42 L5 42", GOLD, 2.4)
    _smiling_eyes(art)
    _smile(art)


def _uncle(art: Sketch) -> None:
    _open_eyes(art)
    _laugh(art)
    for _ in art.both_sides():
        art.fill("M23 -18 L24 -2 20 -5 18 -18 Z", "#4c484c")
        art.fill("M0 6 Q9 4 12 12 Q5 11.6 0 10 Z", "#4c484c")
        art.fill("M0 35 L10 24 17 28 10 39 Z", "#c9d6df")
    # A farmer's bamboo hat (斗笠).
    hat = "M0 -46 Q12 -32 39 -20 Q0 -7 -39 -20 Q-12 -32 0 -46 Z"
    art.edged(hat, downward(-46, -12, "#f4dc9b", "#d6ac58"), "#96702d", 1.2)
    art.line("M-11 -35 Q0 -31 11 -35 M-24 -26.5 Q0 -19 24 -26.5", "#96702d", 1.1)


def _young_woman(art: Sketch) -> None:
    art.fill("M-25 2 C-32 -46 32 -46 25 2 Q20 -8 19 -13 Q0 -10 -19 -13 Q-20 -8 -25 2 Z", _DARK)
    for _ in art.both_sides():
        art.fill("M22 -14 Q25 12 16 26 Q20 36 30 30 C34 16 31 -14 22 -24 Z", _DARK)
        art.line("M11 -3 L14.4 -4", _DARK, 1.3)
        art.fill("M0 32 L9 25 Q18 28 13 35 Q6 40 0 32 Z", IVORY)
    with art.at(19, -22):
        for _ in art.around(5):
            art.fill(oval(0, -4.2, 3.3), "#ff9fb0")
        art.fill(oval(0, 0, 2.2), GOLD)
    _open_eyes(art)
    _smile(art)


def _young_man(art: Sketch) -> None:
    art.fill(
        "M-23 -2 Q-30 -22 -20 -31 L-23 -37 -11 -36 -8 -43 2 -38 11 -43 14 -36 25 -36 22 -29"
        "Q29 -20 23 -2 L19 -17 Q0 -23 -19 -17 Z",
        _DARK,
    )
    _open_eyes(art)
    for _ in art.both_sides():
        art.line(rounded(QRectF(2.5, -7, 16, 12.5), 3.5), _DARK, 2)
        art.line("M0 35 Q14 33 17 26", "#f3b46c", 5)
        art.line("M6 37 L6 45", IVORY, 1.5)
    art.line("M-2.5 -3 L2.5 -3", _DARK, 2)
    _laugh(art)


def _grandpa(art: Sketch) -> None:
    art.line("M-9 -20 Q0 -23 9 -20 M-6 -16 Q0 -18 6 -16", "#c79468", 1.2)
    art.fill("M-8 18 Q0 21 8 18 Q9 32 0 42 Q-9 32 -8 18 Z", "white")
    _smile(art)
    for _ in art.both_sides():
        art.fill("M18 -23 C30 -22 30 -8 24 -2 Q19 -10 18 -23 Z", "white")
        art.fill("M4 -9 Q14 -16 20 -4 Q12 -8 4 -6 Z", "white")
        art.fill("M0 7 Q12 4 16 18 Q8 12 0 10.5 Z", "white")
    _smiling_eyes(art)


def _auntie(art: Sketch) -> None:
    for curl in range(-4, 5):
        with art.at(0, -7, turn=curl * 25):
            art.fill(oval(0, -24 - (abs(curl) > 2) * 3, 9.5), "#6d3526")
            art.line("M-4 -26 Q0 -32 4 -26", "#9a563b", 1.3)
    for _ in art.both_sides():
        art.line(oval(24.5, 13, 3.6), GOLD, 1.8)
        for x, y in ((2.6, 36), (7.5, 34), (11, 30)):
            art.fill(oval(x, y, 2.4), IVORY)
    _open_eyes(art)
    _laugh(art)
    art.line("M-8 10.5 L8 10.5 C7 21 -7 21 -8 10.5 Z", VERMILION, 1.5)


def _boy(art: Sketch) -> None:
    art.fill("M-24 -3 L-23 -18 23 -18 24 -3 18 -12 8 -10 2 -13 -6 -10 -18 -12 Z", _DARK)
    # A schoolchild's yellow cap.
    art.fill("M-25 -17 C-27 -46 27 -46 25 -17 Z", "#f8c62f")
    art.fill("M-26 -16 Q4 -29 36 -17 Q32 -12 22 -14 Q0 -19 -26 -16 Z", "#db9712")
    art.fill(oval(0, -29, 3.6), VERMILION)
    art.line("M-11 27 Q0 37 11 27", GOLD, 3)
    _open_eyes(art)
    _laugh(art)
    art.fill("M0.4 11 L3.4 11 3.4 14.2 0.4 14.2 Z", _LIPS)


class _Sitter(NamedTuple):
    draw_features: Callable[[Sketch], None]
    backdrop: str
    clothes: str
    skin: str


PORTRAITS = {
    "player": _Sitter(_player, "#e6c878", "#1f7358", "#f8d3ae"),
    "grandma": _Sitter(_grandma, "#c97f8a", "#6d2a52", "#f5d0ae"),
    "uncle": _Sitter(_uncle, "#6f9f6a", "#f1efe6", "#e2ac7c"),
    "mei": _Sitter(_young_woman, "#9ed2cd", "#dd5f7a", "#fcdcc0"),
    "ming": _Sitter(_young_man, "#86aede", "#dd8430", "#f3c9a0"),
    "grandpa": _Sitter(_grandpa, "#b0794f", "#2c3f66", "#edbf94"),
    "auntie": _Sitter(_auntie, "#c4abdf", "#b92f3c", "#f8d3b2"),
    "teacher": _Sitter(_grandma, "#8f9fb8", "#3d5a4a", "#f5d0ae"),
    "bao": _Sitter(_boy, "#5cb0d0", "#d23a2c", "#fbd6b0"),
}


def paint_portrait(
    painter: QPainter,
    rect: QRectF,
    portrait: str,
    expression: Expression = Expression.CALM,
    gaze: int = 0,
    blinking: bool = False,
) -> None:
    """`gaze` is -1 to the left, 0 ahead or 1 to the right."""
    sitter = PORTRAITS[portrait]
    backdrop, skin = QColor(sitter.backdrop), QColor(sitter.skin)
    with sketch(painter, rect, 100, 100) as art:
        art.fill(oval(0, 0, 50), downward(-50, 50, backdrop.lighter(112), backdrop.darker(108)))
        art.fill(_SHOULDERS, sitter.clothes)
        art.fill("M-8 18 L8 18 9 27 Q0 38 -9 27 Z", skin.darker(112))
        for _ in art.both_sides():
            art.fill(oval(23.5, 1, 4.2, 5.5), skin.darker(106))
        art.fill(_FACE, skin)
        for _ in art.both_sides():
            art.fill(oval(15, 8, 4.6, 3.2), "#48ee6a5c")
        art.line("M-2 5.4 Q0 7 2 5.4", skin.darker(135), 1.4)
        sitter.draw_features(art)
