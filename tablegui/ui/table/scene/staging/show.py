"""One frame's acts, played in turn."""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from PySide6.QtCore import QElapsedTimer
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Event, Noted, Said
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging import stagings
from tablegui.ui.table.scene.staging.act import Act
from tablegui.ui.table.scene.staging.floor import Floor
from tablegui.ui.table.scene.staging.performance import Performance
from tablegui.ui.table.scene.staging.programme import Billing, programme

# Milliseconds in which to get the first act ready, while the pieces are still landing.
_LEAD_IN = 80
# A frame starts no further step of preparation once it has lasted so many, or twice as
# many while there is nothing to show yet.
_PREPARING = 3


class Show:
    def __init__(
        self,
        scene: QGraphicsScene,
        motion: Motion,
        snapshot: Snapshot,
        events: Sequence[Event],
        sound: Callable[[str], None],
    ) -> None:
        self._scene = scene
        self._motion = motion
        self._snapshot = snapshot
        self._events = events
        self._sound = sound
        self._unwritten = programme(events)
        self.length = _LEAD_IN + max(billing.end for billing in self._unwritten)
        self._playing: list[tuple[Billing, Performance]] = []
        self._preparation = self._prepare()

    def step(self, progress: float) -> None:
        """A jump to the end, as at a click, clears the table and sounds nothing."""
        spent = QElapsedTimer()
        spent.start()
        now = progress * self.length - _LEAD_IN if progress < 1 else inf
        while self._unwritten and self._unwritten[0].start <= now < inf:
            next(self._preparation)
        for billing, performance in self._playing:
            if now >= billing.end:
                performance.end()
            elif now >= billing.start:
                performance.show((now - billing.start) / billing.length * billing.beats)
        self._playing = [each for each in self._playing if now < each[0].end]
        budget = _PREPARING * (2 if now < 0 else 1)
        if progress < 1 and spent.elapsed() < budget:
            for _ in self._preparation:
                if spent.elapsed() >= budget:
                    break

    def _prepare(self) -> Iterator[object]:
        """Writes and paints each act, in steps that are spread over the frames before it."""
        snapshot, events = self._snapshot, self._events
        heard = {each.sound for each in events if isinstance(each, Said | Noted)}
        floor = Floor(self._scene, snapshot)
        while self._unwritten:
            yield None
            billing = self._unwritten[0]
            act = Act(billing, snapshot, floor)
            calls = [each for each in events if isinstance(each, Said) and each.seat == act.by]
            yield from stagings.write(act, [translate(c.message, snapshot.names) for c in calls])
            act.sounds = [sound for sound in act.sounds if sound.name not in heard]
            yield None
            performance = Performance(self._scene, self._motion, act, self._sound)
            self._playing.append((self._unwritten.pop(0), performance))
            yield from performance.paint_ahead()
            # Acts that play together keep off the places that each other have claimed.
            if not billing.overlapped:
                floor = Floor(self._scene, snapshot)
