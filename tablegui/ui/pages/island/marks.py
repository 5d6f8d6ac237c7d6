"""What shows that a goal has been met, or that a stop has its seal."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.progress.island.stops import Stop
from tablegui.ui.art.island.scenes import paint_scene
from tablegui.ui.art.palette import IVORY, VERMILION
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.sketch import Sketch, oval, rounded, sketch
from tablegui.ui.art.writing import square
from tablegui.ui.style.text import translate

_TILT = -7


def paint_tick(painter: QPainter, rect: QRectF) -> None:
    with sketch(painter, rect, 100, 100) as art:
        art.edged(oval(0, 0, 45), VERMILION, IVORY, 7)
        art.line("M-22 2 L-7 18 23 -17", IVORY, 12)


def paint_view(painter: QPainter, rect: QRectF, stop: Stop, corner: float) -> None:
    """The stop's scene, with round corners."""
    paint_kept(painter, rect, ("scene", stop.id, corner), partial(_paint_view, stop, corner))


def _paint_view(stop: Stop, corner: float, painter: QPainter, rect: QRectF) -> None:
    paint_scene(painter, rect, stop.id)
    # A clip would leave the corners jagged.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    Sketch(painter).fill(rounded(rect, 0, inset=-2).subtracted(rounded(rect, corner)), "black")


def paint_stop_seal(painter: QPainter, scene: QRectF, stop: Stop) -> None:
    """On a slip of paper, at the right of its scene."""
    side = min(scene.height() * 0.74, scene.width() * 0.24)
    slip = square(scene.right() - side * 0.72, scene.center().y(), side)
    name = translate(stop.name)
    paint_kept(painter, slip, ("stop seal", name), partial(_paint_slip, name))


def _paint_slip(name: str, painter: QPainter, rect: QRectF) -> None:
    art = Sketch(painter)
    with art.at(rect.center().x(), rect.center().y(), rect.width() / 112, _TILT):
        art.fill(rounded(square(0, 0, 100), 8), IVORY)
        paint_seal(painter, square(0, 0, 88), name)
