"""The gold that falls and the sparks that fly, all gone when the show ends."""

from collections.abc import Sequence
from functools import cache, partial
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap

from tablegui.ui.art.festive import paint_coin, paint_ingot, paint_sparkle
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.table.result.ceremony.boards import FALLING, Boards, Item

_BETWEEN_FALLS, _BETWEEN_BANGS, _BANG = 30, 85, 380
_BANGS, _SCRAPS = 18, 2


def _paint_scrap(colour: str, painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, QColor(colour))


_Kind = tuple[float, float, Paint]
_RED_SCRAP: _Kind = (9, 5, partial(_paint_scrap, "#ff6a48"))
_SPARK: _Kind = (64, 64, paint_sparkle)
_GOLD: Sequence[_Kind] = (
    (22, 22, paint_coin),
    (16, 16, paint_coin),
    (33, 22, paint_ingot),
    (10, 6, partial(_paint_scrap, "#ffe08a")),
    (26, 26, paint_coin),
    _RED_SCRAP,
)


class Showers:
    def __init__(self, boards: Boards) -> None:
        self._boards = boards
        self._chance = Random(0)
        self._picture = cache(self._paint)

    def rain_gold(self, sky: QRectF, count: int, delay: float) -> None:
        chance = self._chance
        for index in range(count):
            start = QPointF(chance.uniform(sky.left(), sky.right()), sky.top())
            way = QPointF(chance.uniform(-30, 30), sky.height())
            step = partial(self._fall, self._boards.item(FALLING), _GOLD[index % len(_GOLD)])
            step = partial(step, start, way, chance.uniform(-420, 420))
            self._boards.cue(delay + index * _BETWEEN_FALLS, chance.uniform(1300, 2000), step)

    def set_off(self, string: QRectF, delay: float) -> None:
        """Firecrackers flash from the foot of the string upward, and throw off red paper."""
        boards, chance = self._boards, self._chance
        for index in range(_BANGS):
            height = string.bottom() - string.height() * 0.7 * index / _BANGS
            at = QPointF(chance.uniform(string.left(), string.right()), height)
            when = delay + index * _BETWEEN_BANGS + chance.uniform(0, 40)
            boards.cue(when, _BANG, partial(self._flash, boards.item(FALLING), at))
            for _ in range(_SCRAPS):
                angle = chance.uniform(0, pi)
                way = QPointF(cos(angle) * 55, 25 + sin(angle) * 60)
                step = partial(self._fall, boards.item(FALLING), _RED_SCRAP, at, way, 500)
                boards.cue(when, 2 * _BANG, step)

    def _fall(
        self, item: Item, kind: _Kind, start: QPointF, way: QPointF, spin: float, progress: float
    ) -> None:
        if self._show(item, kind, progress):
            down = progress * (0.55 + 0.45 * progress)
            self._boards.move(item, start + QPointF(way.x() * progress, way.y() * down))
            item.setRotation(spin * progress)
            item.setOpacity(min(1.0, 10 * (1 - progress)))

    def _flash(self, item: Item, at: QPointF, progress: float) -> None:
        if self._show(item, _SPARK, progress):
            self._boards.move(item, at)
            item.setScale(sin(pi * progress**0.4))

    def _show(self, item: Item, kind: _Kind, progress: float) -> bool:
        """Returns whether it is still in the air."""
        if progress == 1:
            item.hide()
        elif item.pixmap().isNull():
            self._boards.dress(item, self._picture(kind))
        return progress < 1

    def _paint(self, kind: _Kind) -> QPixmap:
        width, height, paint = kind
        return self._boards.picture(QSizeF(width, height), paint)
