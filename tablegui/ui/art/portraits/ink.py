"""The line that every portrait is drawn in."""

from tablegui.ui.art.sketch import Paint, Shape, Sketch

INK = "#45261f"
PEN = 1.25
WHITE = "#fffdf7"
GILT = "#f0c04e"
CREASE = "#66a0563a"


def inked(art: Sketch, shape: Shape, paint: Paint) -> None:
    art.edged(shape, paint, INK, PEN)


def cord(art: Sketch, shape: Shape, paint: Paint, width: float) -> None:
    """A thick line with an inked edge: a finger, a collar or a hairpin."""
    art.line(shape, INK, width + 1.7 * PEN)
    art.line(shape, paint, width)
