"""Card backs after floor tiles (花磚) and window grilles (鐵窗花), and the journey's."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tablegui.ui.art.palette import GOLD, IVORY, faded
from tablegui.ui.art.sketch import Sketch, oval, rounded

_FIELD = QRectF(-45, -65, 90, 130)
_PATTERN = QRectF(-40, -60, 80, 120)
_CELL = 40


class _Back(NamedTuple):
    draw_quarter: Callable[[Sketch, str], None]
    ground: str
    accent: str


def _draw_tile_quarter(art: Sketch, accent: str) -> None:
    art.fill("M20 -20 L20 -9 Q9 -9 9 -20 Z", accent)
    art.line("M20 -7 Q7 -7 7 -20", GOLD, 0.9)
    art.fill("M0 -3 C-8 -8 -4 -14 0 -18 C4 -14 8 -8 0 -3 Z", IVORY)
    art.fill("M0 -6 Q-3 -9 0 -13 Q3 -9 0 -6 Z", accent)
    art.fill("M3 -3 Q4 -9 9 -9 Q9 -4 3 -3 Z", GOLD)
    art.fill("M20 -20 L20 -13 Q13 -13 13 -20 Z", IVORY)


def _draw_grille_quarter(art: Sketch, accent: str) -> None:
    art.line("M0 -20 Q20 -20 20 0", accent, 1.3)
    art.line("M0 -20 C0 -10 10 0 20 0", IVORY, 1.3)
    art.line("M0 0 C-7 -3 -5 -9 0 -9 C5 -9 7 -3 0 0", GOLD, 1.1)
    art.fill("M20 -20 L20 -16 16 -20 Z", GOLD)


_BACKS = {
    "tiles": _Back(_draw_tile_quarter, "#9c2420", "#1c5a5c"),
    "grille": _Back(_draw_grille_quarter, "#1c3563", "#7c9ccb"),
    "porcelain": _Back(_draw_tile_quarter, "#214a8f", "#6fa3d2"),
    "lacquer": _Back(_draw_grille_quarter, "#2a1c22", "#c2483a"),
}
# The grounds of those that the journey gives.
_PICTURED = {
    "market": "#3a1f4a",
    "stars": "#16224e",
    "waves": "#12677c",
    "peony": "#c22f56",
    "window": "#4a2416",
    "envelope": "#bd2018",
}
FREE_BACKS = tuple(_BACKS)
BACKS = (*_BACKS, *_PICTURED)
_PLAIN_WASH = QColor(40, 28, 30, 85)


def _draw_plain(art: Sketch, ground: str) -> None:
    """The design's own colour almost to the edge, and one small flower."""
    field = rounded(_FIELD, 6, inset=-3)
    art.fill(field, ground)
    art.fill(field, _PLAIN_WASH)
    art.line(rounded(_PATTERN, 3), faded(GOLD, 0.35), 1)
    for _ in art.around(4):
        art.fill("M0 -2 C-7 -6 -4 -12 0 -15 C4 -12 7 -6 0 -2 Z", faded(GOLD, 0.6))


def draw_back(art: Sketch, name: str, plain: bool = False) -> None:
    """Draw on a blank card. An unknown name gives the first design."""
    back = _BACKS.get(name, _BACKS[BACKS[0]])
    ground = _PICTURED.get(name, back.ground)
    if plain:
        _draw_plain(art, ground)
        return
    art.fill(rounded(_FIELD, 4), ground)
    if name in _PICTURED:
        _draw_picture(art, name)
    else:
        _draw_repeats(art, back)
    art.line(rounded(_PATTERN, 0.5, inset=-0.5), GOLD, 1.5)


def _draw_picture(art: Sketch, name: str) -> None:
    from tablegui.ui.art.island.back_designs import DESIGNS

    with art.at():
        art.clip(rounded(_PATTERN, 0))
        DESIGNS[name](art)


def _draw_repeats(art: Sketch, back: _Back) -> None:
    for x in (-_CELL / 2, _CELL / 2):
        for y in (-_CELL, 0, _CELL):
            with art.at(x, y):
                for _ in art.around(4):
                    back.draw_quarter(art, back.accent)
                art.fill(oval(0, 0, 2), GOLD)
