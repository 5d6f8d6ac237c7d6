"""The table: woven felt under a pool of light, in a wooden rail."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform

from tablegui.ui.art.palette import GOLD, JADE, WOOD, faded
from tablegui.ui.art.sketch import Sketch, downward, rounded

_FELTS = {
    "jade": JADE,
    "indigo": QColor("#25487a"),
    "wine": QColor("#6e2230"),
    "slate": QColor("#414b52"),
}
CLOTHS = tuple(_FELTS)

_GLOW_PIXELS = 400
_WEAVE_PIXELS = 96
_GRAIN_LINES = 9
_SHADOW_STEPS = 5
_BLACK = QColor("black")


def paint_table(
    painter: QPainter, rect: QRectF, cloth: str, rail: float, high_contrast: bool = False
) -> None:
    """Fill `rect`. High contrast gives a plain, darker felt; an unknown cloth is jade."""
    rect = QRectF(rect)
    felt = _FELTS.get(cloth, JADE)
    art = Sketch(painter)
    with art.at():
        if high_contrast:
            painter.fillRect(rect, felt.darker(260))
        else:
            _draw_felt(painter, rect, felt)
        if rail > 0:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw_rail(art, rect, rail)


@cache
def _weave() -> QImage:
    """Light and dark specks that tile, to lay over any colour."""
    chance = random.Random(1)
    pixels = bytearray()
    for y in range(_WEAVE_PIXELS):
        for x in range(_WEAVE_PIXELS):
            thread = 2 if (x // 2 + y // 2) % 2 else -2
            speck = round(thread + chance.uniform(-6, 6))
            pixels += bytes([speck] * 4 if speck > 0 else [0, 0, 0, -2 * speck])
    layout = QImage.Format.Format_RGBA8888_Premultiplied
    image = QImage(pixels, _WEAVE_PIXELS, _WEAVE_PIXELS, layout)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _draw_felt(painter: QPainter, rect: QRectF, felt: QColor) -> None:
    light = QRadialGradient(QPointF(0.5, 0.45), 0.75)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, felt.lighter(120))
    light.setColorAt(0.3, felt.lighter(110))
    light.setColorAt(0.62, felt.darker(118))
    light.setColorAt(1, felt.darker(195))
    # The light changes slowly, so a small picture of it stretches well and is far quicker.
    glow = QImage(_GLOW_PIXELS, _GLOW_PIXELS, QImage.Format.Format_RGB32)
    with QPainter(glow) as glow_painter:
        glow_painter.fillRect(glow.rect(), light)
    painter.drawImage(rect, glow)
    weave = QBrush(_weave())
    pixel = 1 / painter.device().devicePixelRatioF()
    weave.setTransform(QTransform.fromScale(pixel, pixel))
    painter.fillRect(rect, weave)


def _draw_rail(art: Sketch, rect: QRectF, rail: float) -> None:
    corner = rail * 1.2
    for step in range(1, _SHADOW_STEPS + 1):
        shadow_width = rail * 1.3 * step / _SHADOW_STEPS
        art.line(rounded(rect, corner, inset=rail), faded(_BLACK, 0.08), shadow_width)
    frame = rounded(rect, corner, inset=rail)
    frame.addRect(rect)
    frame.setFillRule(Qt.FillRule.OddEvenFill)
    art.fill(frame, downward(rect.top(), rect.bottom(), WOOD.lighter(120), WOOD.darker(110)))
    chance = random.Random(2)
    for line in range(_GRAIN_LINES):
        depth = rail * (line + chance.uniform(0.3, 0.7)) / _GRAIN_LINES
        grain = faded(_BLACK, chance.uniform(0.05, 0.2))
        art.line(rounded(rect, corner + rail - depth, inset=depth), grain, rail * 0.05)
    polish = rounded(rect, corner + rail * 0.45, inset=rail * 0.55)
    art.line(polish, "#12ffcf9e", rail * 0.45)
    art.line(polish, "#12ffcf9e", rail * 0.16)
    art.line(rounded(rect, corner, inset=rail), faded(GOLD, 0.65), max(1, rail * 0.06))
