"""Prints a cloth with its motif."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from tablegui.ui.art.island.motifs import MOTIFS
from tablegui.ui.art.palette import GOLD
from tablegui.ui.art.sketch import sketch

_ROWS = 8
_SHARE_OF_A_ROW = 0.7
# Out from the middle, where 1 is an edge: the print begins at the first and is full at the second.
_BARE, _FULL = 0.5, 1.1
_OPACITY = 0.17


def paint_motif(painter: QPainter, rect: QRectF, cloth: str) -> None:
    with sketch(painter, rect, 100, 100) as art:
        MOTIFS[cloth](art, GOLD)


def print_cloth(painter: QPainter, rect: QRectF, cloth: str) -> None:
    """Faintly, and fading to bare felt in the middle, where the play is."""
    pitch, ratio = rect.height() / _ROWS, painter.device().devicePixelRatioF()
    pixels = round(pitch * _SHARE_OF_A_ROW * ratio)
    if not pixels or rect.isEmpty():
        return
    block = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    block.fill(Qt.GlobalColor.transparent)
    with QPainter(block) as cutter:
        paint_motif(cutter, QRectF(block.rect()), cloth)
    block.setDevicePixelRatio(ratio)
    corner = rect.center() - QPointF(1, 1) * (pixels / ratio / 2)
    columns = math.ceil(rect.width() / pitch / 2)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    for row in range(-_ROWS // 2, _ROWS // 2 + 1):
        for column in range(-columns, columns + 1):
            place = QPointF(column, row) * pitch
            out = 2 * math.hypot(place.x() / rect.width(), place.y() / rect.height())
            if (row + column) % 2 and out > _BARE:
                painter.setOpacity(_OPACITY * min(1, (out - _BARE) / (_FULL - _BARE)))
                painter.drawImage(corner + place, block)
    painter.restore()
