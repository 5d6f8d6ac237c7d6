"""The line icons of buttons, on a grid of 24 with its origin at the centre."""

from cmath import pi, rect
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap

from tablegui.ui.art.sketch import outline, oval, sketch
from tablegui.ui.style import theme

ICON_PIXELS = 20

_RATIOS = (1, 3)
_GRID = 24
_STROKE = 1.9


def _wheel(radii: tuple[float, ...], times: int) -> str:
    """A closed outline whose corners go round at these distances, starting at the top."""
    count = len(radii) * times
    corners = [rect(radius, 2 * pi * (i / count - 0.25)) for i, radius in enumerate(radii * times)]
    return "M " + " L ".join(f"{each.real:.2f} {each.imag:.2f}" for each in corners) + " Z"


_LINES = {
    "back": "M 3 -7 L -4 0 L 3 7",
    "on": "M -3 -6 L 3 0 L -3 6",
    "down": "M -6 -3 L 0 3 L 6 -3",
    "history": "M 0 -5 L 0 0 L 4 3",
    "night": "M -4 -8 L 4 -8 C 11 -6 11 4 4 6 L -4 6 C -11 4 -11 -6 -4 -8 Z M 0 -11 L 0 -8 "
    "M -2 -8 Q -6 -1 -2 6 M 2 -8 Q 6 -1 2 6 M 0 6 L 0 11",
    "stamps": "M -2 0 L -2 -2 C -7 -11 7 -11 2 -2 L 2 0 L 8 1 L 8 5 L -8 5 L -8 1 Z M -8 9 L 8 9",
    "island": "M 3 -11 L 7 -8.5 Q 6 0 1.5 6 L -0.5 11 L -2.5 7.5 Q -8 3 -5.5 -2 Q -1 -10 3 -11 Z "
    "M -11 8 Q -9 6 -7 8 M 6 8 Q 8.5 6 11 8",
    "daily": "M -9 -7 L 9 -7 L 9 9 L -9 9 Z M -4 -10 L -4 -5 M 4 -10 L 4 -5 "
    "M 0 -2 L 3 2 L 0 6 L -3 2 Z",
    "puzzles": "M -8 -10 L 8 -10 L 8 10 L -8 10 Z M -3 -3 C -3 -7.5 3.5 -7 3 -3 Q 2.5 -1 0 0.5 "
    "L 0 2 M 0 5.6 L 0 5.8",
    "standing": "M -5 -9 L 5 -9 L 5 -3 C 5 4 -5 4 -5 -3 Z M -5 -7 L -9 -7 Q -9 -1 -4.5 -1 "
    "M 5 -7 L 9 -7 Q 9 -1 4.5 -1 M 0 2.5 L 0 9 M -5 9 L 5 9",
    "close": "M -6 -6 L 6 6 M 6 -6 L -6 6",
    "menu": "M -8 -6 L 8 -6 M -8 0 L 8 0 M -8 6 L 8 6",
    "undo": "M -4 -8 L -8 -4 L -4 0 M -8 -4 L 2 -4 C 10 -4 10 8 2 8 L -4 8",
    "rules": "M 0 -5 Q -4 -8 -9 -7 L -9 6 Q -4 5 0 8 Q 4 5 9 6 L 9 -7 Q 4 -8 0 -5 L 0 8",
    "scores": "M -8 -8 L 8 -8 L 8 8 L -8 8 Z M -8 -3 L 8 -3 M -2 -8 L -2 8",
    "log": "M -8 -7 L 8 -7 L 8 5 L -1 5 L -5 9 L -5 5 L -8 5 Z M -4 -3 L 4 -3 M -4 1 L 1 1",
    "hint": "M -3 5 C -3 2 -6 1 -6 -3 C -6 -11 6 -11 6 -3 C 6 1 3 2 3 5 Z M -2 9 L 2 9",
    "autoplay": "M -2.5 -4.5 L 4.5 0 L -2.5 4.5 Z",
    "memory": "M -9 0 Q 0 -11 9 0 Q 0 11 -9 0 Z M 0 -1 L 0 1",
    "sort": "M -8 7 L -8 3 M -3 7 L -3 0 M 2 7 L 2 -4 M 7 7 L 7 -8",
    "search": "M 3.5 3.5 L 8 8",
    "setup": "M -8 -5 L -6 -5 M 0 -5 L 8 -5 M -8 5 L 0 5 M 6 5 L 8 5",
    "settings": _wheel((9.5, 9.5, 7, 7), 8),
    "star": _wheel((9.5, 4.4), 5),
}
_RINGS = {
    "history": (oval(0, 0, 9),),
    "autoplay": (oval(0, 0, 9),),
    "search": (oval(-1.5, -1.5, 6.5),),
    "setup": (oval(-3, -5, 2.8), oval(3, 5, 2.8)),
    "settings": (oval(0, 0, 3),),
}


def paint_glyph(painter: QPainter, box: QRectF, name: str, ink: str, filled: bool = False) -> None:
    shape = QPainterPath(outline(_LINES[name]))
    for ring in _RINGS.get(name, ()):
        shape.addPath(ring)
    with sketch(painter, box, _GRID, _GRID) as art:
        if filled:
            art.fill(shape, QColor(ink))
        art.line(shape, QColor(ink), _STROKE)


def glyph_icon(name: str) -> QIcon:
    colours = theme.colours()
    return _icon(name, theme.px(ICON_PIXELS), colours.gold, colours.disabled)


@cache
def _icon(name: str, side: int, ink: str, disabled_ink: str) -> QIcon:
    icon = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, ink), (QIcon.Mode.Disabled, disabled_ink)):
        for ratio in _RATIOS:
            pixmap = QPixmap(side * ratio, side * ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                paint_glyph(painter, QRectF(pixmap.rect()), name, colour)
            icon.addPixmap(pixmap, mode)
    return icon
