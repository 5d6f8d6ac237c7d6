"""Plays a written act in the scene, by moving pixmaps."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from tablegui.ui.table.scene.look import Look
from tablegui.ui.table.scene.staging.act import Act
from tablegui.ui.table.scene.staging.actor import Actor, Pose
from tablegui.ui.table.scene.staging.cutout import Cutout
from tablegui.ui.table.scene.staging.tremors import Hopping, Shuddering

if TYPE_CHECKING:
    from tablegui.ui.table.scene.table_scene import TableScene


class Puppet(QGraphicsPixmapItem):
    def __init__(self, look: Look, layer: float) -> None:
        super().__init__()
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._look = look
        self._worn: Cutout | None = None
        self._posed: tuple[Pose, bool] | None = None

    def wear(self, cutout: Cutout) -> None:
        if cutout is not self._worn:
            self._worn = cutout
            pixmap = cutout.pixmap(self._look)
            self.setPixmap(pixmap)
            self.setOffset(QPointF(pixmap.width() // 2, pixmap.height() // 2) / -self._look.ratio)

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
        self.setOpacity(pose.opacity)


class Performance:
    def __init__(self, scene: "TableScene", act: Act, sound: Callable[[str], None]) -> None:
        self._scene = scene
        self._look = act.snapshot.look
        self._sound = sound
        # Each of these lists has the soonest last.
        self._waiting = sorted(act.actors, key=lambda actor: actor.start)[::-1]
        self._sounds = sorted(act.sounds, reverse=True)
        needs = sorted((leg for a in act.actors for leg in a.legs), key=lambda leg: leg.start)
        self._unpainted = list(dict.fromkeys(look for leg in needs for look in leg.looks))[::-1]
        self._puppets: dict[Actor, Puppet] = {}
        self._tremors: list[Hopping | Shuddering] = [
            *(Hopping(scene, act.snapshot, jump) for jump in act.jumps),
            *(Shuddering(scene, act.snapshot, shudder) for shudder in act.shudders),
        ]

    def paint_ahead(self) -> None:
        """Paints one picture that is yet to be needed, so that no frame has many to paint."""
        while self._unpainted:
            cutout = self._unpainted.pop()
            if cutout.kept(self._look) is None:
                cutout.pixmap(self._look)
                return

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
            puppet.wear(leg.look_at(beat))
            puppet.strike(leg.pose_at(beat), leg.mirrored)
        for tremor in self._tremors:
            tremor.show(beat)

    def end(self) -> None:
        while self._puppets:
            self._scene.removeItem(self._puppets.popitem()[1])
        for tremor in self._tremors:
            tremor.end()
