"""Jolts what is already on the table, and puts it back exactly."""

from math import pi, sin

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.table import Place, Style
from tablegui.ui.table.scene.look import Layer
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.piece import PieceItem
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging.act import Jump, Shudder

# In beats.
_HOP, _REBOUND, _SHUDDER = 190, 100, 300
# Table units to a beat, and the distance at which a hop is half as high.
_WAVE_SPEED = 3.2
_HALF_WAY = 520
_REBOUND_HEIGHT = 0.28
_SHAKES = 6


class Hopping:
    def __init__(
        self, scene: QGraphicsScene, motion: Motion, snapshot: Snapshot, jump: Jump
    ) -> None:
        self._motion = motion
        self._look = snapshot.look
        self._jump = jump
        # An opponent's cards are held, so they stay in the hand.
        held = {
            zone.id
            for zone in snapshot.table.zones
            if (zone.place, zone.style) == (Place.HAND, Style.FAN)
            and zone.seat != snapshot.view.seat
        }
        self._distances = {
            item: QLineF(item.home * (1 / self._look.zoom), jump.centre).length()
            for item in scene.items()
            if isinstance(item, PieceItem) and not item.buried and item.zone not in held
        }
        self._lifted: set[PieceItem] = set()

    def show(self, beat: float) -> None:
        for item, distance in self._distances.items():
            since = beat - self._jump.beat - distance / _WAVE_SPEED
            if 0 < since < _HOP + _REBOUND:
                height = self._jump.height * _HALF_WAY / (_HALF_WAY + distance)
                self._lifted.add(item)
                self._lift(item, height * _bounce(since))
            elif item in self._lifted:
                self._lifted.remove(item)
                self._lift(item, 0)

    def end(self) -> None:
        while self._lifted:
            self._lift(self._lifted.pop(), 0)

    def _lift(self, item: PieceItem, height: float) -> None:
        # A piece in the player's hand, or on its way, isn't on the table.
        if not (item.carried or self._motion.is_moving(item)):
            item.setPos(item.home - self._look.snapped(QPointF(0, height * self._look.zoom)))


def _bounce(since: float) -> float:
    if since < _HOP:
        return sin(pi * since / _HOP)
    return _REBOUND_HEIGHT * sin(pi * (since - _HOP) / _REBOUND)


class Shuddering:
    def __init__(self, scene: QGraphicsScene, snapshot: Snapshot, shudder: Shudder) -> None:
        self._look = snapshot.look
        self._shudder = shudder
        plate = snapshot.look.pixels(snapshot.layout.plates[shudder.seat])
        self._parts = [
            item
            for item in scene.items(plate)
            if Layer.PLATES <= item.zValue() < Layer.FLYING
            and item.parentItem() is None
            and plate.contains(item.sceneBoundingRect().center())
        ]
        self._shaken = False

    def show(self, beat: float) -> None:
        progress = (beat - self._shudder.beat) / _SHUDDER
        if 0 < progress < 1:
            self._shaken = True
            self._shift(self._shudder.reach * (1 - progress) * sin(pi * _SHAKES * progress))
        else:
            self.end()

    def end(self) -> None:
        if self._shaken:
            self._shaken = False
            self._shift(0)

    def _shift(self, across: float) -> None:
        pixels = self._look.snapped(QPointF(across * self._look.zoom, 0)).x()
        for item in self._parts:
            item.setTransform(QTransform.fromTranslate(pixels, 0))
