"""Puts a sitter and a pose together, layer by layer."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from tablegui.company.expressions import Expression
from tablegui.ui.art.palette import faded
from tablegui.ui.art.portraits.eyes import draw_eye
from tablegui.ui.art.portraits.gallery import sitter_of
from tablegui.ui.art.portraits.hands import draw_gesture
from tablegui.ui.art.portraits.ink import CREASE, INK, PEN, inked
from tablegui.ui.art.portraits.mouths import draw_mouth
from tablegui.ui.art.portraits.poses import Pose, blinked
from tablegui.ui.art.portraits.sitter import ROUND_FACE, Sitter
from tablegui.ui.art.sketch import Sketch, downward, oval, sketch

_SHOULDERS = "M-42 56 C-40 38 -24 35 -10 32 L10 32 C24 35 40 38 42 56 Z"
_NECK = "M-9.6 24 L9.6 24 10.4 36 Q0 48 -10.4 36 Z"
_TUFT = "M-31 0 C-42 -28 -24 -41 -4 -40 Q0 -46 8 -45 L6 -40 C26 -41 41 -26 31 0 Z"
_QUESTION = "M-10 -12 C-10 -26 12 -25 10.6 -11 C9.8 -3 0 -3 0 6 M0 18 L0 18.2"
_SILHOUETTE = "#7a5232"
_ROUGE = QColor("#f4605a")
_HEAD_DOWN = 2.4
_HEAD_SIZE = 1.06
_EYES_APART = 12.8
_MOUTH_DOWN = 19
# How far the features slide across the face as the head turns, and the pupils within the eyes.
_TURN = 3.6
_GLANCE = 2.3


def paint_portrait(
    painter: QPainter,
    rect: QRectF,
    portrait: str,
    expression: Expression = Expression.CALM,
    gaze: int = 0,
    blinking: bool = False,
) -> None:
    """`gaze` is -1 to the left, 0 ahead or 1 to the right."""
    sitter = sitter_of(portrait)
    pose = blinked(sitter.pose(expression)) if blinking else sitter.pose(expression)
    with sketch(painter, rect, 100, 100) as art:
        _draw_backdrop(art, QColor(sitter.backdrop))
        with art.at(gaze * 0.5, _HEAD_DOWN, _HEAD_SIZE, pose.tilt):
            sitter.back_hair(art, pose)
        with art.at(0, 1):
            _draw_body(art, sitter, pose)
        with art.at(gaze * 1.8, _HEAD_DOWN, _HEAD_SIZE, pose.tilt):
            _draw_head(art, sitter, pose, gaze)
        for gesture in pose.gestures:
            draw_gesture(art, gesture, sitter.skin, sitter.clothes)
        for sign in pose.signs:
            sign(art)


def paint_stranger(painter: QPainter, rect: QRectF) -> None:
    """Whoever chance may bring."""
    with sketch(painter, rect, 100, 100) as art:
        _draw_backdrop(art, QColor("#c9a465"))
        for shape in (_SHOULDERS, ROUND_FACE, _TUFT, oval(-30, 3.5, 5, 6.6), oval(30, 3.5, 5, 6.6)):
            art.fill(shape, _SILHOUETTE)
        art.line(_QUESTION, "#fbeec4", 6.5)


def _draw_backdrop(art: Sketch, colour: QColor) -> None:
    """Nothing is drawn outside it afterwards."""
    art.clip(oval(0, 0, 50))
    art.fill(oval(0, 0, 51), downward(-50, 50, colour.lighter(116), colour.darker(110)))


def _draw_body(art: Sketch, sitter: Sitter, pose: Pose) -> None:
    inked(art, _SHOULDERS, sitter.clothes)
    inked(art, _NECK, _shaded(sitter.skin))
    sitter.collar(art, pose)


def _draw_head(art: Sketch, sitter: Sitter, pose: Pose, gaze: int) -> None:
    with art.at(-gaze * 1.3):
        for _ in art.both_sides():
            inked(art, oval(30, 3.5, 5, 6.6), sitter.skin)
            art.line("M31 0.6 Q33.6 2.6 31.6 6.4", CREASE, 1.1)
        sitter.earrings(art, pose)
    art.fill(sitter.face, _lit(sitter.skin, gaze))
    if pose.flush:
        flush = QColor(pose.flush)
        art.fill(sitter.face, downward(-24, 14, flush, faded(flush, 0)))
    art.line(sitter.face, INK, PEN)
    with art.at(gaze * _TURN, pose.nod):
        for _ in art.both_sides():
            art.fill(oval(18.5, 12, 8), _rouge(pose.blush))
        sitter.wrinkles(art, pose)
    with art.at(gaze * 0.8, pose.nod * 0.2):
        sitter.hair(art, pose)
    with art.at(gaze * _TURN, pose.nod):
        _draw_eyes(art, sitter, pose, gaze)
        with art.at(0, _MOUTH_DOWN):
            draw_mouth(art, pose.mouth, sitter.lipstick, sitter.gap_toothed)
        sitter.worn_on_face(art, pose)
        with art.at(gaze * 1.2):
            art.line(sitter.nose, "#b8683f", 1.3)
        _draw_brows(art, sitter, pose)


def _draw_eyes(art: Sketch, sitter: Sitter, pose: Pose, gaze: int) -> None:
    pupil = QPointF(gaze * _GLANCE if gaze else pose.glance_x, pose.glance_y)
    for side, eye in ((-1, pose.eye), (1, pose.other_eye or pose.eye)):
        with art.at(side * _EYES_APART, 0, sitter.eye_size):
            art.painter.scale(side, 1)
            draw_eye(art, eye, pupil, side, sitter.lashes)


def _draw_brows(art: Sketch, sitter: Sitter, pose: Pose) -> None:
    pale = QColor(sitter.brow_colour).lightness() > 200
    for side, brow in ((-1, pose.brow), (1, pose.other_brow or pose.brow)):
        with art.at(side * _EYES_APART):
            art.painter.scale(side, 1)
            if pale:
                art.line(brow, INK, sitter.brow_weight + 1.6)
            art.line(brow, sitter.brow_colour, sitter.brow_weight)


def _shaded(skin: str) -> QColor:
    """Skin grows redder in shadow, not greyer."""
    colour = QColor(skin)
    return QColor.fromRgbF(colour.redF() * 0.95, colour.greenF() * 0.84, colour.blueF() * 0.77)


def _lit(skin: str, gaze: int) -> QRadialGradient:
    light = QRadialGradient(QPointF(gaze * _TURN - 2, 2), 39)
    light.setColorAt(0, QColor(skin).lighter(103))
    light.setColorAt(0.64, QColor(skin))
    light.setColorAt(1, _shaded(skin))
    return light


def _rouge(strength: float) -> QRadialGradient:
    glow = QRadialGradient(QPointF(18.5, 12), 8)
    glow.setColorAt(0.25, faded(_ROUGE, strength))
    glow.setColorAt(1, faded(_ROUGE, 0))
    return glow
