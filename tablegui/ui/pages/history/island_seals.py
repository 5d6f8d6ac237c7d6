"""The stamp book's page for the journey: each stop's scene, with its seal once it is earned."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, msg, verbatim
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS, Stop
from tablegui.ui.art.writing import band
from tablegui.ui.pages.island.marks import paint_stop_seal, paint_view
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.gallery import Cell, Gallery, write_line


def island_seals(journey: Journey, visit: Callable[[Stop], object]) -> Gallery:
    gallery = Gallery(msg("Round the island"), 280, 136)
    for stop in STOPS:
        describe = partial(_describe, journey, stop)
        gallery.add(Cell(partial(_paint, journey, stop), describe, partial(visit, stop)))
    return gallery


def _status(journey: Journey, stop: Stop) -> Message:
    if journey.sealed(stop):
        return msg("Seal earned")
    met = sum(map(journey.met, stop.games))
    return msg("Goals met: {count} of {total}", count=met, total=len(stop.games))


def _describe(journey: Journey, stop: Stop) -> Message:
    return verbatim((stop.name, stop.scene, _status(journey, stop)))


def _paint(journey: Journey, stop: Stop, painter: QPainter, box: QRectF) -> None:
    colours, sealed = theme.colours(), journey.sealed(stop)
    scene = band(box, 0.05, 0.66, 0.022)
    painter.setOpacity(1 if sealed else 0.35)
    paint_view(painter, scene, stop, theme.px(6))
    painter.setOpacity(1)
    if sealed:
        paint_stop_seal(painter, scene, stop)
    name = translate(msg("{stop} · {scene}", stop=stop.name, scene=stop.scene))
    ink = colours.gold if sealed else colours.text
    write_line(painter, band(box, 0.67, 0.83), name, 15, ink, bold=True)
    write_line(painter, band(box, 0.83, 0.97), translate(_status(journey, stop)), 12, colours.muted)
