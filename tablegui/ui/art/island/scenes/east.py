"""Keelung to Taitung."""

from tablegui.ui.art.island import props
from tablegui.ui.art.island.props import LAMPLIGHT, block
from tablegui.ui.art.sketch import Sketch, downward, oval


def draw_night_market(art: Sketch) -> None:
    props.draw_sky(art, "#1b1740", "#4d2650", "#a2483c")
    props.draw_skyline(art, 36, 58, "#2a1c3c")
    props.draw_band(art, 36, "#6b3a30", "#2e1a1e")
    for x, awning in ((-168, "#d9822b"), (-116, "#2f7f78"), (-64, "#3f66a8")):
        for side in (-1, 1):
            with art.at(side * x, 38, 0.72):
                _draw_stall(art, awning)
    with art.at(0, 44, 1.08):
        _draw_stall(art, "#d8352a")
    for left in range(-200, 200, 80):
        props.draw_garland(art, left, left + 80, -44, "#f7c548")


def _draw_stall(art: Sketch, awning: str) -> None:
    props.draw_light(art, 0, -26, 48)
    art.fill(block(-26, -44, 52, 26), downward(-44, -18, "#ffe7a8", "#f0a04a"))
    art.line("M-26 -44 L-26 0 M26 -44 L26 0", "#4a2a1c", 2)
    for x in (-20, -15, -10):
        art.line(f"M{x} -38 L{x} -33 M{x} -30 L{x} -26", "#a8281f", 3)
    art.fill("M-2 -28 L20 -28 Q19 -19 9 -19 Q-1 -19 -2 -28 Z", "#fffaf0")
    art.line("M0 -25 L18 -25", "#2f5fa8", 1.2)
    art.line("M5 -31 Q3 -34 6 -37 M12 -31 Q10 -34 13 -37", "#c0ffffff", 1)
    art.fill(block(-28, -19, 56, 19, 1), "#7a4326")
    art.fill(block(-30, -20, 60, 3, 1), "#c98a4b")
    for x in (-14, 0, 14):
        art.fill(oval(x, -8.5, 4.6), "#f8f1df")
        art.fill(oval(x, -8.5, 2), awning)
    for stripe in range(7):
        top, foot = -24.5 + 7 * stripe, -31.5 + 9 * stripe
        hem = f"L{top + 7} -57 {foot + 9} -44 Q{foot + 4.5} -37 {foot} -44 Z"
        art.fill(f"M{top} -57 {hem}", "#fff3dc" if stripe % 2 else awning)


def draw_slow_train(art: Sketch) -> None:
    props.draw_sky(art, "#7cc0e4", "#e4f3ee", "#e4f3ee")
    for x, y, scale in ((-130, -32, 1), (-40, -36, 0.6), (80, -33, 0.9), (165, -24, 0.7)):
        props.draw_cloud(art, x, y, scale)
    props.draw_band(art, -3, "#4aa3bd", "#1f6f96")
    props.draw_ripples(art, 0, 22, "#80ffffff")
    # Turtle Island: its shell, its head and its tail of shingle.
    art.fill("M-22 -1 Q-12 -8 -8 -20 Q4 -34 20 -17 Q28 -6 54 -3 L54 -1 Z", "#3f7d5c")
    art.fill("M-46 -1 Q-40 -17 -31 -16 Q-24 -10 -18 -1 Z", "#3f7d5c")
    art.fill("M3 -26 Q13 -25 20 -17 Q28 -6 54 -3 L54 -1 14 -1 Q14 -14 3 -26 Z", "#2e634c")
    props.draw_band(art, 34, "#79ad55", "#3f7d3f")
    art.fill(block(-200, 33, 400, 4), "#8d8270")
    art.line("M-200 33 L200 33", "#3a3230", 1)
    for x in (-174, -104, -34, 36):
        with art.at(x):
            _draw_carriage(art)
    art.fill("M106 29 L106 11 132 11 134 16 148 17 151 29 Z", "#e8762c")
    art.fill(block(120, 14, 9, 5, 1), "#fff3dc")
    art.line("M106 24 L149 24", "#fff3dc", 1.4)
    for x in (113, 121, 136, 144):
        art.fill(oval(x, 30.5, 2.6), "#25222a")


def _draw_carriage(art: Sketch) -> None:
    art.line("M66 26 L72 26", "#25222a", 1.6)
    art.fill(block(0, 9, 68, 8, 4), "#b9c0c4")
    art.fill(block(0, 12, 68, 17, 1), "#1f4587")
    art.line("M0.6 24.5 L67.4 24.5", "#fff3dc", 1.3)
    for x in range(5, 62, 10):
        art.fill(block(x, 15, 7.4, 6.6, 1), "#fff0bd")
    for x in (9, 16, 52, 59):
        art.fill(oval(x, 30.5, 2.6), "#25222a")


def draw_gorge(art: Sketch) -> None:
    props.draw_sky(art, "#27407a", "#8f7fb0", "#f6c08a", "#f6c08a")
    props.draw_stars(art, -22)
    props.draw_ridge(art, -18, 22, "#55699a", 2)
    props.draw_band(art, 20, "#6fd0c6", "#23808c")
    props.draw_ripples(art, 24, 48, "#70ffffff")
    for _ in art.both_sides():
        face = "M200 -34 L160 -26 120 -42 84 -38 50 -47 36 -32 32 -12 22 2 18 24 60 31 200 36 Z"
        art.fill(face, downward(-46, 34, "#c9c4bd", "#6f7587"))
        art.line("M40 -22 Q70 -10 110 -18 M30 0 Q70 12 130 0 Q160 -6 200 4", "#60ffffff", 1.4)
        art.line("M36 -10 Q80 2 150 -14 M26 14 Q80 24 170 14", "#40303848", 1.2)
        crest = "M200 -37 L160 -30 120 -45 84 -41 50 -50 35 -32 Q50 -38 62 -28 Q84 -34 100 -25"
        art.fill(f"{crest} Q124 -32 146 -17 Q176 -22 200 -14 Z", "#2f6350")
        art.line("M0 -9 L33 -9 M0 -13 L33 -13 M0 -8 Q18 -7 27 5", "#d8352a", 1.7)
        art.line("M5 -13 L5 -9 M14 -13 L14 -7 M23 -13 L23 0", "#d8352a", 1)
    art.fill("M-200 50 L-200 38 Q-90 30 -30 39 Q30 33 90 38 Q150 42 200 36 L200 50 Z", "#2b4a44")
    for x, scale in ((-150, 1.1), (-128, 0.8), (96, 0.9), (118, 1.2), (170, 1)):
        props.draw_conifer(art, x, 46, scale, "#1b3833")
    props.draw_light(art, -4, 32, 32)
    art.fill("M-26 41 L-7 14 12 41 Z", "#f59a32")
    art.fill("M-14 41 L-7 22 0 41 Z", LAMPLIGHT)
    art.fill("M17 41 Q14 35 20 29 Q20 34 24 34 Q27 38 23 41 Z", "#ff7a2e")


def draw_harvest(art: Sketch) -> None:
    props.draw_sky(art, "#5fb0e0", "#d9f0f0", "#d9f0f0")
    props.draw_ridge(art, -20, 20, "#7aa9bd", 6)
    for x, y, scale in ((-150, -6, 1.2), (-70, -2, 0.9), (110, -5, 1.3)):
        props.draw_cloud(art, x, y, scale)
    props.draw_ridge(art, 0, 12, "#4a8a68", 9)
    props.draw_band(art, 15, "#f2d268", "#d99a2b")
    for x in range(-200, 201, 25):
        art.line(f"M{x} 15 L{x * 2.6} 50", "#50956516", 0.8)
    art.line("M-200 22 L200 22 M-200 33 L200 33", "#80709a3c", 1.2)
    art.fill("M-1.5 15 L1.5 15 15 50 -15 50 Z", "#efe6d2")
    props.draw_tree(art, 30, 30, 0.42)
    for x, y in ((-44, 42), (-72, 36), (70, 44), (104, 38), (-130, 44), (150, 43)):
        with art.at(x, y):
            art.edged("M-7 0 L-2 -11 -4 -15 4 -15 2 -11 7 0 Z", "#f8e29a", "#a8731c", 0.7)
            art.line("M-2 -11 L2 -11", "#a8281f", 1.2)
    _draw_balloon(art, -6, -20, 1, "#e0402e")
    _draw_balloon(art, 68, -28, 0.55, "#2f7fc0")
    _draw_balloon(art, -84, -30, 0.45, "#f09a2a")
    _draw_balloon(art, 140, -32, 0.35, "#9a55b0")


def _draw_balloon(art: Sketch, x: float, y: float, scale: float, colour: str) -> None:
    with art.at(x, y, scale):
        art.line("M-4 20 L-3 27 M4 20 L3 27", "#5d3d28", 0.7)
        art.fill(block(-4, 26, 8, 6, 1.5), "#8a5a30")
        for reach, paint in ((28, colour), (18, "#fff3dc"), (7, colour)):
            neck = reach / 7
            sides = f"C{-reach} 0 {-reach} -21 0 -21 C{reach} -21 {reach} 0 {neck} 21 Z"
            art.fill(f"M{-neck} 21 {sides}", paint)
