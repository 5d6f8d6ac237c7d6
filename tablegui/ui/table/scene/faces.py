"""The faces at the table, which react, look toward the play and blink.

They follow only what the whole table has seen. They blink a few times after the table last
changed, and then keep still, so that a table at rest runs no timer.
"""

from functools import partial
from random import Random

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.company.expressions import Expression
from tablegui.core.table import Plate
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.table.scene.look import Layer, Picture
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot

_REACTION_MS = 2800
_BLINK_MS = 130
_BETWEEN_BLINKS_MS = (600, 1800)
_BLINKS_AFTER_A_CHANGE = 5
# Table units. Anything nearer than this, sideways, is straight ahead.
_AHEAD = 90


class Faces:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._motion = motion
        self._pictures: list[Picture] = []
        self._snapshot: Snapshot | None = None
        self._reactions: dict[int, Expression] = {}
        self._calming: dict[int, QTimer] = {}
        self._rng = Random(0)
        self._blinking: int | None = None
        self._blinks_left = 0
        self._blink_timer = QTimer(scene, singleShot=True)
        self._blink_timer.timeout.connect(self._blink)

    def follow(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        while len(self._pictures) > snapshot.view.round.players:
            self._pictures.pop().remove()
        while len(self._pictures) < snapshot.view.round.players:
            self._pictures.append(Picture(self._scene, Layer.PLATES + 1))
        self._draw()
        self._blinks_left = _BLINKS_AFTER_A_CHANGE if self._motion.pace else 0
        if self._blinks_left and not self._blink_timer.isActive():
            self._blink_timer.start(self._rng.randint(*_BETWEEN_BLINKS_MS))

    def react(self, seat: int, expression: Expression) -> None:
        if seat not in self._calming:
            self._calming[seat] = QTimer(self._scene, singleShot=True, interval=_REACTION_MS)
            self._calming[seat].timeout.connect(partial(self._calm, seat))
        self._reactions[seat] = expression
        self._calming[seat].start()
        self._draw()

    def expression(self, seat: int) -> Expression:
        view = self._snapshot.view if self._snapshot else None
        thinking = view is not None and view.to_act == (seat,) and seat != view.seat
        return self._reactions.get(seat, Expression.THINKING if thinking else Expression.CALM)

    def clear(self) -> None:
        for timer in (self._blink_timer, *self._calming.values()):
            timer.stop()
        self._reactions, self._snapshot, self._blinking = {}, None, None

    def _calm(self, seat: int) -> None:
        # While a result is on show, they keep the faces that it gave them.
        if not (self._snapshot and self._snapshot.view.round.result):
            self._reactions.pop(seat, None)
            self._draw()

    def _blink(self) -> None:
        if self._blinking is None:
            self._blinking = self._rng.randrange(len(self._pictures))
            self._blinks_left -= 1
            self._blink_timer.start(_BLINK_MS)
        else:
            self._blinking = None
            if self._blinks_left > 0:
                self._blink_timer.start(self._rng.randint(*_BETWEEN_BLINKS_MS))
        self._draw()

    def _draw(self) -> None:
        snapshot = self._snapshot
        if snapshot is None:
            return
        if not snapshot.view.round.result:
            wearing = self._reactions.items()
            self._reactions = {
                seat: face for seat, face in wearing if self._calming[seat].isActive()
            }
        for seat, picture in enumerate(self._pictures):
            pose = (
                snapshot.portraits[seat],
                self.expression(seat),
                _gaze(snapshot, seat),
                seat == self._blinking,
            )
            picture.setOpacity(0.55 if snapshot.table.plates.get(seat, Plate()).out else 1)
            rect = snapshot.face(seat)
            picture.draw(snapshot.look, rect, pose, partial(_paint, *pose))


def _paint(
    portrait: str,
    expression: Expression,
    gaze: int,
    blinking: bool,
    painter: QPainter,
    rect: QRectF,
) -> None:
    pose = (portrait, expression, gaze, blinking)
    paint_kept(painter, rect, pose, lambda fresh, whole: paint_portrait(fresh, whole, *pose))


def _gaze(snapshot: Snapshot, seat: int) -> int:
    """At the opponent whose turn it is, and otherwise at the middle of the table."""
    layout, view = snapshot.layout, snapshot.view
    watched = layout.middle
    if len(view.to_act) == 1 and view.to_act[0] not in (seat, view.seat):
        watched = layout.plates[view.to_act[0]]
    across = watched.center().x() - layout.plates[seat].center().x()
    return 0 if abs(across) < _AHEAD else 1 if across > 0 else -1
