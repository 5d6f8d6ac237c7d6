"""What a New Year's table is decked with: lanterns, couplets, firecrackers, gold and tea."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from tablegui.ui.art.figures.effects import draw_firecracker, draw_knot
from tablegui.ui.art.figures.treasures import draw_coin, draw_ingot
from tablegui.ui.art.palette import GOLD, IVORY, faded
from tablegui.ui.art.sketch import blend, downward, lettering, oval, rounded, sketch

BRIGHT_GOLD = "#ffe9a3"
DEEP_GOLD = "#b9801f"
_GOLD_EDGE = "#8a5a12"
_CRACKERS = 9


def glow(centre: QPointF, radius: float, colour: QColor | str, opacity: float) -> QRadialGradient:
    light = QRadialGradient(centre, radius)
    for position, share in ((0, 1), (0.45, 0.42), (1, 0)):
        light.setColorAt(position, faded(QColor(colour), opacity * share))
    return light


def paint_coin(painter: QPainter, rect: QRectF) -> None:
    with sketch(painter, rect, 108, 108) as art:
        draw_coin(art)


def paint_black_mark(painter: QPainter, rect: QRectF) -> None:
    """A penalty point."""
    with sketch(painter, rect, 100, 100) as art:
        art.edged(oval(0, 0, 46), downward(-46, 46, "#5d4277", "#241830"), "#cdb9e4", 6)
        art.line("M-17 -17 L17 17 M17 -17 L-17 17", "#ff7d6b", 12)


def paint_ingot(painter: QPainter, rect: QRectF) -> None:
    """Three wide to two high."""
    with sketch(painter, rect, 111, 74) as art:
        draw_ingot(art)


def paint_crown(painter: QPainter, rect: QRectF) -> None:
    """Ten wide to seven high."""
    with sketch(painter, rect, 100, 70) as art:
        points = "M-36 28 L-44 -16 -20 4 0 -26 20 4 44 -16 36 28 Q0 36 -36 28 Z"
        art.edged(points, downward(-26, 32, "#fff6cf", "#f0bf45", DEEP_GOLD), _GOLD_EDGE, 2.5)
        for x, y in ((-43, -18), (0, -27), (43, -18)):
            art.edged(oval(x, y, 5.5), BRIGHT_GOLD, _GOLD_EDGE, 2)
        art.edged(oval(0, 15, 7), "#d92c22", _GOLD_EDGE, 1.5)
        for _ in art.both_sides():
            art.edged(oval(22, 17, 4), "#1f8a63", _GOLD_EDGE, 1.5)


def paint_sparkle(painter: QPainter, rect: QRectF) -> None:
    with sketch(painter, rect, 100, 100) as art:
        art.fill(oval(0, 0, 50), glow(QPointF(), 50, "#ffd66b", 0.8))
        art.fill("M0 -48 Q5 -5 48 0 Q5 5 0 48 Q-5 5 -48 0 Q-5 -5 0 -48 Z", "#fffbe6")


def paint_firework(painter: QPainter, rect: QRectF, colour: str) -> None:
    with sketch(painter, rect, 100, 100) as art:
        for ray in art.around(22):
            reach = 46 if ray % 2 else 35
            trail = downward(-reach, -6, colour, faded(QColor(colour), 0))
            art.fill(f"M0 -6 L-1.1 {-reach} 1.1 {-reach} Z", trail)
            art.fill(oval(0, -reach, 1.6), "#fffbe6")
            art.fill(oval(2.6, -reach * 0.55, 0.9), colour)


def paint_lantern(painter: QPainter, rect: QRectF) -> None:
    """Half as wide as it is high, hanging from the middle of its top edge."""
    with sketch(painter, rect, 100, 200) as art:
        art.line("M0 -100 L0 -50 M0 30 L0 56", GOLD, 2)
        light = QRadialGradient(QPointF(0, -10), 52)
        for position, colour in ((0, "#ffd27a"), (0.45, "#f5512c"), (1, "#b3160f")):
            light.setColorAt(position, QColor(colour))
        art.edged(oval(0, -10, 48, 40), light, "#7d0f0b", 1.5)
        for width in (13, 28, 40):
            art.line(oval(0, -10, width, 39.5), "#90ffd98a", 1.2)
        brass = blend(QPointF(-19, 0), QPointF(19, 0), DEEP_GOLD, BRIGHT_GOLD, DEEP_GOLD)
        for top in (-55, 26):
            art.fill(rounded(QRectF(-19, top, 38, 10), 3), brass)
        art.fill("M-4 54 L4 54 10 96 Q0 100 -10 96 Z", downward(54, 98, "#ffcf5c", "#e2571f"))
        art.edged(oval(0, 50, 5.5), "#e0301f", GOLD, 1.5)


def paint_firecrackers(painter: QPainter, rect: QRectF) -> None:
    """A string of them, a quarter as wide as it is long."""
    with sketch(painter, rect, 60, 240) as art:
        art.line("M0 -120 L0 112", GOLD, 1.8)
        with art.at(0, -92, 0.38):
            draw_knot(art)
        for pair in range(_CRACKERS):
            for side in (-1, 1):
                turn = 90 + side * (48 + 7 * (pair % 3))
                with art.at(0, -66 + 18 * pair + 4 * side, 0.3, turn), art.at(50):
                    draw_firecracker(art)


def paint_couplet(painter: QPainter, rect: QRectF, text: str) -> None:
    """A strip of red paper. Chinese reads down it, and other words lie along it."""
    width, height = rect.width(), rect.height()
    with sketch(painter, rect, width, height) as art:
        paper = QRectF(-width / 2, -height / 2, width, height)
        art.fill(rounded(paper.translated(2, 3), 2), "#50200000")
        art.fill(rounded(paper, 2), downward(paper.top(), paper.bottom(), "#e63a26", "#c41f17"))
        art.line(rounded(paper, 1, inset=3), GOLD, 1.2)
        if text.isascii():
            with art.at(turn=90):
                along = QRectF(-height * 0.45, -width * 0.28, height * 0.9, width * 0.56)
                art.fit(lettering(text, serif=True), along, BRIGHT_GOLD)
            return
        pitch = (height - width * 0.4) / len(text)
        side = min(pitch * 0.86, width * 0.68)
        for index, character in enumerate(text):
            middle = (index - (len(text) - 1) / 2) * pitch
            cell = QRectF(-side / 2, middle - side / 2, side, side)
            art.fit(lettering(character, serif=True), cell, BRIGHT_GOLD)


def paint_ribbon(painter: QPainter, rect: QRectF, sombre: bool = False) -> None:
    """Silk with swallow tails. Its face takes the upper six sevenths."""
    light, dark, fold = (
        ("#5d4277", "#35254a", "#1d1329") if sombre else ("#e0362a", "#ad1b15", "#5c0a08")
    )
    half = 50 * rect.width() / rect.height()
    with sketch(painter, rect, 2 * half, 100) as art:
        for _ in art.both_sides():
            with art.at(half):
                art.edged("M-70 -28 L-3 -28 -24 10 -3 47 -70 47 Z", dark, GOLD, 2)
                art.fill("M-70 35 L-45 35 -70 47 Z", fold)
        face = QRectF(45 - half, -48, 2 * half - 90, 83)
        art.edged(rounded(face, 4), downward(-48, 35, light, dark), GOLD, 2.6)


def paint_teacup(painter: QPainter, rect: QRectF) -> None:
    with sketch(painter, rect, 100, 100) as art:
        art.edged(rounded(QRectF(-17, 28, 34, 11), 3), "#d9d2bd", "#5f6f86", 2)
        bowl = "M-43 -20 C-42 18 -24 33 0 33 C24 33 42 18 43 -20 Z"
        art.edged(
            bowl, blend(QPointF(-43, 0), QPointF(43, 0), "#fffdf6", IVORY, "#cfc8b4"), "#5f6f86", 2
        )
        art.line("M-38 2 Q0 20 38 2", "#2f5fa8", 4)
        art.edged(oval(0, -20, 43, 13), "#fffdf6", "#2f5fa8", 2.5)
        art.fill(oval(0, -18, 36, 9), "#c9862b")


def paint_teapot(painter: QPainter, rect: QRectF) -> None:
    """A clay pot, steaming."""
    with sketch(painter, rect, 100, 100) as art:
        for x in (-44, -35):
            with art.at(x):
                art.line("M0 -6 C-7 -16 7 -22 0 -32 Q-3 -38 1 -44", "#55f8f1df", 2.4)
        clay = blend(QPointF(-25, 0), QPointF(30, 48), "#c47548", "#8c4526", "#5f2b17")
        art.line("M28 12 C54 4 52 38 27 38", "#8c4526", 5.5)
        art.fill("M-22 38 C-40 34 -36 14 -47 4 L-39 2 C-30 8 -32 18 -22 18 Z", "#a85c36")
        art.edged("M-14 49 C-38 42 -34 4 -10 2 L14 2 C38 4 42 42 18 49 Z", clay, "#46200f", 1.2)
        art.edged("M-13 4 Q2 -10 17 4 Q2 8 -13 4 Z", "#b5683e", "#46200f", 1.2)
        art.edged(oval(2, -6, 4), "#c47548", "#46200f", 1.2)
        art.line("M-20 24 Q-19 14 -11 11", "#70ffe0bd", 2.4)
