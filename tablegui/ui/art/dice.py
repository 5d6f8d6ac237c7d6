"""Ivory dice with Taiwanese pips, as cubes in any orientation and as flat faces.

A cube is one filled outline and up to three cached face pictures under an affine transform.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from tablegui.ui.art.tumble.orientation import AXIS_FACES, OPPOSITE_SUM, Orientation, Vector

# For each edge of height a die moves this many edges up the screen, and grows by this share.
LIFT = 0.3
GROWTH = 0.11

# The cube is drawn a little under its nominal edge, which leaves room for its shadow.
BODY = 0.93
ROUNDING = 0.14
CORE = 0.5 - ROUNDING
FACE_DEPTH = 0.465
VIEW_TILT = math.radians(17)
VIEW_COS, VIEW_SIN = math.cos(VIEW_TILT), math.sin(VIEW_TILT)
LIGHT = (-0.27, -0.3, 0.915)
SHADES = 16

# In edges, the side of a sprite: room for a cube on its corner, and its shadow.
SPRITE_SIDE = 1.45

LIT = QColor("#fffcf1")
UNLIT = QColor("#a2916f")
RED = QColor("#d2201c")
INK = QColor("#17213f")


class Pips(NamedTuple):
    colour: QColor
    radius: float
    places: tuple[complex, ...]


def _corners(reach: float) -> tuple[complex, ...]:
    return tuple(complex(x, y) for x in (-reach, reach) for y in (-reach, reach))


PIPS = {
    1: Pips(RED, 0.225, (0j,)),
    2: Pips(INK, 0.118, (-0.175 + 0.175j, 0.175 - 0.175j)),
    3: Pips(INK, 0.102, (-0.22 + 0.22j, 0j, 0.22 - 0.22j)),
    4: Pips(RED, 0.116, _corners(0.18)),
    5: Pips(INK, 0.096, (*_corners(0.215), 0j)),
    6: Pips(INK, 0.092, tuple(complex(x, y) for x in (-0.175, 0.175) for y in (-0.24, 0, 0.24))),
}


def paint_die(
    painter: QPainter, centre: QPointF, edge: float, orientation: Orientation, height: float = 0.0
) -> None:
    """A die `height` edges above the point `centre`, where its shadow stays."""
    painter.save()
    painter.translate(centre)
    painter.scale(edge * BODY, edge * BODY)
    device = painter.deviceTransform()
    detail = _detail(math.hypot(device.m11(), device.m12()))
    axes = orientation.axes()
    _paint_shadow(painter, axes, height, detail)
    if height:
        painter.translate(0, -LIFT * height / BODY)
        painter.scale(1 + GROWTH * height, 1 + GROWTH * height)
    lights = [x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2] for x, y, z in axes]
    _paint_cube(painter, _from_the_eye(axes), lights, _body_brush(), detail)
    painter.restore()


def die_sprite(edge: float, ratio: float, orientation: Orientation) -> QPixmap:
    """A die and its shadow in the middle of a square pixmap."""
    side = max(1, math.ceil(SPRITE_SIDE * edge * ratio))
    sprite = _blank(side)
    sprite.setDevicePixelRatio(ratio)
    with QPainter(sprite) as painter:
        paint_die(painter, QPointF(side, side) * (0.5 / ratio), edge, orientation)
    return sprite


def paint_die_face(painter: QPainter, rect: QRectF, face: int) -> None:
    """One flat face in the middle of `rect`. Face 0 is a die that cannot be seen."""
    side = min(rect.width(), rect.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(QRectF(rect).center())
    painter.scale(side, side)
    ivory = QLinearGradient(-0.3, -0.5, 0.3, 0.5)
    ivory.setStops([(0, LIT), (0.6, _ivory(0.93)), (1, _ivory(0.7))])
    painter.setBrush(ivory)
    painter.setPen(QPen(UNLIT, 0.03))
    painter.drawRoundedRect(_square(0.485), 0.18, 0.18)
    if face:
        _paint_pips(painter, face)
    else:
        _paint_question_mark(painter)
    painter.restore()


def _from_the_eye(axes: Sequence[Vector]) -> Sequence[Vector]:
    """Axes as x and y on the screen, and z towards the player."""
    return [(x, y * VIEW_COS - z * VIEW_SIN, y * VIEW_SIN + z * VIEW_COS) for x, y, z in axes]


def _paint_cube(
    painter: QPainter, axes: Sequence[Vector], lights: Sequence[float], body: QBrush, detail: int
) -> None:
    """`axes` are as the eye sees them; `lights` say how squarely each points at the lamp."""
    seen = [complex(x, y) for x, y, _ in axes]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(_outline(seen), body)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    base, opacity = painter.transform(), painter.opacity()
    for index, (_, _, facing) in enumerate(axes):
        # A face seen nearly edge on would sparkle, so it fades away.
        presence = min(1.0, (abs(facing) - 0.07) / 0.12)
        if presence <= 0:
            continue
        painter.setOpacity(opacity * presence)
        side = math.copysign(1, facing)
        face = AXIS_FACES[index] if side > 0 else OPPOSITE_SUM - AXIS_FACES[index]
        shade = round(SHADES * min(1.0, max(0.0, 0.46 + 0.58 * side * lights[index])))
        across, down = seen[index - 2] / detail, seen[index - 1] / detail
        corner = seen[index] * side * FACE_DEPTH - (across + down) * detail / 2
        plane = QTransform(across.real, across.imag, down.real, down.imag, corner.real, corner.imag)
        painter.setTransform(plane * base)
        painter.drawPixmap(0, 0, _face_picture(face, shade, detail))


def _outline(seen: list[complex]) -> QPainterPath:
    """A rounded cube's silhouette: the hexagon of its core, grown by the rounding."""
    sides = sorted((axis if cmath.phase(axis) >= 0 else -axis for axis in seen), key=cmath.phase)
    sides = [side for side in sides if abs(side) > 1e-3]
    corner = -sum(sides) * CORE
    sides += [-side for side in sides]
    headings = [side / abs(side) for side in sides]
    path = QPainterPath()
    start = corner - 1j * ROUNDING * headings[0]
    path.moveTo(start.real, start.imag)
    for side, heading, onward in zip(sides, headings, headings[1:] + headings[:1], strict=True):
        corner += side * 2 * CORE
        start, end = corner - 1j * ROUNDING * heading, corner - 1j * ROUNDING * onward
        bend = start + heading * ROUNDING * abs(heading - onward) / abs(heading + onward)
        path.lineTo(start.real, start.imag)
        path.quadTo(bend.real, bend.imag, end.real, end.imag)
    return path


def _paint_shadow(painter: QPainter, axes: Sequence[Vector], height: float, detail: int) -> None:
    """Square under a die that lies flat, fading to a round blur as it tilts or rises."""
    lowest, middle, upright = sorted(axes, key=lambda axis: abs(axis[2]))
    flat = max(0.0, min(1.0, 1 - (1 - abs(upright[2])) / 0.1 - height))
    base, opacity = painter.transform(), painter.opacity()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    if flat < 1:
        painter.setOpacity(opacity * (1 - flat) / (1 + 0.6 * height))
        _paint_round_shadow(painter, height, detail)
    if flat > 0:
        painter.setOpacity(opacity * flat)
        painter.setTransform(QTransform(*lowest[:2], *middle[:2], 0.04, 0.075) * base)
        blur = _shadow_picture(detail, 0.42)
        painter.drawPixmap(_square(0.62), blur, QRectF(blur.rect()))
        painter.setTransform(base)
    painter.setOpacity(opacity)


def _paint_round_shadow(painter: QPainter, height: float, detail: int) -> None:
    blur = _shadow_picture(detail, 1.0)
    area = _square(0.7).translated(0.05 + 0.12 * height, 0.08 + 0.1 * height)
    painter.drawPixmap(area, blur, QRectF(blur.rect()))


def _detail(pixels: float) -> int:
    """The side of the cached pictures for a die this large, from a short ladder of sizes."""
    rung = math.ceil(2 * math.log2(max(12.0, 1.3 * pixels)))
    return min(512, round(math.sqrt(2) ** rung))


@lru_cache(maxsize=1)
def _body_brush() -> QBrush:
    gradient = QLinearGradient(-0.25, -0.55, 0.25, 0.6)
    gradient.setStops([(0, _ivory(0.88)), (0.6, _ivory(0.66)), (1, _ivory(0.2))])
    return QBrush(gradient)


@lru_cache(maxsize=2 * len(PIPS) * (SHADES + 1))
def _face_picture(face: int, shade: int, detail: int) -> QPixmap:
    """A face whose border fades out, so that it melts into the rounded edges."""
    picture = _blank(detail)
    painter = _unit_painter(picture)
    colour = _ivory(shade / SHADES)
    layers = 6
    for layer in range(layers):
        colour.setAlphaF(1 / (layers - layer))
        painter.setBrush(colour)
        painter.drawRoundedRect(_square(0.475 - 0.013 * layer), 0.2, 0.2)
    _paint_pips(painter, face)
    # Pips on the sides are veiled, so that the eye goes to the top face.
    colour.setAlphaF(min(0.45, max(0.0, 0.9 - shade / SHADES)))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(_square(0.5), colour)
    painter.end()
    return picture


@lru_cache(maxsize=12)
def _shadow_picture(detail: int, roundness: float) -> QPixmap:
    picture = _blank(detail)
    painter = _unit_painter(picture)
    layers = 20
    for layer in range(layers):
        depth = layer / layers
        painter.setBrush(QColor(8, 10, 16, round(3 + 13 * depth)))
        half = 0.5 - 0.28 * roundness * depth
        painter.drawRoundedRect(_square(half), roundness * half, roundness * half)
    painter.end()
    return picture


def _paint_pips(painter: QPainter, face: int) -> None:
    """Painted hollows, shaded alike all round so that they look right at any yaw."""
    colour, radius, places = PIPS[face]
    painter.setPen(Qt.PenStyle.NoPen)
    for place in places:
        centre = QPointF(place.real, place.imag)
        painter.setBrush(QColor(110, 90, 50, 46))
        painter.drawEllipse(centre, radius + 0.014, radius + 0.014)
        hollow = QRadialGradient(centre, radius)
        hollow.setStops([(0, colour.lighter(122)), (0.65, colour), (1, colour.darker(140))])
        painter.setBrush(hollow)
        painter.drawEllipse(centre, radius, radius)


def _paint_question_mark(painter: QPainter) -> None:
    hook = QPainterPath(QPointF(-0.15, -0.13))
    hook.cubicTo(-0.15, -0.33, 0.16, -0.33, 0.16, -0.14)
    hook.cubicTo(0.16, -0.02, 0, -0.03, 0, 0.09)
    ink = UNLIT.darker(150)
    painter.strokePath(hook, QPen(ink, 0.095, c=Qt.PenCapStyle.RoundCap))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawEllipse(QPointF(0, 0.255), 0.06, 0.06)


def _ivory(light: float) -> QColor:
    return QColor.fromRgbF(
        UNLIT.redF() + (LIT.redF() - UNLIT.redF()) * light,
        UNLIT.greenF() + (LIT.greenF() - UNLIT.greenF()) * light,
        UNLIT.blueF() + (LIT.blueF() - UNLIT.blueF()) * light,
    )


def _square(half: float) -> QRectF:
    return QRectF(-half, -half, 2 * half, 2 * half)


def _blank(side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def _unit_painter(picture: QPixmap) -> QPainter:
    """A painter for which the picture is one unit across, with the origin in its middle."""
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.scale(picture.width(), picture.height())
    painter.translate(0.5, 0.5)
    return painter
