"""Taiwan in degrees east and north, to within a few kilometres, and its place on the map's grid."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

# The grid, about its centre. A degree of latitude is 100.
WIDTH, HEIGHT = 350, 410
_MIDDLE_EAST, _MIDDLE_NORTH = 120.93, 23.66
_DEGREE_ACROSS, _DEGREE_UP = 92, 100
_PULL = 1 / 6

Degrees = tuple[float, float]


class Place(NamedTuple):
    town: Degrees
    # Where its picture hangs, clear of the others.
    picture: Degrees
    # The road from here to the next stop.
    road: tuple[Degrees, ...]


# fmt: off
# Clockwise from the northern cape.
COAST = (
    (121.54, 25.30), (121.64, 25.27), (121.70, 25.19), (121.78, 25.15), (121.91, 25.12),
    (121.93, 25.05), (122.00, 25.01), (121.90, 24.93), (121.82, 24.82), (121.84, 24.68),
    (121.88, 24.58), (121.84, 24.47), (121.77, 24.32), (121.66, 24.17), (121.63, 24.00),
    (121.57, 23.78), (121.51, 23.50), (121.45, 23.30), (121.39, 23.11), (121.30, 22.96),
    (121.19, 22.78), (121.03, 22.64), (120.94, 22.44), (120.89, 22.28), (120.89, 22.06),
    (120.85, 21.90), (120.78, 21.95), (120.72, 21.92), (120.69, 22.06), (120.67, 22.21),
    (120.58, 22.37), (120.43, 22.47), (120.31, 22.54), (120.25, 22.68), (120.18, 22.87),
    (120.13, 23.00), (120.04, 23.09), (120.10, 23.28), (120.14, 23.47), (120.15, 23.68),
    (120.24, 23.83), (120.35, 24.01), (120.47, 24.19), (120.58, 24.38), (120.70, 24.57),
    (120.85, 24.70), (120.92, 24.86), (121.04, 25.02), (121.22, 25.11), (121.39, 25.16),
    (121.45, 25.25),
)
# Each range from north to south.
RANGES = (
    ((121.50, 24.72), (121.22, 24.55), (121.02, 24.36)),
    ((121.52, 24.42), (121.30, 24.18), (121.24, 23.84), (121.10, 23.50), (120.95, 23.20),
     (120.82, 22.90), (120.76, 22.56)),
)
# Penghu, then Turtle Island, Green Island, Orchid Island and Little Liuqiu, with their radii.
ISLETS = {
    (119.62, 23.56): 6.5, (119.58, 23.66): 3.6, (119.50, 23.60): 3.4, (119.50, 23.38): 2.4,
    (121.96, 24.84): 2.2, (121.49, 22.66): 3, (121.55, 22.05): 4.4, (120.36, 22.33): 2.2,
}
PLACES = {
    "keelung": Place((121.74, 25.10), (122.33, 25.30), ((121.86, 25.02), (121.80, 24.90))),
    "yilan": Place((121.75, 24.75), (122.40, 24.58), ((121.78, 24.52), (121.62, 24.22))),
    "hualien": Place((121.57, 23.98), (122.17, 23.80), ((121.44, 23.60), (121.30, 23.14))),
    "taitung": Place((121.12, 22.78), (121.90, 22.90), ((120.92, 22.56), (120.82, 22.26))),
    "kenting": Place((120.79, 21.99), (121.23, 22.10), ((120.70, 22.28), (120.54, 22.48))),
    "kaohsiung": Place((120.33, 22.63), (119.90, 22.24), ((120.27, 22.82),)),
    "tainan": Place((120.21, 23.00), (119.60, 22.96), ((120.32, 23.28), (120.48, 23.46))),
    "alishan": Place((120.80, 23.51), (120.76, 23.16), ((120.87, 23.68),)),
    "sun-moon-lake": Place((120.92, 23.86), (121.08, 24.38), ((120.68, 23.90),)),
    "lukang": Place((120.45, 24.06), (119.82, 24.18), ((120.66, 24.34), (120.84, 24.60))),
    "hsinchu": Place((120.98, 24.80), (120.28, 25.02), ((121.22, 24.98),)),
    "taipei": Place((121.53, 25.04), (121.06, 25.42), ((121.63, 25.09),)),
}
# fmt: on


def on_grid(degrees: Degrees) -> QPointF:
    east, north = degrees
    return QPointF((east - _MIDDLE_EAST) * _DEGREE_ACROSS, (_MIDDLE_NORTH - north) * _DEGREE_UP)


def curve_through(places: Sequence[Degrees]) -> QPainterPath:
    """Smooth, by Catmull and Rom's rule."""
    points = [on_grid(each) for each in (places[0], *places, places[-1])]
    path = QPainterPath(points[0])
    for index in range(1, len(points) - 2):
        before, start, end, after = points[index - 1 : index + 3]
        path.cubicTo(start + (end - before) * _PULL, end - (after - start) * _PULL, end)
    return path


def road_from(stop_id: str) -> QPainterPath:
    """To the next stop, and from the last to the first."""
    ids = list(PLACES)
    here, there = PLACES[stop_id], PLACES[ids[(ids.index(stop_id) + 1) % len(ids)]]
    return curve_through([here.town, *here.road, there.town])
