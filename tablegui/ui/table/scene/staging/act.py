"""The script of one act, as a deed's staging writes it. Nothing here touches the scene."""

from functools import cached_property
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSizeF

from tablegui.core.moments import Size
from tablegui.ui.table.scene.look import Layer
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging.actor import Actor, Pose
from tablegui.ui.table.scene.staging.cast import Figure, figure_for
from tablegui.ui.table.scene.staging.cutout import Cutout
from tablegui.ui.table.scene.staging.floor import Floor
from tablegui.ui.table.scene.staging.programme import Billing

ON_THE_CLOTH = Layer.FURNITURE - 1
EFFECTS = Layer.MARKS + 100
SPARKS = Layer.MARKS + 200
FIGURES = Layer.SPEECH + 100
TITLES = Layer.SPEECH + 200

_FIGURE_SIDES = {Size.SMALL: 76, Size.BIG: 122, Size.GREAT: 140}
# A figure's corners are empty.
_FOOTPRINT = 0.86


class Sound(NamedTuple):
    beat: float
    name: str


class Jump(NamedTuple):
    """The pieces hop, those nearest the centre first."""

    beat: float
    centre: QPointF
    height: float


class Shudder(NamedTuple):
    beat: float
    seat: int
    reach: float


class Act:
    def __init__(self, billing: Billing, snapshot: Snapshot, floor: Floor) -> None:
        self.billing = billing
        self.snapshot = snapshot
        self.floor = floor
        self.by = billing.seat
        self.to = billing.moment.to if billing.moment else ()
        # How wide its figure is, and how that compares with a big moment's.
        self.side = _FIGURE_SIDES[billing.size]
        self.might = self.side / _FIGURE_SIDES[Size.BIG]
        # Sparks fly the same way every time.
        self.chance = Random(billing.seat)
        self.actors: list[Actor] = []
        self.sounds: list[Sound] = []
        self.jumps: list[Jump] = []
        self.shudders: list[Shudder] = []

    @property
    def small(self) -> bool:
        return self.billing.size is Size.SMALL

    @property
    def has_emblem(self) -> bool:
        return bool(self.billing.moment and self.billing.moment.highlight.emblem)

    @property
    def figure(self) -> Figure:
        assert self.billing.moment
        return figure_for(self.billing.moment.highlight)

    def face(self, seat: int) -> QPointF:
        return self.floor.face(seat).center()

    @property
    def doer(self) -> QPointF:
        return self.face(self.by)

    @property
    def giver(self) -> QPointF:
        """Just in front of whoever gave or lost it, or else the middle of the table."""
        return self.before(self.to[0]) if len(self.to) == 1 else self.floor.middle

    def before(self, seat: int) -> QPointF:
        """Just off a face, on the side of the middle."""
        return toward(self.face(seat), self.floor.middle, self.floor.face(seat).width() * 0.8)

    @cached_property
    def beside_doer(self) -> QPointF:
        return self.place_for_figure(toward(self.doer, self.floor.middle, self.side / 3), self.by)

    def place_for_figure(self, wish: QPointF, owner: int | None = None) -> QPointF:
        return self.floor.claim(wish, QSizeF(self.side, self.side) * _FOOTPRINT, owner)

    def some(self, count: int) -> range:
        """So many for a big moment, and fewer or more for the other sizes."""
        return range(round(count * self.might**2))

    def enter(
        self, look: Cutout, at: QPointF, beat: float, layer: float = EFFECTS, **pose: float
    ) -> Actor:
        self.actors.append(Actor((look,), Pose(at.x(), at.y(), **pose), beat, layer))
        return self.actors[-1]

    def enter_figure(self, at: QPointF, beat: float = 0, scale: float = 0.2) -> Actor:
        poses = self.figure.poses(self.side)
        if self.figure.cry and not any(sound.name == self.figure.cry for sound in self.sounds):
            self.sound(beat, self.figure.cry)
        return self.enter(poses[0], at, beat, FIGURES, scale=scale).wear(*poses)

    def sound(self, beat: float, name: str) -> None:
        self.sounds.append(Sound(beat, name))

    def jump(self, beat: float, centre: QPointF, height: float) -> None:
        self.jumps.append(Jump(beat, centre, height * self.might**2))

    def shudder(self, beat: float, seat: int) -> None:
        self.shudders.append(Shudder(beat, seat, 7 * self.might))


def toward(start: QPointF, goal: QPointF, distance: float) -> QPointF:
    way = goal - start
    return start + way * (distance / max(1.0, QPointF.dotProduct(way, way) ** 0.5))
