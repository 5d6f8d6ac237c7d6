"""The card backs that the journey gives. Each looks the same upside down."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QRectF

from tablegui.ui.art.festive import glow
from tablegui.ui.art.island.motifs import draw_plum
from tablegui.ui.art.island.props import draw_lantern, draw_star
from tablegui.ui.art.palette import GOLD, IVORY
from tablegui.ui.art.sketch import Sketch, oval, rounded

_PINKS = ("#f08aa6", "#fbc4d0", "#f8f1df")


def _market(art: Sketch) -> None:
    for _ in art.around(2):
        art.line("M-40 -57 Q0 -45 40 -57 M-40 -31 Q0 -19 40 -31", GOLD, 0.8)
        for x, y in ((-26, -44), (0, -42), (26, -44), (-29, -19), (29, -19)):
            draw_lantern(art, x, y, 8, "#f7c548" if abs(x) == 26 else "#e8452c")
    art.fill(oval(0, 0, 26), glow(QPointF(), 26, "#ffc65c", 0.6))
    art.edged(oval(0, 0, 15), IVORY, "#2f5fa8", 2)
    art.line(oval(0, 0, 17), GOLD, 1)
    with art.at(turn=20):
        art.edged(rounded(QRectF(-7, -7, 14, 14), 3), "white", "#8a7c68", 0.8)
    art.fill(oval(0, 0, 3.4), "#cb2a21")


def _stars(art: Sketch) -> None:
    for _ in art.around(2):
        chance = Random(3)
        for _ in range(34):
            x, y = chance.uniform(-38, 38), chance.uniform(-36, 0)
            art.fill(oval(x, y, chance.uniform(0.3, 0.9)), IVORY)
        art.fill("M-40 60 L-40 42 -26 30 -14 42 4 28 22 44 32 36 40 42 40 60 Z", "#3f5f94")
        art.fill("M4 28 L11 34 6 33 3 37 0 33 -4 34 Z M-26 30 L-21 35 -26 34 -31 34 Z", IVORY)
        art.fill("M-40 60 L-40 52 -20 44 0 54 20 47 40 54 40 60 Z", "#2a7a6e")
        draw_star(art, 27, -20, 5, GOLD)
        draw_star(art, -29, -12, 3.5, GOLD)
    art.line(oval(0, 0, 14), GOLD, 0.8)
    with art.at(turn=45):
        draw_star(art, 0, 0, 14, GOLD)
    draw_star(art, 0, 0, 22, IVORY)


def _waves(art: Sketch) -> None:
    for _ in art.around(2):
        for row in range(8):
            for x in range(-40 + 10 * (row % 2), 41, 20):
                art.edged(oval(x, 10 + 8 * row, 10), "#12677c", IVORY, 0.9)
                art.line(oval(x, 10 + 8 * row, 6.6), "#7fd0d0", 0.9)
                art.fill(oval(x, 10 + 8 * row, 3.2), "#7fd0d0")
    # A life ring.
    art.edged(oval(0, 0, 20), "#0d4456", GOLD, 1.2)
    art.line(oval(0, 0, 12.5), IVORY, 8)
    with art.at(turn=45):
        for _ in art.around(4):
            art.fill("M-5.6 -15.6 Q0 -17.6 5.6 -15.6 L2.9 -8 Q0 -9 -2.9 -8 Z", "#e8452c")


def _draw_peony(art: Sketch, x: float, y: float, size: float, colours: tuple[str, ...]) -> None:
    with art.at(x, y, size / 20):
        for _ in art.around(4):
            art.edged("M8 -8 Q10 -26 23 -23 Q26 -10 8 -8 Z", "#2c8a5a", "#14532f", 0.8)
        for ring, colour in enumerate(colours):
            with art.at(scale=1 - 0.27 * ring, turn=30 * ring):
                for _ in art.around(6):
                    petal = "M0 0 C-16 -10 -10 -22 -3 -19 Q0 -22 3 -19 C10 -22 16 -10 0 0 Z"
                    art.edged(petal, colour, "#9c1f43", 0.7)
        art.fill(oval(0, 0, 3.4), "#f7c548")


def _peony(art: Sketch) -> None:
    for _ in art.around(2):
        _draw_peony(art, -22, -42, 15, ("#f2a93b", "#f9d06a", "#fff0c0"))
        _draw_peony(art, 27, -39, 12, _PINKS)
        for x, y in ((3, -53), (-33, -15), (33, -13), (5, -31)):
            with art.at(x, y):
                for _ in art.around(5):
                    art.fill(oval(0, -2.4, 1.7), IVORY)
    _draw_peony(art, 0, 0, 23, _PINKS)


def _octagon(art: Sketch, reach: float, colour: str, width: float) -> None:
    side = reach * 0.4142
    for _ in art.around(8):
        art.line(f"M{-side} {-reach} L{side} {-reach}", colour, width)


def _window(art: Sketch) -> None:
    for x in range(-40, 41, 16):
        for y in range(-56, 57, 16):
            with art.at(x, y):
                _octagon(art, 8, "#b8733a", 1)
                art.fill(oval(0, 0, 1.4), GOLD)
    art.fill(oval(0, 0, 30), "#17504e")
    _octagon(art, 29, "#a8281f", 6)
    for reach in (32, 26, 17):
        _octagon(art, reach, GOLD.name(), 1.3)
    with art.at(turn=22.5):
        for _ in art.around(8):
            art.line("M0 -18.5 L0 -28", GOLD, 1.3)
            art.fill("M0 -3 Q-6 -9 0 -15 Q6 -9 0 -3 Z", IVORY)
    art.fill(oval(0, 0, 3), GOLD)


def _envelope(art: Sketch) -> None:
    for _ in art.around(2):
        art.edged("M-40 -60 L40 -60 40 -46 0 -33 -40 -46 Z", "#8f1511", GOLD, 1)
        with art.at(0, -47, 0.24):
            draw_plum(art, GOLD)
        for _ in art.both_sides():
            art.fill(oval(22, -53, 1.5), GOLD)
            with art.at(28, -26, 0.19):
                draw_plum(art, "#ffd9a0")
    for _ in art.around(16):
        art.fill(oval(0, -21, 4.4), GOLD)
    art.edged(oval(0, 0, 20), "#f3d588", "#8a5a12", 1)
    for _ in art.around(4):
        art.line("M0 -16 Q16 -16 16 0 Q0 0 0 -16", "#a8281f", 1.5)
    with art.at(turn=45):
        art.fill(rounded(QRectF(-2.6, -2.6, 5.2, 5.2), 0.5), "#a8281f")


DESIGNS: dict[str, Callable[[Sketch], None]] = {
    "market": _market,
    "stars": _stars,
    "waves": _waves,
    "peony": _peony,
    "window": _window,
    "envelope": _envelope,
}
