"""What several scenes have in them. A scene is 400 by 100, about its centre."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from tablegui.ui.art.festive import glow
from tablegui.ui.art.sketch import Paint, Sketch, downward, oval, rounded

WIDTH, HEIGHT = 400, 100
LAMPLIGHT = "#ffd98a"
_CLOUD = "M-20 4 C-26 4 -24 -5 -15 -4 C-14 -13 1 -14 4 -6 C10 -10 17 -6 16 -2 C24 -3 25 4 19 4 Z"


def block(left: float, top: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    return rounded(QRectF(left, top, width, height), radius)


def draw_band(art: Sketch, top: float, *colours: str) -> None:
    """Sky, sea or ground, from `top` to the foot of the scene."""
    art.fill(block(-WIDTH / 2, top, WIDTH, HEIGHT / 2 - top), downward(top, HEIGHT / 2, *colours))


def draw_sky(art: Sketch, *colours: str) -> None:
    draw_band(art, -HEIGHT / 2, *colours)


def draw_ridge(art: Sketch, top: float, depth: float, paint: Paint, seed: int) -> None:
    """Hills right across, whose skyline wanders `depth` below `top`."""
    chance, step = Random(seed), 25
    skyline = QPainterPath(QPointF(-WIDTH, HEIGHT))
    for number, x in enumerate(range(-WIDTH // 2 - 2 * step, WIDTH // 2 + 3 * step, step)):
        share = chance.uniform(0, 0.45) if number % 2 else chance.uniform(0.55, 1)
        point = QPointF(x + chance.uniform(-7, 7), top + depth * share)
        last = skyline.currentPosition()
        bend = QPointF((point.x() - last.x()) * 0.3, 0)
        skyline.cubicTo(last + bend, point - bend, point)
    skyline.lineTo(WIDTH, HEIGHT)
    art.fill(skyline, paint)


def draw_stars(art: Sketch, lowest: float) -> None:
    chance = Random(5)
    for _ in range(70):
        x, y = chance.uniform(-WIDTH / 2, WIDTH / 2), chance.uniform(-HEIGHT / 2, lowest)
        art.fill(oval(x, y, chance.uniform(0.2, 0.7)), "#d0fff6dc")


def draw_star(art: Sketch, x: float, y: float, radius: float, paint: Paint) -> None:
    with art.at(x, y, radius / 10):
        art.fill("M0 -10 Q1 -1 10 0 Q1 1 0 10 Q-1 1 -10 0 Q-1 -1 0 -10 Z", paint)


def draw_light(art: Sketch, x: float, y: float, radius: float, colour: str = LAMPLIGHT) -> None:
    art.fill(oval(x, y, radius), glow(QPointF(x, y), radius, colour, 0.65))


def draw_ripples(art: Sketch, top: float, bottom: float, colour: str) -> None:
    chance = Random(8)
    for _ in range(44):
        x, y = chance.uniform(-WIDTH / 2, WIDTH / 2), chance.uniform(top, bottom)
        art.line(f"M{x:.1f} {y:.1f} L{x + chance.uniform(4, 14):.1f} {y:.1f}", colour, 0.7)


def draw_cloud(art: Sketch, x: float, y: float, scale: float, paint: Paint = "#e6ffffff") -> None:
    with art.at(x, y, scale):
        art.fill(_CLOUD, paint)


def draw_lantern(art: Sketch, x: float, y: float, radius: float, colour: str = "#e8452c") -> None:
    draw_light(art, x, y, radius * 2.2, "#ffb04a")
    with art.at(x, y, radius / 10):
        art.fill(oval(0, 0, 10, 8.6), colour)
        art.fill(oval(0, 0, 5, 7), "#70fff0b0")
        art.line(oval(0, 0, 5.4, 8.4), "#50501008", 0.7)
        for top in (-10.5, 7.5):
            art.fill(block(-4, top, 8, 3, 1), "#e0b04c")
        art.line("M0 11 L0 16", "#e0b04c", 1.6)


def draw_garland(art: Sketch, left: int, right: int, top: float, colour: str = "#e8452c") -> None:
    """Lanterns on a sagging cord."""
    sag, span = 8, right - left
    art.line(f"M{left} {top} Q{left + span / 2} {top + 2 * sag} {right} {top}", "#80e0b04c", 0.6)
    count = span // 17
    for number in range(count):
        along = (number + 0.5) / count
        draw_lantern(art, left + span * along, top + 4 * sag * along * (1 - along) + 4, 4, colour)


def draw_tree(art: Sketch, x: float, foot: float, scale: float) -> None:
    """A banyan."""
    with art.at(x, foot, scale):
        art.fill("M-7 0 Q-2 -12 -6 -28 L6 -28 Q2 -12 8 0 Z", "#5d3d28")
        art.line("M-16 -26 L-16 -12 M14 -26 L14 -8 M20 -26 L20 -16", "#5d3d28", 0.7)
        for across, up, radius in ((-18, 31, 12), (18, 31, 12), (-8, 42, 13), (9, 41, 14)):
            art.fill(oval(across, -up, radius * 1.2, radius * 0.85), "#2f6b45")
            art.fill(oval(across - 2, -up - 3, radius * 0.85, radius * 0.55), "#4a8a52")


def draw_conifer(art: Sketch, x: float, foot: float, scale: float, colour: str) -> None:
    with art.at(x, foot, scale):
        for _ in art.both_sides():
            art.fill("M-0.2 -40 L6 -27 3 -27 9 -16 5 -16 12 -5 1.4 -5 1.4 0 -0.2 0 Z", colour)


def draw_roof(art: Sketch, y: float, half: float, colour: str, ridge: str) -> None:
    """Tiles under a swallowtail ridge, with the eaves at `y`."""
    inner, top = half * 0.74, y - 11
    for _ in art.both_sides():
        slope = f"Q{inner} {y - 3} {half + 3} {y - 3}"
        art.fill(f"M-0.3 {top} L{inner} {top - 1} {slope} L{half} {y} -0.3 {y} Z", colour)
        for x in range(2, int(inner), 4):
            art.line(f"M{x} {top + 1} L{x * 1.16:.1f} {y - 0.5}", "#40300c04", 0.6)
        tail = f"Q{inner} {top - 1} {inner + 9} {top - 10} Q{inner + 5} {top + 2} -0.3 {top + 1.5}"
        art.fill(f"M-0.3 {top - 1.5} {tail} Z", ridge)


def draw_table(art: Sketch, x: float, foot: float, scale: float, cloth: str) -> None:
    """Round, with a stool at each side."""
    with art.at(x, foot, scale):
        art.fill(oval(0, 0, 25, 3), "#30000000")
        for _ in art.both_sides():
            art.line("M8 -8 L10 0 M19 -6 L18 0 M23 -6 L24 0", "#3a2a24", 1.2)
            art.fill(oval(21, -6.5, 4.2, 1.5), cloth)
        art.fill("M-15 -14 L-16 -7 Q0 -2 16 -7 L15 -14 Z", cloth)
        art.fill(oval(0, -14, 15, 3.8), cloth)
        art.fill(oval(0, -14, 15, 3.8), "#40ffffff")
        for across, down in ((-8, 0), (0, 1), (8, -0.3), (0, -1.8)):
            art.fill(oval(across, down - 14.4, 2.8, 1.1), "#fffaf0")


def draw_skyline(art: Sketch, foot: float, tallest: float, colour: str) -> None:
    chance, x = Random(4), -WIDTH / 2
    while x < WIDTH / 2:
        width, height = chance.randrange(11, 22), chance.uniform(0.35, 1) * tallest
        art.fill(block(x, foot - height, width, height), colour)
        for across in range(2, width - 2, 4):
            for up in range(4, int(height) - 1, 5):
                if chance.random() < 0.4:
                    art.fill(block(x + across, foot - up, 1.7, 2), "#c0ffd98a")
        x += width + 1
