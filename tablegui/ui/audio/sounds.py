"""Plays the table's sounds, without ever making the window wait for the audio system."""

import wave
from array import array
from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QObject, QTimer

from tablegui.core.files import bundled
from tablegui.ui.audio.device import load_library
from tablegui.ui.audio.mixer import Mixer
from tablegui.ui.audio.output import Output
from tablegui.ui.audio.voice import Voice
from tablegui.ui.background import Background

NAMES = (
    *("card", "deal", "flip", "shuffle", "gather", "tile", "chip"),
    *("dice", "bowl", "shake", "cup", "pour", "drink", "slap"),
    *("call", "tick", "turn", "refuse", "bomb", "feat", "win", "lose"),
    *("whoosh", "hit", "pop", "twang", "drum", "bell", "gong", "ring", "coins", "crackers"),
    *("cheer", "alas", "phew", "oink", "bleat", "moo", "plod"),
)
# The device outlasts a long think, since a Bluetooth one swallows the sound that wakes it.
_LINGER_MS = 60_000


@cache
def samples(name: str) -> "array[int]":
    with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Sounds(QObject):
    """A thread of its own opens, starts and stops the device, and sleeps while all is quiet."""

    def __init__(self, on_no_device: Callable[[], None]) -> None:
        """`on_no_device` is called once. Later sounds look for one again."""
        super().__init__()
        self.volume = 1.0
        # It has an output of its own, and is started and closed apart from the sounds.
        self.voice = Voice()
        self._on_no_device = on_no_device
        self._mixer = Mixer()
        self.background = Background("sound")
        self._closed = self._told = False
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._on_quiet)
        # It belongs to the background thread.
        self._output = Output(self._mixer)

    def prepare(self) -> None:
        """Loads the audio library ahead of the first sound, which comes as a table is painted."""
        if self.volume > 0:
            self.background.run(load_library)

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"no sound is named {name!r}")
        if not self._closed and self.volume > 0:
            self.background.run(partial(self._start, name, min(self.volume, 1.0)), self._started)

    def close(self) -> None:
        self._closed = True
        self._quiet.stop()
        self.background.run(self._output.close)
        self.background.close(wait=False)

    def _started(self, playing: bool) -> None:
        if playing:
            self._quiet.start(_LINGER_MS)
        elif not self._told:
            self._told = True
            self._on_no_device()

    def _on_quiet(self) -> None:
        self.background.run(self._output.stop)

    def _start(self, name: str, gain: float) -> bool:
        self._mixer.add(samples(name), gain)
        playing = self._output.start()
        if not playing:
            # Or they would all sound together when a device came back.
            self._mixer.clear()
        return playing
