"""One frame's acts, played in turn."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tablegui.core.events import Event, Noted, Said
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging import stagings
from tablegui.ui.table.scene.staging.act import Act
from tablegui.ui.table.scene.staging.floor import Floor
from tablegui.ui.table.scene.staging.performance import Performance
from tablegui.ui.table.scene.staging.programme import Billing, programme

if TYPE_CHECKING:
    from tablegui.ui.table.scene.table_scene import TableScene


class Show:
    def __init__(
        self,
        scene: "TableScene",
        snapshot: Snapshot,
        events: Sequence[Event],
        sound: Callable[[str], None],
    ) -> None:
        self._scene = scene
        self._snapshot = snapshot
        self._events = events
        self._sound = sound
        self._to_come = programme(events)
        self.length = max(billing.end for billing in self._to_come)
        self._playing: list[tuple[Billing, Performance]] = []
        self._floor: Floor | None = None

    def step(self, progress: float) -> None:
        """A jump to the end, as at a click, clears the table and sounds nothing."""
        now = progress * self.length
        for billing, performance in self._playing:
            if progress == 1 or now >= billing.end:
                performance.end()
        self._playing = [each for each in self._playing if progress < 1 and now < each[0].end]
        if progress == 1:
            return
        for billing, performance in self._playing:
            performance.show((now - billing.start) / billing.length * billing.beats)
        # Writing an act is work enough for one frame, and so is painting a picture.
        if self._to_come and self._to_come[0].start <= now:
            self._begin(self._to_come.pop(0))
        elif self._playing:
            self._playing[-1][1].paint_ahead()

    def _begin(self, billing: Billing) -> None:
        # Small acts play together, so each keeps off the places that the others have claimed.
        if self._floor is None or not (self._playing and self._playing[-1][0].overlapped):
            self._floor = Floor(self._scene, self._snapshot)
        act = Act(billing, self._snapshot, self._floor)
        calls = [each for each in self._events if isinstance(each, Said) and each.seat == act.by]
        stagings.write(act, [translate(call.message, self._snapshot.names) for call in calls])
        heard = {each.sound for each in self._events if isinstance(each, Said | Noted)}
        act.sounds = [sound for sound in act.sounds if sound.name not in heard]
        self._playing.append((billing, Performance(self._scene, act, self._sound)))
