"""Props that only the lobby has. Like the figures, each is drawn within 60 units of the origin."""

from PySide6.QtCore import QPointF, QRectF

from tablegui.ui.art.figures.effects import draw_drop, draw_puff
from tablegui.ui.art.figures.strokes import (
    CREAM,
    DEEP_RED,
    GREEN,
    LINE,
    RED,
    SHINE,
    YELLOW,
    gilt,
    inked,
    lacquer,
    limb,
)
from tablegui.ui.art.palette import GOLD, INK
from tablegui.ui.art.sketch import Sketch, blend, downward, lettering, oval, rounded

_BAMBOO = "#e8c488"
# Characters are strokes, so that they need no Chinese font.
_BIG = "M-9 -3 L9 -3 M0 -11 Q1 5 -9 10 M0 -2 Q3 7 10 10"
_SMALL = "M0 -11 L0 9 Q0 11 -3 10 M-5 -4 Q-6 2 -10 5 M5 -4 Q8 0 10 5"
_MIDDLE = "M-17 -14 L-14 7 M-17 -13 L17 -14 14 6 -14 6 M0 -31 L0 30"
_ISLAND = (
    "M15 -54 Q22 -55 24 -50 L31 -46 Q25 -40 27 -31 Q21 -20 19 -8 Q16 12 7 24 Q-2 32 -3 44 "
    "Q-2 54 -7 55 Q-11 50 -12 42 Q-22 36 -25 24 Q-31 14 -27 2 Q-26 -8 -19 -17 Q-10 -30 -4 -40 "
    "Q2 -49 10 -49 Z"
)
_ROUTE = ((18, -46), (16, -22), (9, 8), (-6, 38), (-20, 14), (-12, -16), (2, -37))


def draw_shout(art: Sketch, words: str) -> None:
    """A balloon of speech, from someone on its left."""
    balloon = oval(0, -4, 56, 38)
    tail = "M-40 14 L-58 44 -16 28 Z"
    for shape in (balloon, tail):
        art.line(shape, LINE, 6)
    for shape in (balloon, tail):
        art.fill(shape, CREAM)
    art.fit(lettering(words), QRectF(-42, -28, 84, 48), DEEP_RED)


def draw_rod(art: Sketch) -> None:
    art.line("M40 -42 L42 -2", CREAM, 1.2)
    limb(art, "M-56 46 Q-30 -34 40 -42", _BAMBOO, 3.5)
    inked(art, oval(41, -20, 4.5, 6), RED, 1.5)


def draw_bridge(art: Sketch) -> None:
    """A garden's humped bridge."""
    for x, y in ((-52, 7), (-35, 1), (-18, -2), (0, -3), (18, -2), (35, 1), (52, 7)):
        art.line(f"M{x} {y} L{x} {y - 8}", DEEP_RED, 2.6)
        art.fill(oval(x, y - 9, 2), YELLOW)
    art.line("M-52 1.5 Q0 -18 52 1.5", RED, 1.8)
    deck = "M-60 10 Q0 -17 60 10 L60 18 34 18 Q0 -6 -34 18 L-60 18 Z"
    inked(art, deck, lacquer(-6, 18), 1.2)


def draw_mahjong(art: Sketch) -> None:
    """The red dragon, 紅中."""
    inked(art, rounded(QRectF(-30, -44, 72, 96), 9), GREEN)
    inked(art, rounded(QRectF(-38, -50, 72, 96), 9), downward(-50, 46, "white", "#eadfc4"))
    with art.at(-2, -2, 1.15):
        art.line(_MIDDLE, RED, 6.5)


def draw_pulse(art: Sketch) -> None:
    trace = "M-60 2 L-44 2 -40 -3 -35 8 -29 -13 -24 6 -21 2 21 2 24 -3 29 8 35 -13 40 6 43 2 60 2"
    art.line(trace, "#50ffe9a3", 3.6)
    art.line(trace, "#ffe9a3", 1.4)


def draw_sausage(art: Sketch) -> None:
    """What the dice are thrown for at the stall."""
    limb(art, "M0 20 L0 56", _BAMBOO, 3)
    meat = blend(QPointF(-15, 0), QPointF(15, 0), "#f59062", "#c9482a")
    inked(art, rounded(QRectF(-15, -52, 30, 80), 15), meat)
    for y in (-32, -17, -2, 13):
        art.line(f"M-7 {y} L10 {y - 7}", "#7a2412", 3)
    art.line("M-9 -38 Q-8 -45 -2 -46", SHINE, 3)


def draw_layout(art: Sketch) -> None:
    """Sic Bo's cloth, with Small on the left and Big on the right."""
    art.edged(rounded(QRectF(-60, -21, 120, 44), 3), "#5a1214", GOLD, 1.4)
    for x, colour, strokes in ((-39, "#1d4670", _SMALL), (39, "#b92c20", _BIG)):
        art.edged(rounded(QRectF(x - 18, -18, 36, 38), 1), colour, GOLD, 0.8)
        with art.at(x, 1, 1.15):
            art.line(strokes, YELLOW, 3)


def draw_feather(art: Sketch) -> None:
    vane = (
        "M2 -56 Q26 -30 21 -6 L10 2 20 2 Q16 24 0 34 Q-18 22 -20 -2 L-9 -4 -20 -12 Q-17 -38 2 -56 Z"
    )
    inked(art, vane, downward(-56, 34, "#ffb347", CREAM, "white"))
    art.line("M1 -40 Q-2 10 2 56", LINE, 2.4)
    art.line("M0 -18 L11 -28 M0 16 L11 9 M-1 -22 L-9 -30 M-1 20 L-10 11", "#c99a5b", 1.6)


def draw_halves(art: Sketch) -> None:
    art.fill("M-60 -30 L8 -30 -8 30 -60 30 Z", lacquer(-40, 30))
    art.fill("M60 -30 L8 -30 -8 30 60 30 Z", downward(-30, 30, "#3a3942", INK))
    art.line("M8 -30 L-8 30", GOLD, 1.6)


def draw_cylinder(art: Sketch) -> None:
    """A revolver's, with tea in every other chamber."""
    steel = oval(0, 0, 50)
    inked(art, steel, downward(-50, 50, "#d5dbe2", "#737d8c"))
    for chamber in art.around(6):
        art.edged(oval(0, -30, 13), "#1f2229" if chamber % 2 else gilt(-50, -22), LINE, 2)
        with art.at(turn=30):
            art.edged("M-8 -49 Q0 -34 8 -49 Q0 -51 -8 -49 Z", "#4b5361", LINE, 1.4)
    inked(art, oval(0, 0, 8), "#aab2be", 1.6)


def draw_raincloud(art: Sketch) -> None:
    for x, y in ((-56, 56), (-44, 86), (52, 50), (60, 82)):
        with art.at(x, y, 0.18):
            draw_drop(art)
    draw_puff(art, dark=True)


def draw_island(art: Sketch) -> None:
    """Taiwan, and the way round it."""
    art.line(_ISLAND, "#50ffffff", 7)
    inked(art, _ISLAND, downward(-54, 54, "#9ad06a", GREEN), 1.6)
    stops = " ".join(f"{x} {y}" for x, y in _ROUTE[1:])
    art.line(f"M{_ROUTE[0][0]} {_ROUTE[0][1]} L{stops} Z", CREAM, 1.8)
    for x, y in _ROUTE:
        art.edged(oval(x, y, 3.4), RED, CREAM, 1.2)
