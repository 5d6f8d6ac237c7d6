"""One line of text that always fits its box."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tablegui.ui.art.palette import font


def write(
    painter: QPainter, box: QRectF, text: str, pixels: float, colour: QColor, bold: bool = False
) -> None:
    """Centres the text, at `pixels` high or as much less as the box's width demands."""
    width = QFontMetricsF(font(pixels, bold)).horizontalAdvance(text)
    if width > box.width():
        pixels = int(pixels * box.width() / width)
    painter.setFont(font(pixels, bold))
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def band(box: QRectF, top: float, bottom: float, margin: float = 0.05) -> QRectF:
    """A strip across the box, between two shares of its height."""
    width, height = box.width(), box.height()
    return box.adjusted(width * margin, height * top, -width * margin, -height * (1 - bottom))


def square(x: float, y: float, side: float) -> QRectF:
    """A square about a centre."""
    return QRectF(x - side / 2, y - side / 2, side, side)
