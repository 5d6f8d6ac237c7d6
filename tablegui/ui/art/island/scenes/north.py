"""Sun Moon Lake to Taipei."""

from PySide6.QtCore import QRectF

from tablegui.ui.art.festive import paint_firework
from tablegui.ui.art.island import props
from tablegui.ui.art.island.props import LAMPLIGHT, block
from tablegui.ui.art.sketch import Sketch, oval

_RED = "#c42a20"
_GILT = "#e8bc58"


def draw_lake(art: Sketch) -> None:
    props.draw_sky(art, "#141c4a", "#3a5596", "#3a5596")
    props.draw_stars(art, -5)
    props.draw_light(art, -10, -20, 48, "#fff0c0")
    art.fill(oval(-10, -20, 18), "#fff3c4")
    for x, y, radius in ((-16, -25, 4), (-4, -14, 3), (-3, -26, 2)):
        art.fill(oval(x, y, radius), "#f2dfa4")
    props.draw_cloud(art, -52, -20, 0.9, "#50c9d4f0")
    props.draw_ridge(art, -12, 18, "#2f477f", 7)
    props.draw_ridge(art, 2, 10, "#213666", 15)
    art.fill("M2 15 Q24 -6 44 2 Q66 8 84 15 Z", "#152648")
    for storey in range(6):
        with art.at(27, 1 - 5.2 * storey, 1 - 0.08 * storey):
            art.fill(block(-4, -5, 8, 5.6), LAMPLIGHT)
            art.fill("M-8 -5.6 Q-4 -4.6 0 -8 Q4 -4.6 8 -5.6 L6 -3.4 -6 -3.4 Z", "#a8402c")
    art.line("M27 -30 L27 -35", _GILT, 0.8)
    props.draw_band(art, 14, "#35569a", "#121e48")
    props.draw_ripples(art, 17, 48, "#40c9d4f0")
    for row, half in enumerate((15, 10, 14, 8, 11, 5, 7)):
        with art.at(-10 + 3 * (row % 3 - 1), 17 + 4.4 * row):
            art.line(f"M{-half} 0 L{half} 0", "#d0fff3c4", 1.4)
    for x, y, scale in ((12, 36, 1), (-110, 26, 0.6), (120, 30, 0.75)):
        with art.at(x, y, scale):
            art.fill("M-22 -5 Q0 0 22 -6 Q16 4 0 4 Q-16 4 -22 -5 Z", "#0c1230")
            art.fill("M-10 -2 Q-10 -11 -2 -11 L4 -11 Q10 -11 10 -2 Z", "#0c1230")
            art.fill(block(-5, -8, 10, 5, 1), LAMPLIGHT)
            props.draw_lantern(art, 18, -12, 2.8)


def draw_temple(art: Sketch) -> None:
    props.draw_sky(art, "#e89a62", "#fbe2ae", "#fbe2ae")
    for x, y, scale in ((-100, -36, 1), (110, -38, 0.8)):
        props.draw_cloud(art, x, y, scale, "#a0fff6dc")
    props.draw_band(art, 26, "#c9b8a0", "#9a8874")
    for x in range(-200, 201, 25):
        art.line(f"M{x} 26 L{x * 1.6} 50", "#30403020", 0.6)
    for x in (-66, 66):
        with art.at(x):
            art.fill(block(-28, 7, 56, 20), "#a8482c")
            art.edged(oval(0, 17, 5.5), "#2a5a55", "#e6d8bc", 1.4)
            props.draw_roof(art, 8, 30, "#d9742e", "#2a6f66")
    art.fill(block(-22, -20, 44, 12), "#8f2018")
    art.edged(block(-8, -18, 16, 6), "#1c3563", _GILT, 0.8)
    art.fill(block(-38, -1, 76, 28), "#8f2018")
    props.draw_roof(art, 0, 44, "#e8852e", "#2a6f66")
    props.draw_roof(art, -19, 28, "#e8852e", "#2a6f66")
    art.edged(oval(0, -35, 3), _RED, _GILT, 1)
    art.fill(block(-8, 6, 16, 21), "#3a1410")
    for _ in art.both_sides():
        art.line("M6 -32 Q8 -39 12 -34 Q15 -31 18 -37", "#3f9a7a", 1.6)
        art.fill(block(18, 8, 11, 19), "#3a1410")
        art.line("M13 1.5 L13 26 M35 1.5 L35 26", "#cfc4b0", 3)
        props.draw_lantern(art, 23.5, 6, 3.8)
    art.fill(block(-44, 26, 88, 3), "#e6d8bc")
    art.line("M0 28 C-5 22 5 18 0 12", "#b0ffffff", 1.2)
    art.fill("M-9 29 L9 29 Q11 39 5 39 L7 43 -7 43 -5 39 Q-11 39 -9 29 Z", "#8a6a2a")
    art.line("M-10 29 L10 29", _GILT, 1.6)
    props.draw_tree(art, 136, 40, 1.45)
    props.draw_tree(art, -150, 36, 1.2)
    props.draw_table(art, 92, 46, 0.85, "#7d8484")


def draw_gate(art: Sketch) -> None:
    """The East Gate, in the wind."""
    props.draw_sky(art, "#6fb2dc", "#e6f2ea", "#e6f2ea")
    props.draw_ridge(art, 2, 14, "#9cbfae", 21)
    for x, y in ((-150, -26), (-84, -8), (58, -34), (130, -12)):
        with art.at(x, y):
            art.line("M-22 0 L14 0 C26 0 24 -12 16 -9 M-12 5 L26 5", "#d0ffffff", 1.2)
    props.draw_band(art, 34, "#8ab562", "#56884a")
    art.fill("M-8 34 L8 34 18 50 -18 50 Z", "#dcd2bc")
    art.fill("M-42 36 L-38 6 38 6 42 36 Z", "#a8a290")
    for y in range(11, 36, 5):
        art.line(f"M-39 {y} L39 {y}", "#40403828", 0.6)
    art.edged("M-9 36 L-9 23 C-9 11 9 11 9 23 L9 36 Z", "#3a3230", "#d5cfba", 1.6)
    art.fill(block(-24, -11, 48, 15), "#6a2a1e")
    art.fill(block(-17, -26, 34, 8), "#6a2a1e")
    for x in range(-25, 26, 10):
        art.line(f"M{x} -9 L{x} 2", _RED, 2)
    for x in range(-38, 36, 10):
        art.fill(block(x, 0, 6.4, 4), "#b9522f")
    art.fill(block(-39, 3, 78, 4), "#b9522f")
    props.draw_roof(art, -9, 34, "#c9623a", "#7a3320")
    props.draw_roof(art, -23, 23, "#c9623a", "#7a3320")
    for x, scale in ((-86, 0.85), (-160, 1), (160, 0.95)):
        props.draw_tree(art, x, 40, scale)
    art.line("M70 40 Q84 10 104 -22", "#80403828", 0.5)
    with art.at(104, -26, turn=28):
        art.fill("M0 -13 L9 -2 0 13 -9 -2 Z", "#e8452c")
        art.fill("M0 -13 L9 -2 0 -2 Z M0 13 L-9 -2 0 -2 Z", "#f7c548")
        art.line("M0 13 C8 20 -2 24 10 32", "#e8452c", 1)


def draw_new_year(art: Sketch) -> None:
    props.draw_sky(art, "#1c1238", "#6a1f3c", "#d0502f")
    props.draw_stars(art, -10)
    for x, y, side, colour in (
        (-29, -18, 40, "#ffd66b"),
        (30, -22, 34, "#ff9fb0"),
        (78, -8, 46, "#9fe8d0"),
        (-90, -10, 44, "#ff9fb0"),
        (140, -10, 36, "#ffd66b"),
    ):
        paint_firework(art.painter, QRectF(x - side / 2, y - side / 2, side, side), colour)
    props.draw_light(art, 0, 0, 44, "#ff9a5a")
    # Taipei 101, in its eight joints.
    art.line("M0 -46 L0 -34", LAMPLIGHT, 0.9)
    art.fill("M-2.6 -36 L2.6 -36 3.4 -28 -3.4 -28 Z M-6 19 L6 19 9 44 -9 44 Z", "#2f8a80")
    for joint in range(8):
        with art.at(0, -29 + 6 * joint):
            art.fill("M-7 0 L7 0 5.4 6.2 -5.4 6.2 Z", "#2f8a80")
            art.line("M-6.4 0.6 L6.4 0.6", LAMPLIGHT, 1)
    props.draw_skyline(art, 50, 32, "#2a1428")
    for left in (-200, -124, 48, 124):
        props.draw_garland(art, left, left + 76, -48)
