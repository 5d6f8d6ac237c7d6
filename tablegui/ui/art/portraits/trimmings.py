"""What several people wear, or have come by with age."""

from PySide6.QtGui import QColor

from tablegui.ui.art.portraits.ink import CREASE, GILT, INK, PEN, WHITE, inked
from tablegui.ui.art.portraits.poses import Pose
from tablegui.ui.art.sketch import Shape, Sketch, downward, outline, oval

_SHADOW = "#2ca8502c"
# The usual ink is paler than black hair.
_DARKEST = "#1d1418"


def locks(art: Sketch, shape: Shape, colour: str) -> None:
    """Hair, lit from above."""
    art.fill(outline(shape).translated(0, 2.2), _SHADOW)
    shade = QColor(colour)
    lit = downward(-46, 10, shade.lighter(112), shade.darker(108))
    art.edged(shape, lit, _DARKEST if shade.lightness() < 64 else INK, PEN)


def glasses(art: Sketch, pose: Pose, lens: Shape, frame: str, weight: float) -> None:
    """`lens` is the one on the right."""
    with art.at(0, 3 * pose.startled, turn=-7 * pose.startled):
        for _ in art.both_sides():
            if pose.gleaming_glasses:
                art.fill(lens, "#e8eaf6ff")
            art.line(lens, frame, weight)
            art.line("M0 -2.2 Q2 -2.2 3.2 -1.2 M23 -2 L26.4 -3.4", frame, weight)
        if pose.gleaming_glasses:
            art.line("M-17 4 L-11 -5 M-11 4 L-8 -0.6 M9 4 L15 -5 M15 4 L18 -0.6", "#8fc4ee", 1.8)


def laughter_lines(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        art.line("M8.6 11 Q13.6 14 14.2 20 M21.4 1 L24.4 0 M21.2 3.4 L24 4.6", CREASE, 1)


def flower(art: Sketch, x: float, y: float, size: float, petals: str) -> None:
    """A plum blossom."""
    with art.at(x, y, size):
        for _ in art.around(5):
            art.edged(oval(0, -3.8, 3.1), petals, INK, 0.7)
        art.fill(oval(0, 0, 2.8), petals)
        art.fill(oval(0, 0, 1.8), GILT)


def shirt_collar(art: Sketch, colour: str = WHITE) -> None:
    for _ in art.both_sides():
        inked(art, "M0 43 L11 32 Q17 34 18 38 L9 48 Z", colour)


def mandarin_collar(art: Sketch, colour: str, piping: str) -> None:
    for _ in art.both_sides():
        inked(art, "M0 45 Q0 39 5 38 L13 32 16 38 Q10 45 0 45 Z", colour)
        art.line("M1 43 Q2 39.6 6 38.6 L13 34", piping, 1.3)
    art.line("M-5 47 L5 47", piping, 1.8)
    art.fill(oval(0, 47, 1.9), piping)
