"""One picture's part in an act: where it is, and how it stands, at every beat."""

from math import atan2, degrees, hypot, pi, sin
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF

from tablegui.ui.table.scene.staging.cast import SLIDE, Gait
from tablegui.ui.table.scene.staging.cutout import Cutout
from tablegui.ui.table.scene.staging.easing import QUICKENING, SLOWING, SPRINGY, STEADY, Ease

_STRIDE_BEATS = 85
_CEILING = 135


class Pose(NamedTuple):
    # In table units, as plain numbers, since arithmetic on Qt's points is slow.
    x: float
    y: float
    scale: float = 1
    turn: float = 0
    opacity: float = 1


class Leg(NamedTuple):
    start: float
    end: float
    first: Pose
    last: Pose
    gait: Gait
    mirrored: bool
    looks: tuple[Cutout, ...]

    def pose_at(self, beat: float) -> Pose:
        gait = self.gait
        progress = (beat - self.start) / (self.end - self.start)
        share = gait.ease(progress)
        x, y, scale, turn, opacity = (
            first + (last - first) * share
            for first, last in zip(self.first, self.last, strict=True)
        )
        across, down = self.last.x - self.first.x, self.last.y - self.first.y
        height = min(gait.arc * abs(across), self._headroom)
        step = sin(pi * gait.steps * progress)
        y -= 4 * height * share * (1 - share) + gait.bounce * abs(step)
        if gait.aimed and hypot(across, down):
            turn = heading(across, down - 4 * height * (1 - 2 * share), self.mirrored)
        return Pose(x, y, scale, turn + gait.rock * step, opacity)

    @property
    def _headroom(self) -> float:
        """Near the table's top edge a way bows less, or not at all."""
        return max(0, (self.first.y + self.last.y) / 2 - _CEILING)

    def look_at(self, beat: float) -> Cutout:
        return self.looks[int(beat / _STRIDE_BEATS) % len(self.looks)]


def heading(across: float, down: float, mirrored: bool) -> float:
    """The turn that points a figure that way."""
    return degrees(atan2(-down, -across) if mirrored else atan2(down, across))


class Actor:
    """Each direction runs from where the last left off `until` a beat of the act."""

    def __init__(self, looks: tuple[Cutout, ...], first: Pose, start: float, layer: float) -> None:
        self.layer = layer
        self.start = self.end = start
        self.legs: list[Leg] = []
        self._pose = first
        self._looks = looks
        self._mirrored = False

    @property
    def place(self) -> QPointF:
        return QPointF(self._pose.x, self._pose.y)

    def leg_at(self, beat: float) -> Leg:
        return next(leg for leg in self.legs if beat < leg.end)

    def go(
        self,
        until: float,
        to: QPointF | None = None,
        ease: Ease | None = None,
        gait: Gait = SLIDE,
        **changes: float,
    ) -> Self:
        """`changes` are to its scale, turn and opacity."""
        if to is not None:
            changes.update(x=to.x(), y=to.y())
        last = self._pose._replace(**changes)
        if ease:
            gait = Gait(ease) if gait is SLIDE else gait._replace(ease=ease)
        leg = Leg(self.end, until, self._pose, last, gait, self._mirrored, self._looks)
        self.legs.append(leg)
        self._pose = last._replace(turn=leg.pose_at(until).turn) if gait.aimed else last
        self.end = until
        return self

    def face(self, point: QPointF, aimed: bool = False) -> Self:
        way = point - self.place
        self._mirrored = way.x() < 0
        if aimed:
            self._pose = self._pose._replace(turn=heading(way.x(), way.y(), self._mirrored))
        return self

    def travel(self, until: float, to: QPointF, gait: Gait, **changes: float) -> Self:
        return self.face(to).go(until, to, gait.ease, gait, **changes)

    def wear(self, *looks: Cutout) -> Self:
        self._looks = looks
        return self

    def stand(self) -> Self:
        """Its legs stop."""
        return self.wear(self._looks[0])

    def appear(self, until: float, scale: float = 1) -> Self:
        return self.go(until, ease=SPRINGY, scale=scale)

    def wait(self, until: float) -> Self:
        return self.go(until)

    def wobble(self, until: float, steps: int, rock: float = 0, bounce: float = 0) -> Self:
        return self.go(until, gait=Gait(STEADY, steps=steps, bounce=bounce, rock=rock))

    def fade(self, until: float) -> Self:
        return self.go(until, ease=QUICKENING, opacity=0)

    def shrink_into(self, until: float, point: QPointF) -> Self:
        return self.go(until, point, QUICKENING, scale=0.2)

    def spread(self, until: float, scale: float) -> Self:
        """Grows, and fades only once it has nearly stopped."""
        halfway = (self.end + until) / 2
        self.go(halfway, ease=SLOWING, scale=scale * 0.9)
        return self.go(until, ease=STEADY, scale=scale, opacity=0)
