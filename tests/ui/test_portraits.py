"""The faces, at the size of a plate's."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from tablegui.company.expressions import Expression
from tablegui.company.regulars import REGULARS
from tablegui.ui.art.portraits import (
    OWN_PORTRAITS,
    PORTRAITS,
    paint_portrait,
    skin_colour,
    sleeve_colour,
)

pytestmark = pytest.mark.usefixtures("qapp")

SIDE = 64


def face(*arguments, **named):
    image = QImage(SIDE, SIDE, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        paint_portrait(painter, QRectF(image.rect()), *arguments, **named)
    return bytes(image.constBits())


def changed(one, other):
    """The pixels that differ plainly."""
    return [at for at, (a, b) in enumerate(zip(one, other, strict=True)) if abs(a - b) > 48]


def test_every_regular_has_a_portrait_that_the_player_cannot_take():
    assert set(PORTRAITS) - set(OWN_PORTRAITS) == set(REGULARS)
    assert OWN_PORTRAITS[0] == "player"


@pytest.mark.parametrize("portrait", PORTRAITS)
def test_any_two_expressions_differ_in_a_twentieth_of_the_picture(portrait):
    faces = {expression: face(portrait, expression) for expression in Expression}
    for one, other in combinations(Expression, 2):
        assert len(changed(faces[one], faces[other])) > SIDE * SIDE / 20, (one, other)


@pytest.mark.parametrize("portrait", PORTRAITS)
def test_a_blink_moves_only_the_eyes_and_a_glance_moves_the_face(portrait):
    rows = {at // SIDE for at in changed(face(portrait), face(portrait, blinking=True))}
    assert rows
    assert rows <= set(range(SIDE * 2 // 5, SIDE * 2 // 3))
    for one, other in combinations((-1, 0, 1), 2):
        assert len(changed(face(portrait, gaze=one), face(portrait, gaze=other))) > 100


@pytest.mark.parametrize("expression", Expression)
def test_hats_hands_and_signs_stay_inside_the_medallion(expression):
    middle = (SIDE - 1) / 2
    outside = [
        at
        for at in range(SIDE * SIDE)
        if abs(complex(at % SIDE - middle, at // SIDE - middle)) > SIDE / 2 + 1
    ]
    for portrait in PORTRAITS:
        painted = face(portrait, expression, gaze=1)
        assert not any(painted[at] for at in outside), portrait


def test_an_unknown_portrait_is_the_default():
    assert face("from-a-later-version") == face("player")
    assert skin_colour("") == skin_colour("player") != skin_colour("uncle")
    assert sleeve_colour("") == sleeve_colour("player") != sleeve_colour("uncle")
