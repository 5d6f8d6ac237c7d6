"""The paper and inks of a wall calendar."""

from calendar import SATURDAY, SUNDAY

from PySide6.QtGui import QColor

from tablegui.ui.art.palette import INK, IVORY, JADE, VERMILION
from tablegui.ui.style import theme

_DARK_RED = QColor("#9c1410")


def paper() -> QColor:
    return QColor("white") if theme.preferences().high_contrast else IVORY


def red() -> QColor:
    return _DARK_RED if theme.preferences().high_contrast else VERMILION


def pale() -> QColor:
    """For the days that are yet to come."""
    return QColor("#6b6b6b" if theme.preferences().high_contrast else "#aca38d")


def ink_of(weekday: int) -> QColor:
    """Sunday is printed in red and Saturday in green."""
    inks: dict[int, QColor] = {SUNDAY: red(), SATURDAY: JADE}
    return inks.get(weekday, INK)
