"""Paints the sea, the island and the road round it, on the grid of `geography`."""

from collections.abc import Collection
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QRadialGradient

from tablegui.ui.art.island import geography
from tablegui.ui.art.island.geography import PLACES, curve_through, on_grid, road_from
from tablegui.ui.art.palette import GOLD, IVORY, VERMILION
from tablegui.ui.art.sketch import Sketch, blend, oval

_SAND = "#f0dfae"
_WAVE_PITCH = 34
# Widths of the shallows round a coast.
_SHALLOWS = (44, 28, 14)
_BETWEEN_PEAKS = 13


def draw_chart(art: Sketch, sea: QRectF, travelled: Collection[str], plain: bool) -> None:
    """The roads onward from the `travelled` stops are inked in. `plain` is for high contrast."""
    land = curve_through([*geography.COAST, geography.COAST[0]])
    for degrees, radius in geography.ISLETS.items():
        centre = on_grid(degrees)
        land.addEllipse(centre, radius, radius * 0.8)
    if plain:
        art.painter.fillRect(sea, QColor("#04141c"))
        art.edged(land, _SAND, "white", 1.5)
    else:
        _draw_sea(art, sea, land)
        _draw_land(art, land)
    for stop_id, place in PLACES.items():
        _draw_road(art, road_from(stop_id), stop_id in travelled)
        leader = QPainterPath(on_grid(place.town))
        leader.lineTo(on_grid(place.picture))
        art.line(leader, "#70301c10", 1.8)
        art.line(leader, IVORY, 0.8)
    for stop_id, place in PLACES.items():
        town = on_grid(place.town)
        fill = VERMILION if stop_id in travelled else IVORY
        art.edged(oval(town.x(), town.y(), 3.4), fill, "#5a2412", 1.2)


def _draw_sea(art: Sketch, sea: QRectF, land: QPainterPath) -> None:
    water = QRadialGradient(QPointF(), 420)
    water.setColorAt(0, QColor("#23808c"))
    water.setColorAt(0.55, QColor("#175a72"))
    water.setColorAt(1, QColor("#10394f"))
    art.painter.fillRect(sea, water)
    for row in range(int(sea.top() / _WAVE_PITCH) - 1, int(sea.bottom() / _WAVE_PITCH) + 2):
        for column in range(int(sea.left() / _WAVE_PITCH) - 1, int(sea.right() / _WAVE_PITCH) + 2):
            if (row + column) % 2:
                with art.at(column * _WAVE_PITCH, row * _WAVE_PITCH):
                    art.line("M-9 0 Q-5 1 -3 -3 Q0 2 3 -3 Q5 1 9 0", "#26d8f4f0", 0.9)
    for width in _SHALLOWS:
        art.line(land, "#1c9ff0dc", width)
    art.line(land, "#70e6fff6", 5)
    with art.at(128, 152):
        _draw_compass(art)
    with art.at(150, 38):
        _draw_whale(art)
    with art.at(-148, -88):
        _draw_boat(art)


def _draw_land(art: Sketch, land: QPainterPath) -> None:
    spines = [curve_through(each) for each in geography.RANGES]
    art.fill(land.translated(1.4, 2.2), "#8a6a3a")
    art.fill(land, blend(QPointF(-70, -25), QPointF(55, 20), "#d9dc8e", "#9cc274", "#5f9f62"))
    with art.at():
        art.clip(land)
        for spine in spines:
            for width in (52, 36):
                art.line(spine, "#2c2f7048", width)
        art.line(land, _SAND, 4)
    art.line(land, "#8a6a3a", 0.6)
    chance = Random(11)
    peaks = []
    for spine in spines:
        count = int(spine.length() / _BETWEEN_PEAKS)
        for step in range(count + 1):
            along = step / count
            aside = QPointF((7 if step % 2 else -7) + chance.uniform(-3, 3), 6)
            # The ranges are highest in their middles.
            size = 0.65 + 2 * along * (1 - along) * chance.uniform(0.7, 1.1)
            peaks.append((spine.pointAtPercent(along) + aside, size))
    for foot, size in sorted(peaks, key=lambda peak: peak[0].y()):
        with art.at(foot.x(), foot.y(), size):
            _draw_peak(art, snowy=size > 1)


def _draw_peak(art: Sketch, snowy: bool) -> None:
    art.fill("M-13 0 Q-6 -8 0 -18 Q6 -8 13 0 Q0 3 -13 0 Z", "#5c9a68")
    art.fill("M0 -18 Q6 -8 13 0 Q7 1.6 2 1.5 L-1 -6 2 -10 Z", "#33694f")
    if snowy:
        art.fill("M0 -18 L4.2 -11.6 1.6 -12.6 0 -10 -2 -12.6 -4.2 -11.6 Z", "#fbf8ec")
    art.line("M-13 0 Q-6 -8 0 -18 Q6 -8 13 0", "#27503f", 0.6)


def _draw_road(art: Sketch, road: QPainterPath, travelled: bool) -> None:
    art.line(road, "#e0fff6dc", 4)
    pen = QPen(VERMILION if travelled else QColor("#8a4a26"), 2.4 if travelled else 1.4)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    if not travelled:
        pen.setDashPattern([1.4, 2.4])
    art.painter.strokePath(road, pen)


def _draw_compass(art: Sketch) -> None:
    art.line(oval(0, 0, 15), GOLD, 0.7)
    art.line(oval(0, 0, 12.5), "#70dcb45c", 0.5)
    for point in art.around(8):
        reach = -13 if point % 2 else -23
        art.fill(f"M0 0 L-3 -4 0 {reach} Z", GOLD if point else VERMILION)
        art.fill(f"M0 0 L3 -4 0 {reach} Z", IVORY)


def _draw_whale(art: Sketch) -> None:
    body = "M-16 3 C-17 -10 2 -10 8 -1 Q12 1 13 -4 L9 -8 14 -7 19 -9 16 -3 Q15 3 10 3 Z"
    art.fill(body, "#8fc4d4")
    art.fill(oval(-10, -1.5, 0.9), "#10394f")
    art.line("M-7 -9 Q-7 -15 -12 -15 M-7 -9 Q-7 -16 -2 -15", "#d8f4f0", 0.9)
    art.line("M-21 4 Q-16 2 -11 4 Q-6 6 -1 4 Q4 2 9 4 Q14 6 19 4", "#d8f4f0", 0.9)


def _draw_boat(art: Sketch) -> None:
    art.fill("M-1 -1 L-1 -24 Q12 -17 12 -3 Z M-3 -1 L-3 -17 Q-11 -11 -11 -2 Z", "#e8a25a")
    art.line("M-1 -18 L7 -16 M-1 -12 L10 -11 M-1 -6 L11 -6", "#8a4a26", 0.5)
    art.fill("M-16 -2 Q0 3 17 -3 L12 6 -11 6 Z", "#7a3a22")
    art.line("M-20 7 Q-15 5 -10 7 Q-5 9 0 7 Q5 5 10 7 Q15 9 20 7", "#d8f4f0", 0.9)
