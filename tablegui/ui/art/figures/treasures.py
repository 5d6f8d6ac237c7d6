"""What is worth having, and the queen, who is not."""

from PySide6.QtCore import QRectF

from tablegui.core.pieces import SPADES
from tablegui.ui.art.figures.strokes import (
    AMBER,
    BLUSH,
    CREAM,
    DEEP_RED,
    LINE,
    RED,
    SHINE,
    YELLOW,
    blossom,
    cloud_of,
    eye,
    gilt,
    inked,
    lacquer,
    limb,
)
from tablegui.ui.art.marks import draw_sign
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded


def draw_coin(art: Sketch) -> None:
    art.edged(oval(0, 0, 50), gilt(-50, 50), "#9a5a12", 7)
    art.line(oval(0, 0, 37), AMBER, 5)
    art.edged("M-13 -13 L13 -13 13 13 -13 13 Z", "#8a3a14", "#b9761a", 6)
    art.line("M-34 -24 Q-26 -37 -12 -41", "white", 6)


def draw_ingot(art: Sketch) -> None:
    inked(art, "M-52 -17 Q0 -30 52 -17 Q0 26 -52 -17 Z", "#c97a16")
    inked(art, oval(0, -12, 25, 24), gilt(-36, 14))
    hull = "M-52 -17 Q-28 -14 -18 -4 Q0 6 18 -4 Q28 -14 52 -17 Q46 32 0 32 Q-46 32 -52 -17 Z"
    inked(art, hull, gilt(-18, 34))
    art.line("M-15 -20 Q-11 -29 -2 -30 M-43 -7 Q-39 10 -28 18", "white", 3.2)
    blossom(art, 0, 16.5, 9.5, RED, YELLOW)


def draw_purse(art: Sketch) -> None:
    inked(art, "M-13 -22 L-27 -43 Q-17 -48 -10 -41 Q0 -52 10 -41 Q17 -48 27 -43 L13 -22 Z", RED)
    sack = "M-13 -24 C-52 -2 -54 46 0 46 C54 46 52 -2 13 -24 Z"
    inked(art, sack, lacquer(-24, 46))
    art.line("M-21 -8 Q-33 4 -33 19", "#70ffffff", 3.5)
    limb(art, "M12 -23 Q27 -24 33 -10 M12 -23 Q30 -32 40 -22 M-15 -24 Q0 -19 15 -24", YELLOW, 3)
    with art.at(0, 16, 0.38):
        draw_coin(art)


def draw_treasure_bowl(art: Sketch) -> None:
    for x, y in ((-34, -8), (34, -8), (-24, -21), (25, -21), (-12, -6), (12, -6)):
        with art.at(x, y, 0.25):
            draw_coin(art)
    with art.at(0, -25, 0.62):
        draw_ingot(art)
    inked(art, "M-20 36 L20 36 26 47 -26 47 Z", gilt(36, 47))
    inked(art, "M-46 0 L46 0 C52 50 -52 50 -46 0 Z", lacquer(0, 40))
    limb(art, "M-47 0 L47 0", gilt(-5, 5), 6)
    blossom(art, 0, 21, 11, YELLOW, RED)
    for _ in art.both_sides():
        art.line("M17 25 Q30 28 34 17 Q33 11 27 13 Q24 17 28 19", YELLOW, 2)


def draw_gift(art: Sketch) -> None:
    inked(art, rounded(QRectF(-36, -8, 72, 52), 4), lacquer(-8, 44))
    art.fill("M-35 -7 L35 -7 35 3 -35 3 Z", DEEP_RED)
    for x, y in ((-22, 15), (22, 15), (-20, 33), (20, 33)):
        blossom(art, x, y, 6, "#ffd9c9", YELLOW)
    inked(art, rounded(QRectF(-42, -21, 84, 18), 4), lacquer(-21, 10))
    inked(art, "M-7 -21 L7 -21 7 44 -7 44 Z", gilt(-21, 44), 1.8)
    for _ in art.both_sides():
        inked(art, "M0 -23 C10 -54 42 -48 31 -29 Q22 -20 0 -23 Z", gilt(-48, -20))
        art.line("M6 -26 Q15 -35 22 -35", AMBER, 2)
    inked(art, oval(0, -25, 7, 6), YELLOW)


def draw_moon(art: Sketch) -> None:
    inked(art, oval(0, -4, 44), downward(-48, 40, "#fffbd8", "#fbd968"))
    for x, y, radius in ((-20, -30, 6), (-31, -16, 3.5), (24, -28, 4.5)):
        art.fill(oval(x, y, radius), "#50e0a82f")
    with art.at(2, -4):
        for _ in art.both_sides():
            art.line("M8 -3 Q14 -11 20 -3", LINE, 2.4)
            art.fill(oval(24, 7, 6.5, 4.4), BLUSH)
        inked(art, "M-7 6 L7 6 Q6 16 0 16 Q-6 16 -7 6 Z", "#c9453c", 1.8)
    for x, y, scale in ((-26, 34, 1), (32, 32, 0.75)):
        with art.at(x, y, scale):
            puffs = [oval(-16, 4, 10), oval(-1, -2, 13), oval(15, 4, 10), oval(0, 7, 20, 8)]
            cloud_of(art, puffs, downward(-14, 16, "white", "#cfe3f2"))
            art.line("M-8 4 Q-8 -6 1 -5 Q7 -2 3 3 Q-1 5 -2 1", "#7fa3c6", 1.8)


def draw_queen(art: Sketch, stride: int = 1) -> None:
    """The queen of spades, as the opera's lady in her long sleeves."""
    robe = downward(0, 54, "#4b579a", "#29304f")
    inked(art, f"M-12 4 L12 4 Q20 30 28 50 Q0 58 {-34 - 3 * stride} 50 Q-18 32 -12 4 Z", robe)
    art.line(f"M25 46 Q0 53 {-29 - 3 * stride} 46", YELLOW, 2.4)
    for side, _ in zip((stride, -stride), art.both_sides(), strict=False):
        with art.at(11, 10, turn=9 * side):
            inked(art, "M20 -3 Q36 -2 38 12 Q39 24 31 31 Q30 18 19 13 Z", "white")
            inked(art, "M-1 -4 L22 -4 Q26 6 21 17 Q6 14 -1 6 Z", robe)
            art.line("M20 -2 Q23 6 19 14", YELLOW, 2)
    inked(art, oval(0, 30, 12), CREAM, 1.6)
    draw_sign(art, SPADES, 0, 30, 16, "#1d1b20")
    inked(art, oval(0, -19, 26, 24), "#24202e")
    inked(art, oval(0, -13, 20, 20), "#fff1e6")
    art.fill("M-22 -15 Q-22 -38 0 -38 Q22 -38 22 -15 Q10 -18 0 -28 Q-10 -18 -22 -15 Z", "#24202e")
    for _ in art.both_sides():
        art.fill(oval(11, -8, 7, 6), "#60f0607a")
        eye(art, 8, -11, 2.5)
        art.line("M4 -13 L14 -15.5", LINE, 1.7)
        limb(art, "M27 -26 L28 -6", RED, 2.4)
        blossom(art, 23, -28, 7.5, "#f48aa0", YELLOW)
    art.line("M-3.5 -1 Q1 2.5 5 -2.5", RED, 2.4)
    inked(
        art, "M-17 -35 L-22 -51 -9 -44 0 -56 9 -44 22 -51 17 -35 Q0 -40 -17 -35 Z", gilt(-56, -35)
    )
    art.fill(oval(0, -44, 3), RED)


def draw_plane(art: Sketch, stride: int = 1) -> None:
    inked(art, "M-2 -8 L-14 -33 Q-4 -37 3 -32 L20 -8 Z", AMBER)
    inked(art, "M-32 -6 L-42 -29 Q-50 -32 -53 -26 L-49 2 Z", gilt(-30, 2))
    inked(art, "M2 -14 Q14 -33 30 -13 Z", "#bfe6f5")
    inked(
        art, "M-50 -4 Q-10 -18 30 -15 Q48 -12 48 2 Q48 17 26 18 Q-16 18 -50 4 Z", lacquer(-16, 18)
    )
    art.line("M-22 -6 Q4 -11 28 -10", SHINE, 2.2)
    blossom(art, -24, 3, 6, CREAM, YELLOW)
    inked(art, "M-4 5 L22 5 L2 36 Q-8 41 -17 35 Z", gilt(5, 40))
    eye(art, 35, -2, 3)
    art.line("M33 9 Q38 12 42 8", LINE, 1.7)
    inked(art, oval(51, 2, 3.2, 17 + 7 * stride), CREAM, 1.6)
    inked(art, oval(51, 2, 4.5), YELLOW, 1.8)
