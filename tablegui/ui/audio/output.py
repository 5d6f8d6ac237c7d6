"""Keeps the mixer playing through the system's device, which may come and go at any moment."""

from contextlib import suppress
from time import monotonic

from tablegui.ui.audio.device import Device, open_device
from tablegui.ui.audio.mixer import Mixer, Stream

# A device asks for sound many times a second. miniaudio doesn't always say when one has gone.
_STALLED_SECONDS = 1.5
_BETWEEN_SEARCHES_SECONDS = 3


class Output:
    """For one thread. Whatever is wrong with the audio system, it never raises."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._device: Device | None = None
        self._asked_at = 0.0
        self._next_search = 0.0

    def start(self) -> bool:
        """Whether it is playing. A device that has failed gives way to the default one."""
        if self._device and self._resume(self._device):
            return True
        self.close()
        if monotonic() >= self._next_search:
            with suppress(Exception):
                self._device = open_device()
            if self._device and self._resume(self._device):
                return True
            self.close()
            self._next_search = monotonic() + _BETWEEN_SEARCHES_SECONDS
        return False

    def stop(self) -> None:
        try:
            if self._device:
                self._device.stop()
        except Exception:
            self.close()

    def close(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(Exception):
                device.close()

    def _resume(self, device: Device) -> bool:
        if device.running:
            return monotonic() - self._asked_at < _STALLED_SECONDS
        stream = self._stream()
        next(stream)
        try:
            device.start(stream)
        except Exception:
            return False
        self._asked_at = monotonic()
        return True

    def _stream(self) -> Stream:
        frames = yield b""
        while True:
            self._asked_at = monotonic()
            frames = yield self._mixer.read(frames).tobytes()
