"""The red seal that is stamped on a great moment."""

import math
import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from tablegui.ui.art.palette import IVORY, VERMILION
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.sketch import Sketch, blend, lettering, oval, rounded, sketch

_SHORT_SIDE = 100
_MARGIN = 16
_LEADING = 1.12
_EDGE_STEP = 3.2
_SPECKS = 70


def paint_seal(painter: QPainter, rect: QRectF, text: str) -> None:
    """Fill `rect`, of any proportions, with the text in as many lines as make it largest."""
    for coat in seal_coats(text):
        coat(painter, rect)


def seal_coats(text: str) -> list[Paint]:
    """The seal in parts, for where it is too slow to paint at one go."""
    return [partial(_paint_coat, draw, text) for draw in (_draw_paste, _draw_border, _draw_words)]


def _paint_coat(
    draw: Callable[[Sketch, QRectF, str], None], text: str, painter: QPainter, rect: QRectF
) -> None:
    if rect.isEmpty():
        return
    unit = min(rect.width(), rect.height()) / _SHORT_SIDE
    width, height = rect.width() / unit, rect.height() / unit
    with sketch(painter, rect, width, height) as art:
        draw(art, QRectF(-width / 2, -height / 2, width, height), text)


def _draw_paste(art: Sketch, stone: QRectF, text: str) -> None:
    paste = blend(stone.topLeft(), stone.bottomRight(), "#dc3a28", VERMILION, "#a91c18")
    art.fill(_roughened(rounded(stone, 9, inset=2), random.Random(text), 1.1), paste)


def _draw_border(art: Sketch, stone: QRectF, text: str) -> None:
    art.line(_roughened(rounded(stone, 5, inset=8.5), random.Random(text), 0.45), IVORY, 1.9)


def _draw_words(art: Sketch, stone: QRectF, text: str) -> None:
    box = stone.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    art.fit(_best_setting(text, box), box, IVORY)
    _draw_wear(art, stone, random.Random(text))


def _roughened(path: QPainterPath, chance: random.Random, depth: float) -> QPainterPath:
    steps = int(path.length() / _EDGE_STEP)
    points = [
        path.pointAtPercent(step / steps)
        + QPointF(chance.uniform(-depth, depth), chance.uniform(-depth, depth))
        for step in range(steps)
    ]
    rough = QPainterPath()
    rough.addPolygon(QPolygonF(points))
    rough.closeSubpath()
    return rough


def _draw_wear(art: Sketch, stone: QRectF, chance: random.Random) -> None:
    for speck in range(_SPECKS):
        x = chance.uniform(stone.left() + 6, stone.right() - 6)
        y = chance.uniform(stone.top() + 6, stone.bottom() - 6)
        colour = "#38ffe9d0" if speck % 2 else "#90cb2a21"
        art.fill(oval(x, y, chance.uniform(0.2, 1), chance.uniform(0.2, 0.6)), colour)


def _best_setting(text: str, box: QRectF) -> QPainterPath:
    chinese = any("一" <= character <= "鿿" for character in text)
    words = list(text.replace(" ", "")) if chinese else text.split()
    space = "" if chinese else " "
    settings = [QPainterPath()]
    for per_line in {math.ceil(len(words) / lines) for lines in range(1, len(words) + 1)}:
        starts = range(0, len(words), per_line)
        settings.append(_stacked([space.join(words[at : at + per_line]) for at in starts]))

    def scale(setting: QPainterPath) -> float:
        bounds = setting.boundingRect()
        if bounds.isEmpty():
            return 0
        return min(box.width() / bounds.width(), box.height() / bounds.height())

    return max(settings, key=scale)


def _stacked(lines: list[str]) -> QPainterPath:
    paths = [lettering(line, serif=True) for line in lines]
    pitch = _LEADING * max(path.boundingRect().height() for path in paths)
    block = lettering("")
    for row, path in enumerate(paths):
        block.addPath(path.translated(-path.boundingRect().center().x(), row * pitch))
    return block
