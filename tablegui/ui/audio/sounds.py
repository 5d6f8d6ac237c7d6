"""Plays the table's sounds, without ever making the window wait for the audio system."""

import atexit
import ctypes
import queue
import sys
import threading
import wave
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Protocol

from PySide6.QtCore import QObject, Qt, Signal

from tablegui.core.files import bundled

NAMES = (
    *("card", "deal", "flip", "shuffle", "gather", "tile", "chip"),
    *("dice", "bowl", "shake", "cup", "pour", "drink", "slap"),
    *("call", "tick", "turn", "refuse", "bomb", "feat", "win", "lose"),
)
SAMPLE_RATE = 22050

_LOUDEST = 32767
_MOST_VOICES = 8
_BUFFER_MS = 30
# The device outlasts the pauses of ordinary play, since starting it can swallow a short sound.
_LINGER_SECONDS = 2.0
_CLOSING_SECONDS = 1.0

Stream = Generator[bytes, int, None]


class Device(Protocol):
    def start(self, stream: Stream, /) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


@cache
def samples(name: str) -> "array[int]":
    with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """Sums the sounds that are playing. One thread may add while another reads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[tuple[memoryview, float]] = []

    @property
    def silent(self) -> bool:
        return not self._voices

    def add(self, sound: "array[int]", gain: float) -> None:
        voice = (memoryview(sound), gain)
        with self._lock:
            # Copies that start together would only make one louder sound.
            if voice not in self._voices:
                self._voices = [*self._voices, voice][-_MOST_VOICES:]

    def read(self, frames: int) -> "array[int]":
        with self._lock:
            voices = self._voices
            self._voices = [(rest[frames:], gain) for rest, gain in voices if len(rest) > frames]
        if not voices:
            return array("h", [0]) * frames
        total = [0.0] * frames
        for rest, gain in voices:
            for frame, sample in enumerate(rest[:frames]):
                total[frame] += sample * gain
        return array("h", [max(-_LOUDEST, min(_LOUDEST, round(level))) for level in total])

    def stream(self) -> Stream:
        frames = yield b""
        while True:
            frames = yield self.read(frames).tobytes()


@cache
def _quieten_alsa() -> object:
    """Stop ALSA listing on stderr each device that it lacks. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def _load_library() -> None:
    # If it can't be loaded, the player is told when the first sound is due.
    with suppress(Exception):
        import_module("miniaudio")


def open_device() -> Device:
    """The default output. Raises if there is none."""
    import miniaudio

    kinds = miniaudio.Backend
    # Named, because miniaudio would otherwise fall back on a backend that plays to nowhere.
    if sys.platform == "win32":
        backends = [kinds.WASAPI, kinds.DSOUND, kinds.WINMM]
    elif sys.platform == "darwin":
        backends = [kinds.COREAUDIO]
    else:
        backends = [kinds.PULSEAUDIO, kinds.ALSA]
        _quieten_alsa()
    device: Device = miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BUFFER_MS,
        backends=backends,
        app_name="TableGUI",
    )
    return device


class Sounds(QObject):
    """A thread of its own opens, starts and stops the device, and sleeps while all is quiet."""

    _failed = Signal()

    def __init__(self, on_no_device: Callable[[], None]) -> None:
        super().__init__()
        self.volume = 1.0
        self._on_no_device = on_no_device
        self._requests: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._worker: threading.Thread | None = None
        self._closed = False
        self._failed.connect(self._give_up, Qt.ConnectionType.QueuedConnection)

    def prepare(self) -> None:
        """Loads the audio library ahead of the first sound, which comes as a table is painted."""
        if self.volume > 0:
            threading.Thread(target=_load_library, name="sound library", daemon=True).start()

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"no sound is named {name!r}")
        if self._closed or self.volume <= 0:
            return
        self._requests.put((name, min(self.volume, 1.0)))
        if self._worker is None:
            self._worker = threading.Thread(target=self._run, name="sound", daemon=True)
            self._worker.start()
            # A device left running would call into an interpreter that has gone.
            atexit.register(self.close)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closed = True
        self._requests.put(None)
        if self._worker is not None:
            self._worker.join(_CLOSING_SECONDS)

    def _give_up(self) -> None:
        if not self._closed:
            self._closed = True
            self._on_no_device()

    def _run(self) -> None:
        try:
            device = open_device()
            try:
                self._serve(device)
            finally:
                device.close()
        except Exception:  # Whatever is wrong with the audio system, the game goes on.
            self._failed.emit()

    def _serve(self, device: Device) -> None:
        mixer = Mixer()
        running = False
        while True:
            try:
                request = self._requests.get(timeout=_LINGER_SECONDS if running else None)
            except queue.Empty:
                if mixer.silent:
                    device.stop()
                    running = False
                continue
            if request is None:
                return
            name, gain = request
            mixer.add(samples(name), gain)
            if not running:
                stream = mixer.stream()
                next(stream)
                device.start(stream)
                running = True
