"""Pictured dice side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.writing import square


def paint_dice_row(painter: QPainter, area: QRectF, faces: Sequence[int], largest: float) -> None:
    """In the middle of `area`, as large as fits."""
    pitch = min(area.height() * 1.05, area.width() / max(1, len(faces)), largest)
    for index, face in enumerate(faces):
        x = area.center().x() + pitch * (index - (len(faces) - 1) / 2)
        paint_die_face(painter, square(x, area.center().y(), pitch * 0.9), face)
