"""Bursts, rings, sparks and the like, which go with the figures."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QRadialGradient

from tablegui.ui.art.figures.strokes import (
    AMBER,
    CREAM,
    RED,
    YELLOW,
    blossom,
    cloud_of,
    gilt,
    inked,
    lacquer,
    star,
)
from tablegui.ui.art.palette import faded
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded

_BLAST = (
    "M0 -56 L11 -31 32 -47 29 -20 56 -19 36 0 54 22 28 21 30 48 9 32 -4 56 -14 31 -38 44"
    " -31 17 -56 9 -35 -6 -49 -31 -22 -26 -22 -48 -9 -33 Z"
)
_RAYS = 20


def draw_burst(art: Sketch) -> None:
    art.edged(_BLAST, RED, CREAM, 2)
    for scale, turn, colour in ((0.78, 8, "#ff8a2a"), (0.56, -6, YELLOW), (0.32, 10, "#fffbe0")):
        with art.at(scale=scale, turn=turn):
            art.fill(_BLAST, colour)


def draw_ring(art: Sketch, colour: str, width: float = 2) -> None:
    art.line(oval(0, 0, 56 - width), faded(QColor(colour), 0.22), width * 2)
    art.line(oval(0, 0, 56 - width / 2), colour, width)


def draw_rays(art: Sketch) -> None:
    """Redder than gold, since the green of the cloth shows through."""
    light = QRadialGradient(0, 0, 58)
    for position, colour in ((0, "#ffffe9a8"), (0.5, "#d0ffc457"), (1, "#00ff9a3c")):
        light.setColorAt(position, QColor(colour))
    with art.at():
        art.painter.setOpacity(0.35)
        art.fill(oval(0, 0, 58), light)
    for ray in art.around(_RAYS):
        spread = 3 if ray % 2 else 6.5
        art.fill(f"M0 0 L{-spread} -58 {spread} -58 Z", light)


def draw_spark(art: Sketch) -> None:
    glint = "M0 -54 Q8 -8 54 0 Q8 8 0 54 Q-8 8 -54 0 Q-8 -8 0 -54 Z"
    art.edged(glint, "#fffbe0", YELLOW, 7)


def draw_star(art: Sketch) -> None:
    inked(art, star(5, 52, 27), gilt(-50, 50), 7)


def draw_puff(art: Sketch, dark: bool = False) -> None:
    puffs = [oval(-28, 8, 22), oval(-4, -14, 28), oval(28, 4, 24), oval(2, 18, 30, 20)]
    shades = ("#8e93a6", "#5b6074") if dark else ("white", "#e6dcc6")
    edge = "#383b4c" if dark else "#b9a98a"
    cloud_of(art, puffs, downward(-40, 40, *shades), edge)
    art.line("M-16 8 Q-18 -14 2 -13 Q16 -8 9 4 Q1 9 -3 1", edge, 3.5)


def draw_drop(art: Sketch) -> None:
    drop = "M0 -52 C14 -22 34 -4 34 18 C34 60 -34 60 -34 18 C-34 -4 -14 -22 0 -52 Z"
    art.edged(drop, downward(-50, 50, "#e6f8ff", "#62bdf0"), "#24618f", 7)
    art.line("M-18 14 Q-19 28 -8 33", "white", 7)


def draw_petal(art: Sketch, colour: str = "#ffb3c0") -> None:
    blossom(art, 0, 0, 54, colour, YELLOW)


def draw_shred(art: Sketch) -> None:
    art.fill("M-40 -22 L30 -36 44 18 -26 38 Z", "#f0452f")


def draw_halo(art: Sketch) -> None:
    art.line(oval(0, 0, 46, 14), AMBER, 13)
    art.line(oval(0, 0, 46, 14), "#fff0a8", 8)


def draw_firecracker(art: Sketch) -> None:
    """Its fuse ends at the origin's left."""
    art.line("M-56 0 L-30 0", "#e8d3a0", 5)
    inked(art, rounded(QRectF(-36, -17, 88, 34), 6), lacquer(-17, 17), 5)
    art.line("M-23 -12 L-23 12 M39 -12 L39 12", YELLOW, 8)


def draw_knot(art: Sketch) -> None:
    """The lucky square that a string of firecrackers hangs from."""
    inked(art, "M0 -54 L54 0 0 54 -54 0 Z", lacquer(-54, 54), 4)
    art.line("M0 -42 L42 0 0 42 -42 0 Z", YELLOW, 4)
    blossom(art, 0, 0, 23, YELLOW, RED)
