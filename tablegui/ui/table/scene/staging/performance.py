"""Plays a written act in the scene, by moving pixmaps."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from tablegui.ui.table.scene.look import Look
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.staging.act import Act
from tablegui.ui.table.scene.staging.actor import Actor, Pose
from tablegui.ui.table.scene.staging.cutout import Cutout
from tablegui.ui.table.scene.staging.tremors import Hopping, Shuddering

_SMOOTH = Qt.TransformationMode.SmoothTransformation
_ROUGH = Qt.TransformationMode.FastTransformation
_LARGE = 1.5


class Puppet(QGraphicsPixmapItem):
    def __init__(self, look: Look, layer: float) -> None:
        super().__init__()
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._look = look
        self._worn: QPixmap | None = None
        self._posed: tuple[Pose, bool] | None = None

    def wear(self, pixmap: QPixmap) -> None:
        if pixmap is not self._worn:
            self._worn = pixmap
            self.setPixmap(pixmap)
            middle = QPointF(pixmap.width() // 2, pixmap.height() // 2)
            self.setOffset(middle * (-1 / self._look.ratio))

    def strike(self, pose: Pose, mirrored: bool = False) -> None:
        if (pose, mirrored) == self._posed:
            return
        self._posed = pose, mirrored
        ratio = self._look.ratio
        # On a device pixel, where lettering stays sharp.
        pixels = self._look.zoom * ratio
        x, y = round(pose.x * pixels) / ratio, round(pose.y * pixels) / ratio
        transform = QTransform.fromTranslate(x, y).rotate(pose.turn)
        self.setTransform(transform.scale(-pose.scale if mirrored else pose.scale, pose.scale))
        # Smoothing is most of the cost of a large picture, and a fading one can do without.
        rough = pose.scale > _LARGE and pose.opacity < 1
        self.setTransformationMode(_ROUGH if rough else _SMOOTH)
        self.setOpacity(pose.opacity)


class Performance:
    def __init__(
        self, scene: QGraphicsScene, motion: Motion, act: Act, sound: Callable[[str], None]
    ) -> None:
        self._scene = scene
        self._look = act.snapshot.look
        self._sound = sound
        # Each of these lists has the soonest last.
        self._waiting = sorted(act.actors, key=lambda actor: actor.start)[::-1]
        self._sounds = sorted(act.sounds, reverse=True)
        self._pixmaps: dict[Cutout, QPixmap] = {}
        self._puppets: dict[Actor, Puppet] = {}
        self._tremors: list[Hopping | Shuddering] = [
            *(Hopping(scene, motion, act.snapshot, jump) for jump in act.jumps),
            *(Shuddering(scene, act.snapshot, shudder) for shudder in act.shudders),
        ]

    def paint_ahead(self) -> Iterator[object]:
        """Paints the pictures in the order that they are needed, a short step at a time."""
        legs = sorted(
            (leg for each in self._waiting for leg in each.legs), key=lambda leg: leg.start
        )
        for cutout in dict.fromkeys(look for leg in legs for look in leg.looks):
            yield from cutout.painting(self._look)

    def _pixmap(self, cutout: Cutout) -> QPixmap:
        if cutout not in self._pixmaps:
            self._pixmaps[cutout] = cutout.pixmap(self._look)
        return self._pixmaps[cutout]

    def show(self, beat: float) -> None:
        while self._sounds and self._sounds[-1].beat <= beat:
            self._sound(self._sounds.pop().name)
        while self._waiting and self._waiting[-1].start <= beat:
            actor = self._waiting.pop()
            self._puppets[actor] = Puppet(self._look, actor.layer)
            self._scene.addItem(self._puppets[actor])
        for actor, puppet in list(self._puppets.items()):
            if beat >= actor.end:
                self._scene.removeItem(self._puppets.pop(actor))
                continue
            leg = actor.leg_at(beat)
            puppet.wear(self._pixmap(leg.look_at(beat)))
            puppet.strike(leg.pose_at(beat), leg.mirrored)
        for tremor in self._tremors:
            tremor.show(beat)

    def end(self) -> None:
        while self._puppets:
            self._scene.removeItem(self._puppets.popitem()[1])
        for tremor in self._tremors:
            tremor.end()
