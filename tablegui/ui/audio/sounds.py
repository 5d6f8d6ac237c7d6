"""Plays the table's sounds, without ever making the window wait for the audio system."""

import wave
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from PySide6.QtCore import QObject, QTimer

from tablegui.core.files import bundled
from tablegui.ui.audio.device import Device, load_library, open_device
from tablegui.ui.audio.mixer import Mixer
from tablegui.ui.audio.voice import Voice
from tablegui.ui.background import Background

NAMES = (
    *("card", "deal", "flip", "shuffle", "gather", "tile", "chip"),
    *("dice", "bowl", "shake", "cup", "pour", "drink", "slap"),
    *("call", "tick", "turn", "refuse", "bomb", "feat", "win", "lose"),
    *("whoosh", "hit", "pop", "twang", "drum", "bell", "gong", "ring", "coins", "crackers"),
    *("cheer", "alas", "phew", "oink", "bleat", "moo", "plod"),
)
# The device outlasts the pauses of ordinary play, since starting it can swallow a short sound.
_LINGER_MS = 2000


@cache
def samples(name: str) -> "array[int]":
    with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Sounds(QObject):
    """A thread of its own opens, starts and stops the device, and sleeps while all is quiet."""

    def __init__(self, on_no_device: Callable[[], None]) -> None:
        super().__init__()
        self.volume = 1.0
        # It has an output of its own, and is started and closed apart from the sounds.
        self.voice = Voice()
        self._on_no_device = on_no_device
        self._mixer = Mixer()
        self._background = Background("sound")
        self._closed = False
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._on_quiet)
        # These two belong to the background thread.
        self._device: Device | None = None
        self._running = False

    def prepare(self) -> None:
        """Loads the audio library ahead of the first sound, which comes as a table is painted."""
        if self.volume > 0:
            self._background.run(load_library)

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"no sound is named {name!r}")
        if not self._closed and self.volume > 0:
            self._background.run(partial(self._start, name, min(self.volume, 1.0)), self._started)

    def close(self) -> None:
        self._closed = True
        self._quiet.stop()
        self._background.run(self._release)
        self._background.close(wait=False)

    def _started(self, playing: bool) -> None:
        if playing:
            self._quiet.start(_LINGER_MS)
        else:
            self.close()
            self._on_no_device()

    def _on_quiet(self) -> None:
        if self._mixer.silent:
            self._background.run(self._stop)
        else:
            self._quiet.start(_LINGER_MS)

    def _start(self, name: str, gain: float) -> bool:
        self._mixer.add(samples(name), gain)
        try:
            self._device = self._device or open_device()
            if not self._running:
                stream = self._mixer.stream()
                next(stream)
                self._device.start(stream)
                self._running = True
        except Exception:  # Whatever is wrong with the audio system, the game goes on.
            return False
        return True

    def _stop(self) -> None:
        if self._device and self._running:
            self._running = False
            with suppress(Exception):
                self._device.stop()

    def _release(self) -> None:
        if self._device:
            with suppress(Exception):
                self._device.close()
