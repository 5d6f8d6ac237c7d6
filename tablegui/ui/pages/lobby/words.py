"""Words that wrap in their box, and shrink until they fit it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextOption

from tablegui.core.messages import Message
from tablegui.ui.art.palette import font
from tablegui.ui.style.text import translate

LEFT, CENTRED, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)

# Closer than a Chinese font's own, which is set for paragraphs.
_LEADING = 1.2
_SMALLEST_PIXELS = 6


def write_in(
    painter: QPainter,
    box: QRectF,
    words: Message,
    pixels: float,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
    bold: bool = False,
) -> None:
    """Midway down the box, at `pixels` high or as much less as it demands."""
    text, size = translate(words), round(pixels)
    while True:
        layout = _lay_out(text, size, bold, box.width(), align)
        height = layout.lineCount() * size * _LEADING
        if size <= _SMALLEST_PIXELS or (height <= box.height() and _fits(layout)):
            break
        size -= 1
    painter.setPen(QColor(colour))
    layout.draw(painter, QPointF(box.left(), box.center().y() - height / 2))


def _lay_out(
    text: str, pixels: int, bold: bool, width: float, align: Qt.AlignmentFlag
) -> QTextLayout:
    layout, pitch = QTextLayout(text, font(pixels, bold)), pixels * _LEADING
    layout.setTextOption(QTextOption(align))
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, line.lineNumber() * pitch + (pitch - line.height()) / 2))
    layout.endLayout()
    return layout


def _fits(layout: QTextLayout) -> bool:
    """A long word is never broken, and so may stick out."""
    lines = map(layout.lineAt, range(layout.lineCount()))
    return all(line.naturalTextWidth() <= line.width() for line in lines)
