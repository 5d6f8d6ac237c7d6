"""The voice that speaks the calls, where the system has one for the table's language."""

from collections.abc import Sequence
from enum import Enum, auto
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from tablegui.ui.audio.engines import ENGINES
from tablegui.ui.audio.screen_reader import screen_reader_active
from tablegui.ui.audio.synthesiser import Synthesiser, installed_engines

# At the ends of their range, synthesisers are hard to understand.
_PITCH_RANGE = 0.7
_STALE_SECONDS = 0.3
# No call takes longer to say.
_LONGEST_CALL_SECONDS = 4


class Availability(Enum):
    # Not looked for yet, or still being looked for.
    UNKNOWN = auto()
    READY = auto()
    NO_VOICE = auto()
    NOT_INSTALLED = auto()


class _Call(NamedTuple):
    text: str
    pitch: float
    volume: float
    made_at: float


class Voice(QObject):
    availability_changed = Signal()

    def __init__(self, engines: Sequence[str] = tuple(ENGINES)) -> None:
        super().__init__()
        self.availability = Availability.UNKNOWN
        self.synthesiser: Synthesiser | None = None
        self._engines = engines
        self._untried: list[str] = []
        self._started = False
        # The language wanted, and the one last looked for. Empty is none.
        self._language = self._sought = ""
        self._engine_busy = False
        self._waiting: _Call | None = None
        self._spoke_at: float | None = None
        self._lull = QTimer(self, singleShot=True)
        self._lull.timeout.connect(self._on_lull)

    def start(self) -> None:
        """Once the window is up. Until then nothing is loaded, and nothing is said."""
        self._started = True
        self._seek()

    def follow(self, language: str, wanted: bool) -> None:
        if (language := language if wanted else "") != self._language:
            self._language = language
            self.hush()
            self._seek()

    def say(self, text: str, pitch: float, volume: float) -> None:
        """Cuts in on the call before it. `pitch` is from -1 to 1, and `volume` from 0 to 1."""
        ready = self._language and self.availability is Availability.READY
        if ready and not screen_reader_active():
            self._waiting = _Call(text, pitch, volume, monotonic())
            self._hand_over()

    def hush(self) -> None:
        # On Linux a stop silences other programs too, so it is sent only when it may be needed.
        speaking = self._spoke_at and monotonic() - self._spoke_at < _LONGEST_CALL_SECONDS
        if self.synthesiser and speaking:
            self.synthesiser.stop()
        self._waiting = self._spoke_at = None

    def close(self) -> None:
        synthesiser, self.synthesiser, self._started = self.synthesiser, None, False
        if synthesiser:
            synthesiser.close()

    def _seek(self) -> None:
        if not self._started or self._language in ("", self._sought):
            return
        self._sought = self._language
        try:
            installed = installed_engines()
        except ImportError:
            self._become(Availability.NOT_INSTALLED)
            return
        self._untried = [engine for engine in self._engines if engine in installed]
        if self.synthesiser is None:
            self.synthesiser = Synthesiser(self._untried)
            self.synthesiser.searched.connect(self._on_searched)
            self.synthesiser.handed_over.connect(self._on_handed_over)
        self._become(Availability.UNKNOWN)
        self._try_next_engine()

    def _try_next_engine(self) -> None:
        if self.synthesiser and self._untried:
            self.synthesiser.search(self._untried.pop(0), self._sought)
        else:
            self._become(Availability.NO_VOICE)

    def _on_searched(self, language: str, found: bool) -> None:
        if language != self._sought:
            return
        if found:
            self._become(Availability.READY)
        else:
            self._try_next_engine()

    def _become(self, availability: Availability) -> None:
        self.availability = availability
        self.availability_changed.emit()

    def _hand_over(self) -> None:
        """One call at a time, so that none can pile up behind a slow engine."""
        if self._engine_busy or self.synthesiser is None:
            return
        call, self._waiting = self._waiting, None
        if call and monotonic() - call.made_at < _STALE_SECONDS:
            self._engine_busy, self._spoke_at = True, monotonic()
            self.synthesiser.say(call.text, call.pitch * _PITCH_RANGE, call.volume)
            self._lull.start(round(_LONGEST_CALL_SECONDS * 1000))

    def _on_lull(self) -> None:
        if self.synthesiser and self.availability is Availability.READY:
            self.synthesiser.follow_device()

    def _on_handed_over(self) -> None:
        self._engine_busy = False
        self._hand_over()
