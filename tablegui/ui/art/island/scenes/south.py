"""Kenting to Alishan."""

from tablegui.ui.art.island import props
from tablegui.ui.art.island.props import LAMPLIGHT, block
from tablegui.ui.art.sketch import Sketch, oval

_WHITEWASH = "#fffaf0"
_BRICK = "#b9522f"


def draw_beach(art: Sketch) -> None:
    props.draw_sky(art, "#3f9fe0", "#c9eef2", "#c9eef2")
    props.draw_light(art, 84, -30, 30, "#fff6c8")
    art.fill(oval(84, -30, 9), "#fff6c8")
    for x, y, scale in ((-120, -26, 1.2), (-44, -20, 0.7), (150, -16, 1)):
        props.draw_cloud(art, x, y, scale)
    props.draw_band(art, 4, "#1784b5", "#55d6cf", "#55d6cf")
    props.draw_ripples(art, 7, 26, "#90ffffff")
    shore = "M-204 54 L-204 30 Q-120 22 -50 30 Q40 40 110 30 Q160 25 204 32 L204 54 Z"
    art.edged(shore, "#f5e2ae", "#d0ffffff", 2.4)
    art.fill("M-52 33 Q-34 14 0 15 Q30 14 46 36 Q0 42 -52 33 Z", "#58a04e")
    art.fill(block(-22, 11, 44, 11, 1), "#e9e4d8")
    art.fill("M-9 22 L-6.5 -20 6.5 -20 9 22 Z", _WHITEWASH)
    art.fill("M3 22 L2.5 -20 6.5 -20 9 22 Z", "#d5d8dc")
    art.fill(block(-5, -30, 10, 9), LAMPLIGHT)
    art.line("M-9 -20.5 L9 -20.5 M-10 -1 L10 -1 M0 -37 L0 -41", "#3a4450", 1.6)
    art.fill("M-7 -30 Q0 -44 7 -30 Z", "#3a4450")
    for top, height in ((-13, 5), (13, 9)):
        art.fill(block(-2, top, 4, height, 1.5), "#3a4450")
    for x, scale in ((-74, 1), (-160, 0.85), (132, 1.05)):
        _draw_palm(art, x, scale)
    with art.at(74, 44, turn=-10):
        art.line("M0 0 L0 -22", "#5d3d28", 1)
        art.fill("M-18 -18 Q0 -38 18 -18 Z", "#e8452c")
        art.fill("M-7 -18 Q0 -38 7 -18 Z", _WHITEWASH)


def _draw_palm(art: Sketch, x: float, scale: float) -> None:
    with art.at(x, 44, scale):
        art.line("M0 0 Q0 -28 9 -48", "#8a6238", 3)
        for turn in (-30, 5, 40):
            with art.at(9, -48):
                for _ in art.both_sides():
                    with art.at(turn=turn):
                        art.fill("M0 0 Q13 -11 26 3 Q13 -2 0 0 Z", "#25794a")


def draw_banquet(art: Sketch) -> None:
    props.draw_sky(art, "#4a3478", "#e0705a", "#ffcf7a", "#ffcf7a")
    props.draw_light(art, 62, 2, 40)
    art.fill(oval(62, 2, 11), "#fff0b8")
    with art.at(-172):
        props.draw_skyline(art, 10, 24, "#5a3a62")
    # The 85 Sky Tower stands on two legs.
    for _ in art.both_sides():
        tower = "M-0.2 -46 L0.8 -38 4.5 -34 4.5 -16 8 -20 12 -16 12 10 4 10 4 -3 -0.2 -6 Z"
        art.fill(tower, "#35284f")
        art.line("M2 -31 L2 -10 M8 -13 L8 7", "#b0ffd98a", 0.9)
    for x in (108, 150):
        with art.at(x):
            crane = "M-6 10 L-5 -12 5 -12 6 10 M-22 -12 L14 -12 0 -24 -18 -12 M-5 0 L5 -12"
            art.line(crane, "#6a3448", 1.4)
    props.draw_band(art, 10, "#e08a62", "#3a3a72", "#3a3a72")
    props.draw_ripples(art, 12, 25, "#90ffe0a0")
    art.fill("M58 13 L96 13 92 19 62 19 Z M84 13 L84 6 91 6 91 13 Z", "#35284f")
    props.draw_band(art, 27, "#7a5a55", "#46323a")
    for x in (-165, -110, -56, 56, 110, 165):
        props.draw_table(art, x, 43, 0.9, "#d8352a")
    props.draw_table(art, 0, 44, 1.25, "#d8352a")
    for left in (-200, -112, 24, 112):
        props.draw_garland(art, left, left + 88, -47)


def draw_courtyard(art: Sketch) -> None:
    props.draw_sky(art, "#8cc6e0", "#fbeec8", "#fbeec8")
    for x, y, scale in ((-70, -36, 0.9), (62, -34, 0.7), (170, -36, 1)):
        props.draw_cloud(art, x, y, scale)
    props.draw_ridge(art, 0, 12, "#86ad72", 3)
    props.draw_band(art, 22, "#e6c79a", "#cf9f6a")
    art.fill(block(-48, -10, 96, 33), _BRICK)
    for y in range(-6, 22, 4):
        art.line(f"M-48 {y} L48 {y}", "#30ffe6c8", 0.5)
    props.draw_roof(art, -8, 48, "#d9703a", "#7a3320")
    art.fill(block(-7, 1, 14, 22), "#46271a")
    art.fill(block(-8, -5, 16, 4), "#e0261c")
    for _ in art.both_sides():
        art.fill(block(8.5, 0, 4, 21), "#e0261c")
        art.edged(block(22, 1, 13, 12), "#2a5a55", "#f0e2c4", 1.2)
        art.line("M26.3 1 L26.3 13 M30.6 1 L30.6 13", "#f0e2c4", 0.9)
        gable = "M44 34 L44 6 54 -3 Q61 -16 68 -3 L78 6 78 34 Z"
        art.fill(gable, "#c9623a")
        art.fill("M44 6 L54 -3 Q61 -16 68 -3 L78 6 Z", "#f0e2c4")
        art.line("M42 7 L54 -3 Q61 -16 68 -3 L80 7", "#7a3320", 2.2)
        art.edged(oval(61, 17, 5.5), "#2a5a55", "#f0e2c4", 1.2)
        art.fill(block(78, 22, 122, 9), _BRICK)
        art.line("M79 22 L200 22", "#7a3320", 1.4)
    props.draw_tree(art, 122, 42, 1.3)
    props.draw_tree(art, -140, 38, 1.1)
    props.draw_table(art, 0, 44, 0.9, "#8a5a30")
    for x in (92, 101):
        art.edged(oval(x, 39, 4.6, 5.4), "#6b4026", "#46271a", 0.7)
        art.fill(oval(x, 34, 3.4, 1.2), "#d8352a")


def draw_sunrise(art: Sketch) -> None:
    props.draw_sky(art, "#4d4f96", "#f29a80", "#ffe2a0", "#ffe2a0")
    props.draw_light(art, 0, -12, 62, "#fff0b8")
    with art.at(0, -12):
        for _ in art.around(16):
            art.fill("M0 0 L-14 -220 14 -220 Z", "#1cfff6dc")
    art.fill(oval(0, -12, 13), "#fff8d8")
    props.draw_ridge(art, -16, 18, "#7a68a0", 12)
    for row, colour in enumerate(("#f7d0c4", "#fff0e4")):
        for x in range(-200 + 20 * row, 220, 40):
            props.draw_cloud(art, x, 11 + 11 * row + x % 3, 1.3, colour)
    props.draw_band(art, 25, "#fff0e4", "#c9b4d4")
    art.line("M-200 33 L200 33", "#3a2820", 2.4)
    for x in range(-200, 200, 16):
        art.line(f"M{x} 33 L{x} 50 {x + 16} 33", "#3a2820", 1)
    for x in (-74, -46, -18):
        art.fill(block(x, 17, 26, 12, 1.5), "#d8352a")
        art.fill(block(x - 0.5, 15.5, 27, 3, 1.5), "#4a3a3a")
        for across in (3, 10.5, 18):
            art.fill(block(x + across, 20, 5, 4.4), "#fff0bd")
            art.fill(oval(x + across + 2.5, 30, 2), "#25222a")
    art.fill("M10 29 L10 12 21 12 21 19 28 19 27 10 33 10 32 19 36 20 37 29 Z", "#25222a")
    art.fill(block(13, 15, 5, 5), LAMPLIGHT)
    for x in (15, 23, 31):
        art.fill(oval(x, 29.4, 2.7), "#a8281f")
    for x, scale in ((-178, 2.3), (-146, 1.8), (-112, 1.3), (98, 1.3), (130, 2), (170, 2.4)):
        props.draw_conifer(art, x, 54, scale, "#223c3c")
