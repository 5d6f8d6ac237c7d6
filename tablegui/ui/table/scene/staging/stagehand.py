"""Puts on the show for a frame's moments and feats."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Achieved, Event, Moment
from tablegui.core.moments import Size
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging.captions import Captions
from tablegui.ui.table.scene.staging.programme import programme
from tablegui.ui.table.scene.words import told

# An act's last part plays in the pause that follows every move anyway.
_USUAL_PAUSE = 300
_GLIMPSE = 450


class Stagehand:
    def __init__(self, scene: QGraphicsScene, motion: Motion, sound: Callable[[str], None]) -> None:
        self._scene = scene
        self._motion = motion
        self._sound = sound
        self.captions = Captions(scene)

    def rest_for(self, events: Sequence[Event]) -> float:
        """How long the table rests on these, beyond the motion that it can already foresee."""
        ends = (
            billing.start if billing.size is Size.SMALL else billing.end - _USUAL_PAUSE
            for billing in programme(events)
        )
        return max(ends, default=0)

    def show(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        """Called once the pieces that the events moved can be read."""
        staged = [event for event in events if isinstance(event, Moment | Achieved)]
        if not staged:
            return
        if self._motion.pace == 0:
            self.captions.show(snapshot, told(staged))
            if any(billing.seal for billing in programme(staged)):
                self._sound("feat")
            return
        from tablegui.ui.table.scene.staging.show import Show

        show = Show(self._scene, self._motion, snapshot, events, self._sound)
        if not snapshot.view.to_act:
            # In the middle of a move no pause follows, and the next frame would cut the show short.
            self._motion.later(_GLIMPSE, lambda: None)
        # It begins just after the motion to come has been reckoned, and only `rest_for` counts it.
        self._motion.later(1, lambda: self._motion.run(show, show.length, show.step))

    def clear(self) -> None:
        self._motion.finish()
        self.captions.clear()
