"""Eyes and brows. Each is drawn about its own centre, with x growing away from the nose."""

from typing import NamedTuple

from PySide6.QtCore import QPointF

from tablegui.ui.art.portraits.ink import INK, WHITE
from tablegui.ui.art.sketch import Sketch, downward, outline, oval

_LASH = "#2a1a19"
_IRIS = downward(-4, 4.5, "#1f1414", "#2e1b17", "#86502e")


class Eye(NamedTuple):
    upper_lid: str
    # Goes on from the upper lid's end, back to its start. A shut eye has none.
    lower_lid: str = ""
    iris: float = 4.5
    # The outer corner, where lashes grow.
    corner_y: float = 0

    def blinked(self) -> "Eye":
        return SHUT if self.lower_lid else self


OPEN = Eye("M-6.2 1.4 C-6.2 -7.8 6.2 -7.8 6.6 0.8", "C6.2 7 -5.4 7.2 -6.2 1.4 Z", corner_y=-1.5)
TWINKLING = Eye("M-6.6 3.2 C-6 -7.4 6.2 -7.4 7.2 3.2", "Q0 4.4 -6.6 3.2 Z", corner_y=-0.5)
NARROW = Eye("M-6.6 1.2 C-4 -4.6 4 -4.6 7 1.4", "C4 4.6 -4 4.6 -6.6 1.2 Z", iris=4)
HOODED = Eye("M-6.8 -0.8 Q0 -2 7 -1.2", "C6 6.2 -5.6 6.2 -6.8 -0.8 Z", iris=4, corner_y=-1.2)
GLARING = Eye("M-6.4 -0.2 Q0 -2.4 6.4 -4.4", "C9 7.6 -5.6 8.6 -6.4 -0.2 Z", iris=3.9, corner_y=-4)
DROOPING = Eye("M-5.8 -3.8 Q2 -4.4 7 1.2", "C5.6 7.4 -8.8 7.8 -5.8 -3.8 Z", corner_y=1)
STARING = Eye("M-7 0 C-7 -10.4 7 -10.4 7 0", "C7 10 -7 10 -7 0 Z", iris=2.1, corner_y=-3)
BEAMING = Eye("M-6 2 C-4 -5 4 -5 6.4 2", corner_y=0.6)
SQUEEZED = Eye("M5.6 -4.2 Q0 -3 -5.4 0.8 Q1 0.6 6.2 3", corner_y=-4)
SHUT = Eye("M-6.2 1 Q0 5.4 6.6 0.8", corner_y=1)

EASY_BROW = "M-5 -11 Q0.6 -13.8 6.4 -10.8"
HIGH_BROW = "M-5 -12.6 Q0.8 -16.4 6.6 -12"
LOW_BROW = "M-5.6 -7.6 Q0.6 -9.2 6.6 -8.8"
ARCHED_BROW = "M-5.2 -10 Q2 -17.6 7.2 -12"
KNIT_BROW = "M-6 -10.4 Q0 -10 6.4 -10"
FLYING_BROW = "M-5 -15.4 Q1.4 -19.6 7 -13.6"
SAD_BROW = "M-6.4 -13.6 Q-1 -8.8 7.2 -7.6"
ANGRY_BROW = "M-7.6 -6 Q0 -9.4 7.4 -12"


def draw_eye(art: Sketch, eye: Eye, pupil: QPointF, side: int, lashes: bool) -> None:
    """`side` is -1 where the grid is mirrored, so that both eyes catch the same light."""
    if eye.lower_lid:
        white = outline(f"{eye.upper_lid} {eye.lower_lid}")
        art.fill(white, WHITE)
        with art.at():
            art.clip(white)
            x, y = pupil.x() * side, pupil.y()
            art.fill(oval(x, y, eye.iris, eye.iris * 1.12), _IRIS)
            shine = eye.iris * 0.34
            art.fill(oval(x - side * shine, y - shine * 1.1, shine), "white")
        art.line(white, INK, 0.7)
    art.line(eye.upper_lid, _LASH, 1.8 if eye.lower_lid else 2.3)
    if lashes:
        with art.at(6, eye.corner_y):
            art.fill("M-1.4 -1.8 Q1.4 -1 3.8 -3 Q3 1 0 1.6 Z", _LASH)
