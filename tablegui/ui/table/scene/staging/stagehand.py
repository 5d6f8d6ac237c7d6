"""Puts on the show for a frame's moments and feats."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Achieved, Event
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.look import Layer, Picture, centred_on
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot

_SEAL_MILLISECONDS = 1500


class Stagehand:
    def __init__(self, scene: QGraphicsScene, motion: Motion, sound: Callable[[str], None]) -> None:
        self._scene = scene
        self._motion = motion
        self._sound = sound

    def rest_for(self, events: Sequence[Event]) -> float:
        """How long the table rests on these, beyond the motion that it can already foresee."""
        return _SEAL_MILLISECONDS if any(isinstance(each, Achieved) for each in events) else 0

    def show(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        """Called once the pieces that the events moved can be read."""
        for event in events:
            if isinstance(event, Achieved):
                self._seal(snapshot, translate(event.feat.name))
                self._sound("feat")

    def clear(self) -> None:
        self._motion.finish()

    def _seal(self, snapshot: Snapshot, text: str) -> None:
        picture = Picture(self._scene, Layer.SPEECH)
        rect = centred_on(snapshot.layout.middle.center(), QSizeF(290, 130))
        picture.draw(snapshot.look, rect, text, lambda p, rect: paint_seal(p, rect, text))
        self._motion.later(_SEAL_MILLISECONDS, picture.remove)
