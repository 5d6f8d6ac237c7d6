"""The table: woven felt under a pool of light, in a wooden rail."""

import math
import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QRadialGradient,
    QTransform,
)

from tablegui.ui.art.palette import GOLD, JADE, WOOD, faded
from tablegui.ui.art.sketch import Sketch

_FELTS = {
    "jade": JADE,
    "indigo": QColor("#25487a"),
    "wine": QColor("#6e2230"),
    "slate": QColor("#414b52"),
}
# Those that the journey gives, each printed with the motif of its name.
_PRINTED_FELTS = {
    "lanterns": QColor("#53294f"),
    "turtles": QColor("#1c5a5c"),
    "peaks": QColor("#39504e"),
    "rice": QColor("#5c5322"),
    "shells": QColor("#115a74"),
    "anchors": QColor("#1e3a5a"),
    "brick": QColor("#763a24"),
    "tea": QColor("#365a2a"),
    "moons": QColor("#303070"),
    "clouds": QColor("#553828"),
    "suits": QColor("#1b4d38"),
    "plum": QColor("#821f1f"),
}
FREE_CLOTHS = tuple(_FELTS)
CLOTHS = (*_FELTS, *_PRINTED_FELTS)

_GLOW_PIXELS = 400
_WEAVE_PIXELS = 96
_GRAIN_LINES = 14
_RAIL_AND_SHADOW = 2.2
_BLACK = QColor("black")


def paint_table(
    painter: QPainter, rect: QRectF, cloth: str, rail: float, high_contrast: bool = False
) -> None:
    """Fill `rect`. High contrast gives a plain, darker felt; an unknown cloth is jade."""
    rect = QRectF(rect)
    felt = (_FELTS | _PRINTED_FELTS).get(cloth, JADE)
    with Sketch(painter).at():
        # Whole pixels only, or seams would show between the parts of the rail.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if high_contrast:
            painter.fillRect(rect, felt.darker(260))
        else:
            _draw_felt(painter, rect, felt)
            if cloth in _PRINTED_FELTS:
                from tablegui.ui.art.island.printing import print_cloth

                print_cloth(painter, rect, cloth)
        if rail > 0:
            _draw_rail(painter, rect, rail)


@cache
def _weave() -> QImage:
    """Light and dark specks that tile, to lay over any colour."""
    specks = [bytes([speck] * 4 if speck > 0 else [0, 0, 0, -2 * speck]) for speck in range(-8, 9)]
    noise = iter(random.Random(1).randbytes(_WEAVE_PIXELS**2))
    threads, shades = (specks[:-4], specks[4:]), len(specks) - 4
    pixels = b"".join(
        threads[(x // 2 + y // 2) % 2][next(noise) % shades]
        for y in range(_WEAVE_PIXELS)
        for x in range(_WEAVE_PIXELS)
    )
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


def _rail_section(depth: float) -> list[tuple[float, QColor]]:
    """Colours from the rail's outer edge, at 0, to the end of its shadow on the felt, at 1."""
    chance = random.Random(2)
    section = []
    for line in range(_GRAIN_LINES):
        across = line / _GRAIN_LINES
        shine = 78 + 52 * math.sin(math.pi * across) + chance.uniform(-7, 7)
        section.append((across * 0.9, WOOD.lighter(round(shine))))
    section += [(0.9, WOOD.darker(150)), (0.94, GOLD.darker(135)), (0.98, GOLD.darker(135))]
    section += [(1.03, faded(_BLACK, 0.5)), (1.4, faded(_BLACK, 0.18)), (depth, faded(_BLACK, 0))]
    return [(across / depth, colour) for across, colour in section]


def _draw_rail(painter: QPainter, rect: QRectF, rail: float) -> None:
    """Four sides and four corners, each one gradient: far quicker than stroking long outlines."""
    reach = rail * _RAIL_AND_SHADOW
    section = _rail_section(_RAIL_AND_SHADOW)
    inner = rect.adjusted(reach, reach, -reach, -reach)
    corners = [
        (inner.topLeft(), rect.topLeft()),
        (inner.topRight(), rect.topRight()),
        (inner.bottomRight(), rect.bottomRight()),
        (inner.bottomLeft(), rect.bottomLeft()),
    ]
    outwards = [QPointF(0, -reach), QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0)]
    for side, (start, tip) in enumerate(corners):
        end = corners[(side + 1) % len(corners)][0]
        straight = QLinearGradient(start, start + outwards[side])
        bend = QRadialGradient(start, reach)
        for depth, colour in section:
            straight.setColorAt(1 - depth, colour)
            bend.setColorAt(1 - depth, colour)
        painter.fillRect(QRectF(start, end + outwards[side]).normalized(), straight)
        painter.fillRect(QRectF(start, tip).normalized(), bend)
