"""What hangs behind the podium: red and gold for a win, and a lamplit evening for a loss."""

from collections.abc import Iterator
from math import hypot

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from tablegui.ui.art.festive import glow
from tablegui.ui.art.palette import GOLD, faded
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded

_RAYS = 18
# The light is smooth, so it is painted this much smaller and stretched.
_COARSENESS = 6
BANDS = 14


def bands(
    size: QSizeF, ratio: float, centre: QPointF, floor: float, won: bool, corner: float
) -> Iterator[tuple[int, QPixmap]]:
    """Strips from the top down, each with its place, and quick enough for one frame."""
    whole = QRectF(QPointF(), size)

    def paint_small(painter: QPainter, _rect: QRectF) -> None:
        painter.scale(1 / _COARSENESS, 1 / _COARSENESS)
        _paint_light(painter, whole.adjusted(0, 0, _COARSENESS, _COARSENESS), centre, won)

    light = painted(size * (1 / _COARSENESS), 1, paint_small)
    height = int(size.height()) // BANDS + 1
    for top in range(0, int(size.height()), height):
        # A pixel of overlap leaves no seam at a fractional pixel ratio.
        band = QPixmap(
            (QSizeF(size.width(), min(height + 1, size.height() - top)) * ratio).toSize()
        )
        band.setDevicePixelRatio(ratio)
        rounded_off = corner and not corner < top < size.height() - height - corner
        band.fill(Qt.GlobalColor.transparent if rounded_off else Qt.GlobalColor.black)
        with QPainter(band) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.translate(0, -top)
            painter.drawPixmap(whole, light, QRectF(light.rect()))
            if won:
                _paint_rays(Sketch(painter), centre, hypot(size.width(), size.height()))
            _paint_floor(painter, whole.adjusted(0, floor, 0, 0), won)
            if rounded_off:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                beyond = rounded(whole, 0, inset=-2).subtracted(rounded(whole, corner))
                Sketch(painter).fill(beyond, "black")
        yield top, band


def _paint_light(painter: QPainter, whole: QRectF, centre: QPointF, won: bool) -> None:
    shades = ("#6d0b0c", "#8f1410", "#560809") if won else ("#101c24", "#1c2626", "#2b2019")
    painter.fillRect(whole, downward(0, whole.height(), *shades))
    art, reach = Sketch(painter), whole.height() * 0.85
    wide, near = (
        (("#f0451f", 0.9), ("#ffc95a", 0.85)) if won else (("#b8702c", 0.42), ("#ffc272", 0.3))
    )
    art.fill(oval(centre.x(), centre.y(), reach), glow(centre, reach, *wide))
    art.fill(oval(centre.x(), centre.y(), reach / 2), glow(centre, reach / 2, *near))


def _paint_rays(art: Sketch, centre: QPointF, reach: float) -> None:
    with art.at(centre.x(), centre.y(), reach / 100):
        for _ in art.around(_RAYS):
            art.fill("M0 0 L-8 -100 8 -100 Z", "#16ffd98a")


def _paint_floor(painter: QPainter, floor: QRectF, won: bool) -> None:
    shades = ("#4c0808", "#2e0405") if won else ("#33200f", "#1c110a")
    painter.fillRect(floor, downward(floor.top(), floor.bottom(), *map(QColor, shades)))
    painter.fillRect(
        QRectF(floor.left(), floor.top(), floor.width(), 2), faded(GOLD, 0.7 if won else 0.3)
    )
