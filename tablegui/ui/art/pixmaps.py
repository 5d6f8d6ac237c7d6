"""Paints into pixmaps, which cost far less to copy than their shapes do to paint again."""

from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from tablegui.storage.preferences import Preferences
from tablegui.ui.art.cloth import paint_table

Paint = Callable[[QPainter, QRectF], None]

# Device pixels around a kept painting, for the outer half of an outline.
_BLEED = 2


def blank(size: QSize | QSizeF, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(size.width() * ratio)), max(1, ceil(size.height() * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def smooth_painter(pixmap: QPixmap) -> QPainter:
    painter, hints = QPainter(pixmap), QPainter.RenderHint
    painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
    return painter


def painted(size: QSize | QSizeF, ratio: float, paint: Paint) -> QPixmap:
    pixmap = blank(size, ratio)
    with smooth_painter(pixmap) as painter:
        paint(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


def cloth_pixmap(size: QSize, ratio: float, chosen: Preferences, rail: float = 0) -> QPixmap:
    """Opaque, so that it is copied to the screen rather than blended."""
    cloth = QPixmap(size * ratio)
    cloth.setDevicePixelRatio(ratio)
    with QPainter(cloth) as painter:
        paint_table(painter, QRectF(QPointF(), size), chosen.cloth, rail, chosen.high_contrast)
    return cloth


def paint_kept(painter: QPainter, rect: QRectF, key: Hashable, paint: Paint) -> None:
    """As `paint(painter, rect)`, to the nearest device pixel, but painted once for a key and size.

    The painter may be moved and scaled, but not turned.
    """
    device = painter.deviceTransform()
    across, down = device.m11(), device.m22()
    name = f"kept {hash((key, rect.width(), rect.height(), across, down))}"
    pixmap = QPixmap()
    if not QPixmapCache.find(name, pixmap):

        def scaled(fresh: QPainter, _whole: QRectF) -> None:
            fresh.translate(_BLEED, _BLEED)
            fresh.scale(across, down)
            paint(fresh, QRectF(QPointF(), rect.size()))

        pixmap = painted(device.mapRect(rect).size() + QSizeF(2, 2) * _BLEED, 1, scaled)
        QPixmapCache.insert(name, pixmap)
    corner = device.map(rect.topLeft()) - QPointF(_BLEED, _BLEED)
    painter.save()
    painter.setWorldTransform(device.inverted()[0], combine=True)
    painter.drawPixmap(corner.toPoint(), pixmap)
    painter.restore()
