"""The system's sound output."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Protocol

from tablegui.ui.audio.mixer import Stream

SAMPLE_RATE = 22050
_BUFFER_MS = 30


class Device(Protocol):
    running: bool

    def start(self, stream: Stream, /) -> None: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


@cache
def _quieten_alsa() -> object:
    """Stop ALSA listing on stderr each device that it lacks. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def load_library() -> None:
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
