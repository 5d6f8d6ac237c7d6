"""The things that the deeds are done with."""

from PySide6.QtCore import QRectF

from tablegui.ui.art.figures.strokes import (
    AMBER,
    CREAM,
    DEEP_RED,
    GREEN,
    LINE,
    RED,
    SHINE,
    YELLOW,
    blossom,
    eye,
    gilt,
    inked,
    lacquer,
    limb,
    star,
)
from tablegui.ui.art.glass import draw_glass
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded


def draw_bomb(art: Sketch) -> None:
    with art.at(-4, 12, turn=28):
        limb(art, "M0 -42 Q0 -54 12 -54", "#e8d3a0", 3)
        inked(art, rounded(QRectF(-10, -45, 20, 14), 3), gilt(-45, -31))
        inked(art, oval(0, 0, 36), downward(-36, 36, "#565a78", "#1f1e2c"))
        with art.at(14, -53):
            inked(art, star(8, 14, 6), "#ff8a2a", 1.4)
            art.fill(star(8, 8, 3.5), "#fff3b0")
    art.line("M-30 2 Q-26 -12 -13 -16", SHINE, 4)
    blossom(art, -2, 16, 18, RED, YELLOW)


def draw_rocket(art: Sketch, stride: int = 1) -> None:
    """The bottle rocket of New Year's Eve."""
    tip = -52 + 5 * stride
    inked(art, f"M-14 -9 Q-28 -19 -40 -13 L-33 -7 {tip} 0 -33 7 -40 13 Q-28 19 -14 9 Z", "#ff8a2a")
    art.fill("M-14 -6 Q-26 -7 -37 0 Q-26 7 -14 6 Z", "#fff3b0")
    for side in (-1, 1):
        inked(art, f"M4 {12 * side} L-17 {26 * side} -13 {12 * side} Z", GREEN)
    inked(art, rounded(QRectF(-16, -13, 46, 26), 3), lacquer(-13, 13))
    art.line("M-9 -11 L-9 11 M22 -11 L22 11", YELLOW, 3)
    blossom(art, 6.5, 0, 8.5, CREAM, YELLOW)
    inked(art, "M28 -18 Q46 -10 55 0 Q46 10 28 18 Z", gilt(-18, 18))


def draw_hand(art: Sketch) -> None:
    skin = "#ffd9b5"
    limb(art, "M0 -11 L48 -11", skin, 12)
    inked(art, "M-30 -14 Q-18 -24 4 -18 L14 -4 10 27 Q-14 31 -30 17 Z", skin)
    art.line("M-6 -11 L30 -11", skin, 11.8)
    for y, reach in ((23, 12), (13, 16), (2, 19)):
        limb(art, f"M4 {y} L{reach} {y}", skin, 8)
    limb(art, "M-14 -9 Q-4 -6 3 5", skin, 9)
    art.line("M-18 -10 L-12 -8.4", skin, 14)
    art.line("M45 -13 L49 -13", "#f5a9a0", 4)
    inked(art, "M-53 -24 L-32 -20 -32 23 -53 28 Z", lacquer(-24, 28))
    inked(art, rounded(QRectF(-35, -22, 10, 47), 4), gilt(-22, 25))
    blossom(art, -44, 2, 6, YELLOW, RED)


def draw_hot_potato(art: Sketch) -> None:
    """燙手山芋: a roast sweet potato, too hot for anyone to hold."""
    for x in (-20, 0, 20):
        art.line(f"M{x} -27 Q{x - 7} -34 {x} -40 Q{x + 7} -46 {x} -53", CREAM, 3.5)
    skin = "M-54 22 C-44 -8 -20 -22 8 -20 Q40 -16 55 -8 C52 24 26 44 -6 42 Q-34 40 -54 22 Z"
    inked(art, skin, downward(-20, 42, "#e0708a", "#a83a68"))
    inked(art, oval(1, 11, 31, 21), gilt(-10, 32), 1.5)
    for _ in art.both_sides():
        eye(art, 11, 6, 3.6)
        art.fill(oval(20, 15, 5, 3), "#80f0513a")
    art.line("M-7 17 Q1 25 8 16", LINE, 2.4)


def draw_balloon(art: Sketch, face: bool = True) -> None:
    limb(art, "M0 36 Q-8 44 0 48 Q6 51 1 55", CREAM, 1)
    inked(art, "M0 28 L-7 39 7 39 Z", DEEP_RED)
    inked(art, "M0 31 C-52 18 -50 -52 0 -52 C50 -52 52 18 0 31 Z", lacquer(-52, 34))
    art.line("M-27 -22 Q-24 -38 -10 -42", SHINE, 4.5)
    if face:
        for _ in art.both_sides():
            art.line("M20 -19 L9 -13 20 -8", LINE, 2.8)
        art.line("M-11 6 L-5.5 2 0 6 5.5 2 11 6", LINE, 2.4)


def draw_tea(art: Sketch, share: float = 1) -> None:
    inked(art, "M-33 -43 C-33 -52 33 -52 33 -43 L23 42 C23 49 -23 49 -23 42 Z", "#b9d6d2")
    draw_glass(art, share)
    blossom(art, 0, 2, 11, RED, YELLOW)


def draw_target(art: Sketch) -> None:
    inked(art, oval(0, 0, 48), gilt(-48, 48))
    for radius, colour in ((42, RED), (32, CREAM), (22, RED), (11, YELLOW)):
        inked(art, oval(0, 0, radius), colour, 1.3)
    art.line("M-34 -15 Q-28 -29 -14 -35", SHINE, 3)


def draw_arrow(art: Sketch) -> None:
    for side in (-1, 1):
        inked(art, f"M-24 0 L-35 {13 * side} -54 {13 * side} -45 0 Z", GREEN)
    limb(art, "M-48 0 L38 0", "#e8c488", 3.5)
    inked(art, "M32 -10 L55 0 32 10 37 0 Z", gilt(-10, 10))


def draw_drum(art: Sketch, stride: int = 1) -> None:
    inked(art, "M-38 -10 Q-52 16 -36 38 Q0 54 36 38 Q52 16 38 -10 Z", lacquer(-10, 48))
    for x, y in ((-35, 3), (-22, 8), (-8, 10), (8, 10), (22, 8), (35, 3)):
        art.fill(oval(x, y, 2.3), YELLOW)
    art.line("M-37 33 Q0 48 37 33", YELLOW, 2.4)
    blossom(art, 0, 25, 9.5, YELLOW, RED)
    inked(art, oval(0, -10, 38, 14), downward(-24, 4, CREAM, "#f0d9a4"))
    art.line(oval(0, -10, 15, 5), RED, 2)
    for side, _ in zip((stride, -stride), art.both_sides(), strict=False):
        with art.at(47, -34, turn=-6 + 26 * side):
            limb(art, "M0 0 L-30 6", "#e8c488", 3.5)
            inked(art, oval(-32, 6.5, 6.5), RED)


def draw_bell(art: Sketch) -> None:
    inked(art, oval(0, 37, 9), AMBER)
    bell = "M0 -36 C30 -36 24 8 40 24 Q44 34 0 35 Q-44 34 -40 24 C-24 8 -30 -36 0 -36 Z"
    inked(art, bell, gilt(-36, 38))
    art.line("M-33 17 Q0 25 33 17", RED, 4)
    art.line("M-17 -17 Q-21 -6 -22 5", "white", 3.5)
    blossom(art, 2, -3, 10, RED, YELLOW)
    for _ in art.both_sides():
        inked(art, "M0 -38 C8 -58 32 -52 25 -37 Q14 -30 0 -38 Z", lacquer(-54, -30))
    inked(art, oval(0, -38, 6), RED)


def draw_flag(art: Sketch, stride: int = 1) -> None:
    """The pennant that a general wears in the opera."""
    wave = 4 * stride
    with art.at(-30, 0):
        cloth = f"M0 -42 Q36 {-42 - wave} 78 {-10 + wave} Q40 {8 - wave} 0 24 Z"
        limb(art, cloth, YELLOW, 7)
        inked(art, cloth, lacquer(-42, 24), 1.4)
        blossom(art, 25, -12, 14, YELLOW, RED)
        limb(art, "M-2 -44 L-2 52", "#c98a45", 5)
        inked(art, oval(-2, -49, 6.5), gilt(-56, -42))
