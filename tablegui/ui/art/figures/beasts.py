"""The animals. `stride` is 1 or -1, for the two poses of a walk."""

from tablegui.ui.art.figures.strokes import (
    AMBER,
    BLUSH,
    CREAM,
    GREEN,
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
from tablegui.ui.art.sketch import Sketch, downward, oval

_SADDLE = "M-31 -21 Q-16 -28 2 -24 L2 2 Q-14 13 -31 2 Z"


def _legs(art: Sketch, stride: int, near: str, far: str, hoof: str, width: float = 9) -> None:
    for x, swing, colour in ((-17, -1, far), (21, 1, far), (-29, 1, near), (9, -1, near)):
        with art.at(x, 20, turn=22 * swing * stride):
            limb(art, "M0 0 L0 20", colour, width)
            art.line("M0 20 L0 20.5", hoof, width)


def _saddle(art: Sketch) -> None:
    inked(art, _SADDLE, lacquer(-26, 10))
    art.line("M-27.5 -18 L-27.5 0 Q-14 8.5 -1.5 0", YELLOW, 1.6)
    blossom(art, -14.5, -9, 8.5, YELLOW, RED)


def _cheeks(art: Sketch, x: float, y: float, apart: float) -> None:
    for side in (-1, 1):
        art.fill(oval(x + side * apart, y, 4.8, 3.4), BLUSH)


def draw_pig(art: Sketch, stride: int = 1) -> None:
    skin = downward(-30, 34, "#ffd3cf", "#f9a3a6")
    limb(art, "M-44 0 C-58 2 -58 -15 -51 -13 C-46 -11 -51 -3 -56 -8", "#f9b0b0", 2.2)
    _legs(art, stride, "#f9a8aa", "#e08a90", "#b85c68", 10)
    inked(art, oval(-8, 4, 39, 29), skin)
    _saddle(art)
    with art.at(26, -5, turn=3 * stride):
        for _ in art.both_sides():
            inked(art, "M7 -22 Q15 -37 27 -33 Q30 -22 22 -12 Z", "#f58f98")
        inked(art, oval(0, 0, 27, 25), skin)
        _cheeks(art, 2, 7, 17.5)
        eye(art, -8, -6)
        eye(art, 15, -6)
        art.line("M-2 16.5 Q4 21 10 16.5", LINE, 1.7)
        inked(art, oval(4, 5, 11.5, 8.5), "#f57f8c")
        for x in (0, 8):
            art.fill(oval(x, 5, 1.8, 2.9), LINE)


def draw_goat(art: Sketch, stride: int = 1) -> None:
    _legs(art, stride, "#f3e2c4", "#cdb994", "#6b4630", 7)
    curls = ((-45, -8, 7), (-34, -8, 14), (-17, -14, 14), (2, -12, 14), (-35, 11, 14))
    belly = ((-17, 17, 14), (2, 17, 14), (14, 7, 15), (-14, 2, 24))
    wool = downward(-28, 32, "white", "#f1e4c8")
    cloud_of(art, [oval(*curl) for curl in (*curls, *belly)], wool)
    _saddle(art)
    with art.at(27, -12, turn=3 * stride):
        inked(art, "M-6 18 Q-4 33 2 37 Q8 30 8 18 Z", "white")
        for _ in art.both_sides():
            inked(art, "M4 -17 C6 -40 30 -44 30 -24 C25 -31 16 -29 14 -13 Z", gilt(-42, -12))
            art.line("M8 -27 L15 -23 M15 -35 L19 -28", AMBER, 1.4)
            inked(art, "M15 -9 Q28 -11 31 0 Q21 5 15 -1 Z", "#f6cdb4")
        inked(art, "M-19 -4 C-19 -26 19 -26 19 -4 C19 12 11 22 1 22 C-9 22 -19 12 -19 -4 Z", CREAM)
        cloud_of(art, [oval(-7, -18, 5), oval(0, -20, 6), oval(7, -18, 5)], "white")
        _cheeks(art, 0.5, 7, 12)
        eye(art, -7, -1, 2.8)
        eye(art, 10, -1, 2.8)
        art.fill("M-2 8 L6 8 2 12 Z", "#d9636c")
        art.line("M-3 14 Q0 17 2 12.5 Q4 17 7 14", LINE, 1.5)


def draw_ox(art: Sketch, stride: int = 1) -> None:
    hide = downward(-30, 34, "#d99552", "#b0672f")
    limb(art, "M-44 -4 Q-54 -2 -53 12", "#b0672f", 2.2)
    inked(art, "M-53 9 Q-60 18 -53 24 Q-46 18 -53 9 Z", "#6b3a22")
    _legs(art, stride, "#b8702f", "#8f5226", LINE, 10)
    inked(art, oval(-9, 3, 38, 28), hide)
    _saddle(art)
    with art.at(24, -6, turn=3 * stride):
        for _ in art.both_sides():
            inked(art, "M9 -21 Q27 -22 25 -42 Q40 -22 20 -10 Z", downward(-42, -10, CREAM, YELLOW))
            inked(art, "M20 -9 Q31 -12 34 -2 Q26 3 20 -1 Z", "#e9a579")
        inked(art, oval(0, -1, 23, 23), hide)
        inked(art, "M-8 -22 Q0 -29 8 -22 Q7 -13 2 -16 Q-5 -11 -8 -22 Z", "#6b3a22", 1.4)
        eye(art, -8, -5)
        eye(art, 11, -5)
        inked(art, oval(2, 12, 19, 12), "#fbdab8")
        limb(art, oval(2, 21, 6.5), YELLOW, 1.6)
        for x in (-4.5, 8.5):
            art.fill(oval(x, 10, 2, 2.8), LINE)


def draw_leopard(art: Sketch, stride: int = 1) -> None:
    """A money leopard, whose spots are coins."""
    fur = downward(-28, 30, "#ffd95e", "#f0a22c")
    limb(art, "M-38 2 C-58 0 -44 -22 -52 -32", "#f5b53a", 6)
    art.line("M-51.6 -31.5 L-52 -32", LINE, 6)
    _legs(art, stride, "#f3ad34", "#cf8722", CREAM)
    inked(art, oval(-9, 7, 36, 22), fur)
    for x, y in ((-33, 5), (-21, -4), (-19, 14), (-6, -3), (-4, 17)):
        art.fill(oval(x, y, 5), "#8a4418")
        art.fill(f"M{x - 2} {y - 2} L{x + 2} {y - 2} {x + 2} {y + 2} {x - 2} {y + 2} Z", YELLOW)
    with art.at(26, -9, turn=3 * stride):
        limb(art, "M-17 19 Q0 31 16 20", RED, 5)
        for _ in art.both_sides():
            inked(art, oval(18, -20, 8.5), "#f5b53a")
            art.fill(oval(18.5, -20.5, 4.2), "#8a4418")
        inked(art, oval(0, 0, 27, 23), fur)
        for x, y in ((0, -17), (-7, -14), (7, -14), (-21, -3), (22, -3), (-20, 5), (21, 5)):
            art.fill(oval(x, y, 2.1), "#8a4418")
        art.fill(oval(2, 11, 13, 9), CREAM)
        eye(art, -9, -3, 3.6)
        eye(art, 12, -3, 3.6)
        inked(art, "M-2 5 L6 5 2 9.5 Z", "#d9636c", 1.3)
        art.line("M-5 12.5 Q-1 17 2 10 Q5 17 9 12.5", LINE, 1.6)
        inked(art, oval(1, 29, 5), gilt(24, 34), 1.6)


def draw_turtle(art: Sketch, stride: int = 1) -> None:
    skin = "#b5d96f"
    inked(art, "M-42 16 L-56 17 -42 24 Z", skin)
    for x, swing, colour in (
        (-20, -1, "#86ad50"),
        (18, 1, "#86ad50"),
        (-30, 1, skin),
        (8, -1, skin),
    ):
        with art.at(x, 22, turn=24 * swing * stride):
            limb(art, "M0 0 L0 14", colour, 11)
    with art.at(2 * stride, 0):
        limb(art, "M18 14 Q34 14 36 -2", skin, 13)
        inked(art, oval(38, -9, 17, 16), downward(-25, 7, "#d3ec92", skin))
        _cheeks(art, 39, -3, 10.5)
        eye(art, 33, -11, 2.8)
        eye(art, 46, -11, 2.8)
        art.line("M35 -2 Q40 3 45 -2", LINE, 1.7)
    shell = "M-45 16 C-45 -42 25 -42 25 16 Z"
    inked(art, shell, downward(-28, 16, "#55b583", "#26795a"))
    plates = "M-20 -17 L0 -17 7 -4 0 9 -20 9 -27 -4 Z M-20 -17 L-24 -23 M0 -17 L4 -23"
    art.line(plates + "M7 -4 L21 -5 M-27 -4 L-41 -5 M0 9 L4 16 M-20 9 L-24 16", "#f4dc86", 2)
    blossom(art, -10, -4, 8.5, RED, YELLOW)
    art.line(shell, LINE, 2.2)
    limb(art, "M-44 18 Q-10 24 24 18", YELLOW, 6)


def draw_fish(art: Sketch, stride: int = 1) -> None:
    """A red carp."""
    fin = gilt(-40, 40)
    with art.at(-26, 0, turn=12 * stride):
        inked(art, "M4 0 Q-8 -26 -27 -24 Q-27 -8 -17 0 Q-27 8 -27 24 Q-8 26 4 0 Z", fin)
        art.line("M-4 -4 L-20 -17 M-4 4 L-20 17", AMBER, 1.5)
    inked(art, "M-14 -18 Q-12 -42 22 -36 Q20 -30 24 -24 Z", fin)
    inked(art, "M-4 22 Q-8 38 8 39 Q14 32 16 24 Z", fin)
    body = "M-30 0 C-14 -36 44 -38 52 0 C44 36 -14 34 -30 0 Z"
    art.fill(body, downward(-28, 28, RED, "#f2603a", "#ffc59a"))
    with art.at():
        art.clip(body)
        for column, x in enumerate(range(-16, 20, 9)):
            for y in range(-30 + column % 2 * 5, 28, 10):
                art.line(f"M{x} {y} Q{x - 9} {y + 5} {x} {y + 10}", "#ffe08a", 1.4)
    art.line(body, LINE, 2.2)
    art.line("M25 -22 Q15 0 25 21", LINE, 1.7)
    inked(art, "M19 6 Q4 4 1 16 Q13 22 20 11 Z", fin, 1.7)
    inked(art, oval(35, -7, 7), "white", 1.5)
    eye(art, 36, -7, 3.6)
    inked(art, oval(52, 2, 3.6, 5.5), "#ffb08a", 1.7)
    art.line("M2 -21 Q12 -25 20 -23", SHINE, 2)


def draw_dragon(art: Sketch, stride: int = 1) -> None:
    sway = 4 * stride
    body = (
        f"M20 0 C20 {44 + sway} -12 {46 + sway} -14 14"
        f" C-16 {-14 - sway} -40 {-14 - sway} -42 {14 + sway}"
    )
    with art.at(-42, 14 + sway, turn=10 * stride):
        inked(art, "M-6 0 Q-17 12 -10 24 L-5 17 0 29 5 17 10 22 Q15 10 6 0 Z", lacquer(0, 28))
    for x, y in ((-42, -6), (-30, -13), (-17, -9)):
        inked(art, f"M{x - 6} {y + 6 - sway} L{x - 1} {y - 7 - sway} {x + 6} {y + 6 - sway} Z", RED)
    for leg in ("M22 20 L35 27 40 23", f"M-8 {30 + sway} L-16 {43 + sway} -11 {46 + sway}"):
        limb(art, leg, YELLOW, 4.5)
    limb(art, body, gilt(-30, 60), 16)
    art.line(body, "#ef7b2a", 7)
    art.line(body, "#ffe9a0", 2)
    with art.at(24, -18, turn=2 * stride):
        mane = "M-4 -18 L-25 -19 -19 -10 -31 -4 -21 2 -28 13 -15 12 -15 23 2 16 Z"
        inked(art, mane, lacquer(-20, 22))
        limb(art, "M-7 -15 L-15 -34 M-11 -25 L-21 -27 M8 -16 L7 -36 M7.5 -27 L15 -32", CREAM, 3)
        skin = gilt(-30, 34)
        cloud_of(art, [oval(0, 0, 19, 18), oval(15, 7, 16, 11)], skin)
        inked(art, "M2 10 Q15 15 29 10 Q24 22 13 21 Q5 19 2 10 Z", "#b3221f", 1.6)
        art.fill("M8 12 L13 13 10 17.5 Z M20 13 L25 12 22.5 17 Z", "white")
        for x in (-5, 10):
            inked(art, oval(x, -5, 6), "white", 1.4)
            eye(art, x + 1, -5, 3)
            limb(art, f"M{x - 4} -13 Q{x} -15.5 {x + 4} -13", GREEN, 1.2)
        inked(art, oval(25, 1, 6, 4.5), RED, 1.5)
        art.fill(oval(-9, 7, 4.6, 3.2), BLUSH)
