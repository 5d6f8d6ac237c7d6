"""Each stop's scene: a wide picture, whose middle is its landmark on the map."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.ui.art.island.props import HEIGHT, WIDTH, block
from tablegui.ui.art.island.scenes import east, north, south
from tablegui.ui.art.sketch import sketch

SCENES = {
    "keelung": east.draw_night_market,
    "yilan": east.draw_slow_train,
    "hualien": east.draw_gorge,
    "taitung": east.draw_harvest,
    "kenting": south.draw_beach,
    "kaohsiung": south.draw_banquet,
    "tainan": south.draw_courtyard,
    "alishan": south.draw_sunrise,
    "sun-moon-lake": north.draw_lake,
    "lukang": north.draw_temple,
    "hsinchu": north.draw_gate,
    "taipei": north.draw_new_year,
}


def paint_scene(painter: QPainter, rect: QRectF, stop_id: str) -> None:
    """As much of its middle as fills `rect`."""
    if rect.isEmpty():
        return
    scale = max(rect.width() / WIDTH, rect.height() / HEIGHT)
    width, height = rect.width() / scale, rect.height() / scale
    with sketch(painter, rect, width, height) as art:
        art.clip(block(-width / 2, -height / 2, width, height))
        SCENES[stop_id](art)
