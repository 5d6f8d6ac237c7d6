"""The hands that slap a pile: they come down in order, and the first swats as the rest flee.

They reach over the pieces from each seat's side, which a prop's own picture can't do.
"""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from tablegui.games.mechanics.slaps import Slapping
from tablegui.ui.art.arm import ARM_BOUNDS, paint_arm
from tablegui.ui.table.props.art import CARD_WIDTH
from tablegui.ui.table.scene.look import Layer, Picture
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.table_scene import TableScene

# In milliseconds.
_REACH, _BETWEEN_HANDS, _LINGER, _WIND_UP, _STRIKE, _SNATCH = 110, 110, 260, 300, 110, 130
# In widths of the pile, back toward the hand's own seat.
_AWAY, _LYING, _DRAWN_BACK = 2.0, 0.14, 0.95
# A hand in the air is nearer to the eye.
_RAISED = 1.3
_ARM_SCALE = 0.8


class Pose(NamedTuple):
    """Where a hand is at a moment. It moves evenly from each pose to the next."""

    time: float
    back: float
    size: float = 1
    opacity: float = 1
    # Over the other hands, rather than in its place among them.
    above: float = 0


def poses_of(order: int, hands: int, swatting: bool) -> list[Pose]:
    """For the hand that came down in that order, from 0."""
    start = order * _BETWEEN_HANDS
    all_down = _REACH + (hands - 1) * _BETWEEN_HANDS + _LINGER
    raised = all_down + _WIND_UP
    landing = [Pose(start, _AWAY, _RAISED, 0), Pose(start + _REACH, _LYING)]
    if order or not swatting or hands == 1:
        # The slower a hand came down, the more narrowly it gets away.
        flees = raised - _SNATCH / 2 * (1 - order / hands)
        return [*landing, Pose(flees, _LYING), Pose(flees + _SNATCH, _AWAY, 1, 0)]
    struck = raised + _STRIKE
    return [
        *landing,
        Pose(all_down, _LYING),
        Pose(all_down + _WIND_UP / 2, _DRAWN_BACK),
        Pose(raised, _DRAWN_BACK / 3, _RAISED, above=1),
        Pose(struck, 0, above=1),
        Pose(struck + _LINGER, 0),
        Pose(struck + _LINGER + _SNATCH, _AWAY, 1, 0),
    ]


def pose_at(poses: Sequence[Pose], time: float) -> Pose:
    for before, after in pairwise(poses):
        if time < after.time:
            share = max(0.0, (time - before.time) / (after.time - before.time))
            return Pose(*(a + (b - a) * share for a, b in zip(before, after, strict=True)))
    return poses[-1]


class SlappingHands(QObject):
    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._shown: Slapping | None = None
        scene.told.connect(self._follow)

    def _follow(self) -> None:
        snapshot = self._scene.snapshot
        props = (zone.prop for zone in snapshot.table.zones) if snapshot else ()
        slapping = next((prop for prop in props if isinstance(prop, Slapping)), None)
        fresh, self._shown = slapping != self._shown, slapping
        if snapshot and slapping and fresh and self._scene.motion.pace:
            seats = [slap.seat for slap in slapping.slaps if slap.milliseconds is not None]
            for order, seat in enumerate(seats):
                poses = poses_of(order, len(seats), slapping.swatting)
                self._reach(snapshot, slapping.pile, seat, poses)

    def _reach(self, snapshot: Snapshot, pile: str, seat: int, poses: Sequence[Pose]) -> None:
        slot, motion = snapshot.layout.slots[pile], self._scene.motion
        way = _way_to(snapshot, seat, slot.rect.center())
        turn = QTransform().rotate(math.degrees(math.atan2(-way.y(), -way.x())))
        scale = slot.unit * _ARM_SCALE / CARD_WIDTH
        turn.scale(scale, scale)
        bounds = turn.mapRect(ARM_BOUNDS)
        arm = Picture(self._scene, Layer.CUPS)
        paint = partial(_paint_turned, turn, bounds, snapshot.portraits[seat])
        arm.draw(snapshot.look, bounds.translated(slot.rect.center()), None, paint)
        arm.setOpacity(0)
        home, stride = arm.pos(), way * slot.unit * snapshot.look.zoom

        def step(progress: float) -> None:
            pose = pose_at(poses, progress * poses[-1].time)
            arm.setPos(home + stride * pose.back)
            arm.setScale(pose.size)
            arm.setOpacity(min(1.0, pose.opacity * 3))
            arm.setZValue(Layer.CUPS + pose.above)
            if progress == 1:
                arm.remove()

        motion.run(arm, poses[-1].time, step)
        for before, after in pairwise(poses):
            # The frame itself sounds the first slap.
            if after.size < before.size and after.time > _REACH:
                motion.later(after.time, partial(self._scene.sounded.emit, "slap"))


def _way_to(snapshot: Snapshot, seat: int, pile: QPointF) -> QPointF:
    """A step of length 1. The player's own hand comes from the near edge, not from their plate."""
    if seat == snapshot.view.seat:
        return QPointF(0.6, 0.8)
    way = snapshot.layout.plates[seat].center() - pile
    return way * (1 / math.hypot(way.x(), way.y()))


def _paint_turned(
    turn: QTransform, bounds: QRectF, portrait: str, painter: QPainter, rect: QRectF
) -> None:
    painter.translate(-bounds.topLeft())
    painter.setTransform(turn, combine=True)
    paint_arm(painter, portrait)
