"""Qt's engines for the systems' own synthesisers, and how each takes what it is told."""

from typing import NamedTuple

# Qt takes speech-dispatcher's pitch to be 0 always, and so never sends it a 0.
_NEARLY_LEVEL = 0.02


class Engine(NamedTuple):
    # A call is a little quicker than reading aloud, and should be over before the next.
    rate: float = 0.15
    pitch_in_tenths: bool = False
    # It plays to the device that was the default when it was made, even once that has gone.
    keeps_its_device: bool = False

    def pitch(self, wanted: float) -> float:
        return round(wanted, 1) if self.pitch_in_tenths else wanted or _NEARLY_LEVEL


# The better first.
ENGINES = {
    # Its speed is 1 + 5 × rate.
    "winrt": Engine(rate=0.03, keeps_its_device=True),
    # Ten times the pitch is written into markup that takes only whole numbers.
    "sapi": Engine(rate=0.1, pitch_in_tenths=True),
    # A rate of 1 is the fastest that macOS can speak.
    "darwin": Engine(rate=0.05),
    "speechd": Engine(),
}
