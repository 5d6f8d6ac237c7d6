"""The coloured grounds of the scenes, each with a faint pattern."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QRadialGradient

from tablegui.ui.art.figures.strokes import blossom, star
from tablegui.ui.art.sketch import Sketch, oval, rounded
from tablegui.ui.pages.lobby.scenes.notation import HEIGHT, WIDTH

WHOLE = QRectF(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)

_FAINT = "#14ffffff"
_STARLIGHT = "#a0fff3c4"
_PLAIN = "#3a3a3a"
_SCATTERED = ((-88, 4), (-62, -32), (-40, 36), (-8, -36), (22, 38), (58, -34), (90, -2), (70, 38))


def _lattice(art: Sketch) -> None:
    for _ in art.both_sides():
        for x in range(-132, 132, 22):
            art.line(f"M{x - 44} -44 L{x + 44} 44", _FAINT, 1)


def _waves(art: Sketch) -> None:
    for row, y in enumerate(range(-30, 50, 18)):
        crests = " ".join(f"Q{x + 10} {y + 9} {x + 20} {y}" for x in range(-120, 120, 20))
        with art.at(10 * (row % 2)):
            art.line(f"M-120 {y} {crests}", _FAINT, 2)


def _blossoms(art: Sketch) -> None:
    for x, y in _SCATTERED:
        blossom(art, x, y, 11, _FAINT, _FAINT)


def _stars(art: Sketch) -> None:
    for x, y in _SCATTERED:
        with art.at(x, y):
            art.fill(star(4, 3.5, 1), _STARLIGHT)


def _hills(art: Sketch) -> None:
    art.fill(oval(-60, 62, 110, 52), _FAINT)
    art.fill(oval(70, 64, 100, 46), _FAINT)


class _Backdrop(NamedTuple):
    colour: str
    pattern: Callable[[Sketch], None]


_BACKDROPS = {
    "amber": _Backdrop("#c98522", _blossoms),
    "brown": _Backdrop("#86522f", _lattice),
    "crimson": _Backdrop("#a8261f", _blossoms),
    "grass": _Backdrop("#5f9138", _hills),
    "indigo": _Backdrop("#444a9c", _lattice),
    "jade": _Backdrop("#23865f", _lattice),
    "night": _Backdrop("#22305f", _stars),
    "plum": _Backdrop("#753a7c", _blossoms),
    "rose": _Backdrop("#c2566f", _blossoms),
    "sea": _Backdrop("#2272a6", _waves),
    "sky": _Backdrop("#5499c4", _hills),
    "slate": _Backdrop("#586672", _lattice),
    "teal": _Backdrop("#1c7f86", _waves),
}


def draw_backdrop(art: Sketch, name: str, plain: bool) -> None:
    backdrop = _BACKDROPS[name]
    if plain:
        art.fill(rounded(WHOLE, 0), _PLAIN)
        return
    colour = QColor(backdrop.colour)
    light = QRadialGradient(0, -10, WIDTH * 0.62)
    light.setStops([(0, colour.lighter(112)), (1, colour.darker(150))])
    art.fill(rounded(WHOLE, 0), light)
    backdrop.pattern(art)
