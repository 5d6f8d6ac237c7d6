"""Sums the sounds that are playing."""

import threading
from array import array
from collections.abc import Generator

_LOUDEST = 32767
_MOST_VOICES = 8

Stream = Generator[bytes, int, None]


class Mixer:
    """One thread may add while another reads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[tuple[memoryview, float]] = []

    def add(self, sound: "array[int]", gain: float) -> None:
        voice = (memoryview(sound), gain)
        with self._lock:
            # Copies that start together would only make one louder sound.
            if voice not in self._voices:
                self._voices = [*self._voices, voice][-_MOST_VOICES:]

    def clear(self) -> None:
        with self._lock:
            self._voices = []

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
