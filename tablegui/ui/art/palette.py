"""The colours and type that everything at the table shares."""

from PySide6.QtGui import QColor, QFont, QGuiApplication

IVORY = QColor("#f8f1df")
GOLD = QColor("#dcb45c")
VERMILION = QColor("#cb2a21")
INK = QColor("#1d1b20")
JADE = QColor("#17634b")
WOOD = QColor("#46271a")
PANEL = QColor(12, 22, 20, 205)
MUTED = QColor("#c4bfaa")

# Latin faces come first, so that a Chinese face supplies only the characters that they lack.
_SERIFS = ("Georgia", "Noto Serif", "DejaVu Serif")
_TRADITIONAL_SERIFS = ("Noto Serif CJK TC", "Noto Serif TC", "Songti TC")
_SIMPLIFIED_SERIFS = ("Noto Serif CJK SC", "Noto Serif SC", "Songti SC")
_SIMPLIFIED_MARKS = (" SC", " YaHei")


def font(pixels: float, bold: bool = False, serif: bool = False) -> QFont:
    """The application's font at a height in pixels, or a serif for the same script."""
    result = QFont(QGuiApplication.font())
    if serif:
        own = result.families() or [result.family()]
        simplified = any(mark in family for family in own for mark in _SIMPLIFIED_MARKS)
        chinese = _SIMPLIFIED_SERIFS if simplified else _TRADITIONAL_SERIFS
        result.setFamilies([*_SERIFS, *chinese, *own])
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
