"""Things that are written on at a table: red paper, a card, a slate and a wooden plaque.

Each has its shadow inside the rectangle given, in units of which a card's width has 100.
"""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from tablegui.ui.art.palette import GOLD, INK, faded
from tablegui.ui.art.sketch import Sketch, blend, downward, oval, rounded

CHALK = QColor("#f3f0e6")
YELLOW_CHALK = QColor("#f6dc8a")
PAPER_INK = QColor("#ffe9b0")
SLATE_FRAME = 15

_FLECKS_PER_CARD = 9


def _drop_shadow(art: Sketch, body: QRectF, corner: float, drop: float) -> None:
    for spread in (0, 1, 2, 3):
        art.fill(rounded(body.translated(0, drop), corner + spread, -spread), faded(INK, 0.11))


def paint_red_paper(painter: QPainter, rect: QRectF) -> None:
    """New Year paper, flecked with gold leaf, that was once folded down the middle."""
    art, sheet = Sketch(painter), rect.adjusted(3, 2, -3, -5)
    _drop_shadow(art, sheet, 1, 1.5)
    art.fill(rounded(sheet, 1), blend(sheet.topLeft(), sheet.bottomRight(), "#bd2c22", "#951a18"))
    fold = QRectF(sheet.left(), sheet.center().y(), sheet.width(), sheet.height() / 6)
    art.fill(rounded(fold, 0), downward(fold.top(), fold.bottom(), faded(INK, 0.1), faded(INK, 0)))
    rng = Random(0)
    for _ in range(round(_FLECKS_PER_CARD * sheet.width() * sheet.height() / 100**2)):
        x = rng.uniform(sheet.left() + 3, sheet.right() - 3)
        y = rng.uniform(sheet.top() + 3, sheet.bottom() - 3)
        fleck = oval(x, y, rng.uniform(0.6, 1.7), rng.uniform(0.5, 1.2))
        art.fill(fleck, faded(GOLD, rng.uniform(0.2, 0.55)))
    art.line(rounded(sheet, 0, inset=6), faded(GOLD, 0.85), 1.6)
    art.line(rounded(sheet, 0, inset=9.5), faded(GOLD, 0.5), 0.7)


def paint_score_card(painter: QPainter, rect: QRectF) -> None:
    art, card = Sketch(painter), rect.adjusted(3, 2, -3, -5)
    _drop_shadow(art, card, 3, 1.5)
    art.fill(rounded(card, 3), downward(card.top(), card.bottom(), "#eee2c2", "#dccba2"))


def _paint_wood(art: Sketch, body: QRectF, corner: float, colour: QColor) -> None:
    _drop_shadow(art, body, corner, 4)
    art.fill(rounded(body.translated(0, 4), corner), colour.darker(190))
    face = rounded(body, corner)
    art.fill(face, downward(body.top(), body.bottom(), colour.lighter(112), colour.darker(112)))
    rng, left, right = Random(round(body.x() + body.y())), body.left(), body.right()
    with art.at():
        art.clip(face)
        for y in range(round(body.top()), round(body.bottom()), 6):
            bend, end = y + rng.uniform(-6, 6), y + rng.uniform(-3, 3)
            grain = f"M{left:.0f} {y} Q{body.center().x():.0f} {bend:.0f} {right:.0f} {end:.0f}"
            art.line(grain, faded(colour.darker(170), rng.uniform(0.06, 0.2)), 1)
    art.line(rounded(body, corner, inset=0.6), faded(colour.lighter(140), 0.7), 1.2)


def paint_plaque(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    art, body = Sketch(painter), rect.adjusted(1, 1, -1, -5)
    _paint_wood(art, body, 9, colour)
    art.line(rounded(body, 5, inset=5), faded(colour.darker(180), 0.55), 1.1)


def paint_slate(painter: QPainter, rect: QRectF) -> None:
    """A school slate in its frame, clouded by old chalk."""
    art, body = Sketch(painter), rect.adjusted(3, 1, -3, -7)
    _paint_wood(art, body, 12, QColor("#b9854c"))
    stone = rounded(body, 4, inset=SLATE_FRAME - 4)
    art.edged(stone, downward(body.top(), body.bottom(), "#252b2e", "#343c3f"), "#5a3a1c", 1.6)
    with art.at():
        art.clip(stone)
        for across, down in ((0.25, 0.7), (0.75, 0.3), (0.6, 0.85)):
            x, y = body.left() + body.width() * across, body.top() + body.height() * down
            cloud = QRadialGradient(x, y, body.width() * 0.35)
            cloud.setStops([(0, faded(CHALK, 0.07)), (1, faded(CHALK, 0))])
            art.fill(stone, cloud)
