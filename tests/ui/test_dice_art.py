"""The dice are read back from their pixels, as a player would read them."""

import itertools
import random

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from tablegui.ui.art.bowl import BOWL_COATS, BOWL_FLOOR
from tablegui.ui.art.cup import CUP_ASPECT, paint_cup, paint_mat
from tablegui.ui.art.dice import die_sprite, paint_die, paint_die_face
from tablegui.ui.art.tumble.orientation import resting

pytestmark = pytest.mark.usefixtures("qapp")
FACES = range(1, 7)


def paint_bowl(painter, rect):
    for coat in BOWL_COATS:
        coat(painter, rect)


def painted(width, height, paint, *arguments):
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    paint(painter, *arguments)
    painter.end()
    return image


def pixels(image, wanted):
    places = itertools.product(range(image.width()), range(image.height()))
    return {(x, y) for x, y in places if wanted(image.pixelColor(x, y))}


def visible(colour):
    return colour.alpha() > 12


def solid(colour):
    return colour.alpha() > 230


def red(colour):
    return solid(colour) and colour.red() > 140 and colour.green() < 60


def dark(colour):
    return solid(colour) and colour.red() < 55


def count_spots(points):
    spots = 0
    while points:
        edge, size = [points.pop()], 0
        while edge:
            x, y = edge.pop()
            size += 1
            near = points & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            points -= near
            edge += near
        spots += size > 6
    return spots


def check_shows(image, face):
    counts = count_spots(pixels(image, red)), count_spots(pixels(image, dark))
    assert counts == ((face, 0) if face in (1, 4) else (0, face))


@pytest.mark.parametrize("face", FACES)
def test_each_face_shows_its_pips_in_its_colour(face):
    check_shows(painted(48, 48, paint_die_face, QRectF(0, 0, 48, 48), face), face)
    check_shows(die_sprite(44, 1, resting(face, 17 * face)).toImage(), face)
    check_shows(die_sprite(44, 1, resting(face, 40).turned(0.1, 0.05, 0)).toImage(), face)


def test_a_hidden_die_shows_a_mark_and_no_pips():
    image = painted(48, 48, paint_die_face, QRectF(0, 0, 48, 48), 0)
    assert not pixels(image, red) | pixels(image, dark)
    assert count_spots(pixels(image, lambda c: solid(c) and c.lightness() < 120)) == 2


def test_a_die_keeps_within_its_bounds():
    lying = painted(100, 100, paint_die, QPointF(50, 50), 40, resting(5))
    reach = max(abs(at + 0.5 - 50) for point in pixels(lying, visible) for at in point)
    assert 0.5 * 40 < reach <= 0.62 * 40
    on_a_corner = painted(100, 100, paint_die, QPointF(50, 50), 40, resting(5, 45).turned(1, 0, 0))
    assert max(abs(complex(x - 50, y - 50)) for x, y in pixels(on_a_corner, visible)) <= 40


@pytest.mark.parametrize("seed", range(12))
def test_a_sprite_cuts_nothing_off_the_cube(seed):
    rng = random.Random(seed)
    orientation = resting(1 + seed % 6).turned(*(rng.uniform(-2, 2) for _ in range(3)))
    whole = pixels(painted(100, 100, paint_die, QPointF(50, 50), 40, orientation), solid)
    assert len(pixels(die_sprite(40, 1, orientation).toImage(), solid)) == len(whole)


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
@pytest.mark.parametrize("tilt", [0, 0.6])
def test_a_sprite_is_square_and_centred(ratio, tilt):
    sprite = die_sprite(40, ratio, resting(2).turned(tilt, 0, 0))
    assert (sprite.width(), sprite.height()) == (58 * ratio, 58 * ratio)
    assert sprite.devicePixelRatio() == ratio
    body = pixels(sprite.toImage(), solid)
    for along in zip(*body, strict=True):
        assert sum(along) / len(body) + 0.5 == pytest.approx(29 * ratio, abs=2)
        assert max(along) - min(along) > 32 * ratio


@pytest.mark.parametrize(
    ("paint", "width", "height"),
    [
        (paint_bowl, 90, 90),
        (paint_cup, 90 * CUP_ASPECT, 90),
        (paint_mat, 100, 30),
        (paint_mat, 50, 90),
    ],
)
def test_furniture_fills_its_rect_and_stays_inside(paint, width, height):
    rect = QRectF(10, 10, width, height)
    image = painted(120, 110, paint, rect)
    assert all(rect.contains(x + 0.5, y + 0.5) for x, y in pixels(image, visible))
    assert len(pixels(image, solid)) > 0.55 * width * height


def test_the_bowl_reaches_past_its_floor():
    porcelain = pixels(painted(100, 100, paint_bowl, QRectF(0, 0, 100, 100)), solid)
    places = itertools.product(range(100), repeat=2)
    assert {(x, y) for x, y in places if abs(complex(x - 50, y - 50)) < 55 * BOWL_FLOOR} < porcelain
