"""Mouths, each drawn about its own centre."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from tablegui.ui.art.portraits.ink import INK, WHITE, inked
from tablegui.ui.art.sketch import Sketch, outline, oval

_THROAT = "#6c1c22"
_TONGUE = "#f2777c"
_LIP_LINE = "#7c2f2a"


class Mouth(NamedTuple):
    # A line, or a closed shape for an open mouth.
    lips: str
    # How far down the upper teeth reach, and where the tongue begins.
    teeth: float | None = None
    tongue: float | None = None
    creases: str = ""
    # What lipstick fills, on a shut mouth.
    painted: str = ""
    tongue_out: str = ""

    @property
    def is_open(self) -> bool:
        return self.lips.endswith("Z")


FAINT_SMILE = Mouth(
    "M-6.6 -0.6 Q0 3.8 6.6 -0.6", painted="M-6 -0.4 Q-2 -1.8 0 -0.6 Q2 -1.8 6 -0.4 Q0 8.6 -6 -0.4 Z"
)
LEVEL = Mouth(
    "M-5.6 0.6 Q0 1.8 5.6 0.6", painted="M-5.4 0.6 Q-2 -2 0 -0.8 Q2 -2 5.4 0.6 Q0 6.6 -5.4 0.6 Z"
)
CONTENT = Mouth(
    "M-10 -2 Q0 8 10 -2",
    creases="M-11.6 -1.2 L-9 -3.4 M11.6 -1.2 L9 -3.4",
    painted="M-9.6 -1.8 Q0 2.4 9.6 -1.8 Q0 12.6 -9.6 -1.8 Z",
)
SMILE = Mouth("M-9.6 -2.4 Q0 0 9.6 -2.4 C7.4 9 -7.4 9 -9.6 -2.4 Z", teeth=1.8, tongue=4)
GRIN = Mouth(
    "M-12.4 -3 Q0 0 12.4 -3 C10 10 -10 10 -12.4 -3 Z", teeth=9, creases="M-9.6 1.6 Q0 4 9.6 1.6"
)
LAUGH = Mouth("M-12.4 -3.6 Q0 -1.6 12.4 -3.6 C12.4 18 -12.4 18 -12.4 -3.6 Z", teeth=0.8, tongue=6)
ROAR = Mouth("M-15 -4 Q0 -1.4 15 -4 C15 20.4 -15 20.4 -15 -4 Z", teeth=1.2, tongue=7)
SMIRK = Mouth(
    "M-6.4 1.4 Q3.6 4.4 10 -3",
    creases="M8.4 -4.4 Q11 -4 11.6 -1.6",
    painted="M-6 1.4 Q2 -0.2 9.4 -2.4 Q3.6 9.4 -6 1.4 Z",
)
SLY_GRIN = Mouth(
    "M-8.4 0.8 Q3 1 12 -4.4 C11.6 7.6 -3 9 -8.4 0.8 Z",
    teeth=9,
    creases="M0.4 0.6 L0.8 3.4 M6 -1.2 L6.6 2",
)
CHEEKY = Mouth(
    "M-8.6 -1.4 Q0 4.6 9.4 -2.4", tongue_out="M-2.4 1.2 Q2.6 1.4 6.6 -0.6 C11 11 -2 13 -2.4 1.2 Z"
)
PURSED = Mouth("M-1 1.8 Q3 -0.4 7 0.4", painted="M-1.4 2 Q2 -3.6 7.4 0.2 Q4.4 6.4 -1.4 2 Z")
BUSY_TONGUE = Mouth(
    "M-5 2 Q1 2.4 7 -0.4", tongue_out="M1.6 1.4 L6.4 0 C8.6 -6.4 0.4 -6.4 1.6 1.4 Z"
)
GASP = Mouth("M-6.4 5 C-6.4 -6.4 6.4 -6.4 6.4 5 C6.4 13.6 -6.4 13.6 -6.4 5 Z", tongue=7)
SMALL_GASP = Mouth("M-4.4 3 C-4.4 -4.4 4.4 -4.4 4.4 3 C4.4 9.8 -4.4 9.8 -4.4 3 Z", tongue=5.6)
DROPPED_JAW = Mouth(
    "M-8 0 C-7 -4.6 7 -4.6 8 0 L9.4 11 C9 15.6 -9 15.6 -9.4 11 Z", teeth=-0.4, tongue=9
)
QUAVER = Mouth("M-8.4 3.6 Q-6 -0.8 -3 1 Q0 3 2.4 0.6 Q6 -1.2 8.4 3.6")
FROWN = Mouth(
    "M-7.6 4 Q0 -3.4 7.6 4",
    creases="M-2.4 5.8 Q0 4.6 2.4 5.8",
    painted="M-7.2 3.6 Q0 -7 7.2 3.6 Q0 3 -7.2 3.6 Z",
)
WAIL = Mouth("M-11 7 C-10 -6.6 10 -6.6 11 7 Q11 10.6 6 9.4 Q0 8 -6 9.4 Q-11 10.6 -11 7 Z", -0.6, 5)
GRITTED = Mouth(
    "M-10.4 4.6 C-11 -4 -4 -1.4 0 -1.4 C4 -1.4 11 -4 10.4 4.6 Q10 7.4 0 6 Q-10 7.4 -10.4 4.6 Z",
    teeth=9,
    creases="M-10 2.6 Q0 1.8 10 2.6 M-5 -1.6 L-5 6 M0 -1.2 L0 5.8 M5 -1.6 L5 6",
)
POUT = Mouth(
    "M-4.6 3.4 Q0 -2.6 4.6 3.4",
    creases="M9.6 -2.6 Q5.6 2 9.6 6.6",
)
SCOLD = Mouth("M-9.6 8 C-10 -6.6 10 -6.6 9.6 8 Q0 6.4 -9.6 8 Z", teeth=0.4, tongue=4.4)


def draw_mouth(art: Sketch, mouth: Mouth, lipstick: str | None, gap_toothed: bool) -> None:
    if mouth.is_open:
        _draw_inside(art, mouth, gap_toothed)
        art.line(mouth.lips, QColor(lipstick).darker(150) if lipstick else INK, 1.4)
    else:
        if lipstick and mouth.painted:
            art.fill(mouth.painted, lipstick)
        if mouth.tongue_out:
            inked(art, mouth.tongue_out, _TONGUE)
        art.line(mouth.lips, _LIP_LINE, 1.3 if lipstick and mouth.painted else 1.9)
    if mouth.creases:
        art.line(mouth.creases, "#a07c2f2a", 0.9)


def _draw_inside(art: Sketch, mouth: Mouth, gap_toothed: bool) -> None:
    opening = outline(mouth.lips)
    art.fill(opening, _THROAT)
    with art.at():
        art.clip(opening)
        if mouth.tongue is not None:
            art.fill(oval(0, mouth.tongue + 6, 8, 6), _TONGUE)
        if mouth.teeth is not None:
            art.fill(oval(0, mouth.teeth - 10, 30, 10), WHITE)
            if gap_toothed:
                art.line(f"M2.4 -5 L2.4 {min(mouth.teeth, 2.4) - 1}", _THROAT, 3.4)
