"""Qt's text-to-speech, on a thread of its own.

An engine can take seconds to start, and PySide holds the interpreter's lock through every call
that it makes. So whatever may be slow is posted to the thread for Qt itself to call.
"""

import atexit
import ctypes
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    Q_ARG,
    QGenericArgumentHolder,
    QLoggingCategory,
    QMetaObject,
    QObject,
    Qt,
    QThread,
    Signal,
    Slot,
)

from tablegui.ui.audio.engines import ENGINES, Engine
from tablegui.ui.audio.system_voices import take_voice

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_USUAL_CLOSING_MS = 200
_LONGEST_CLOSING_MS = 15_000


def installed_engines() -> list[str]:
    """Raises `ImportError` without the `speech` extra, or a system library that it needs."""
    # Qt Multimedia would say which of its optional libraries are missing.
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    from PySide6.QtTextToSpeech import QTextToSpeech

    return QTextToSpeech.availableEngines()


class Synthesiser(QObject):
    """Its methods return at once, and what they ask is done in order."""

    # The language asked for, and whether the engine has a voice for it.
    searched = Signal(str, bool)
    # The last text has been handed to the engine.
    handed_over = Signal()

    def __init__(self, engines: Sequence[str]) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

        super().__init__()
        # One each. Qt would hand one engine's rate on to the next, and SAPI crashes on being given
        # one if it has failed to start.
        self._speeches = {engine: QTextToSpeech("none", self) for engine in engines}
        self._engine = ""
        self._voice = QVoice()
        self._thread = QThread()
        self._thread.setObjectName("speech")
        self.moveToThread(self._thread)
        for speech in self._speeches.values():
            self._thread.finished.connect(speech.deleteLater)
        self._thread.start()
        _post(self, "_join_com")

    @property
    def speech(self) -> "QTextToSpeech":
        """That of the engine last searched."""
        return self._speeches[self._engine]

    def search(self, engine: str, language: str) -> None:
        self._engine = engine
        _post(self.speech, "setEngine", Q_ARG(str, engine))
        _post(self, "_take_voice", Q_ARG(str, engine), Q_ARG(str, language))

    def follow_device(self) -> None:
        """Between calls, makes anew an engine that wouldn't notice a headset come or go."""
        if _traits(self._engine).keeps_its_device:
            # Qt makes the same engine again only if it is given a parameter, be it an unknown one.
            anew = Q_ARG("QVariantMap", {"anew": True})
            _post(self.speech, "setEngine", Q_ARG(str, self._engine), anew)
            _post(self.speech, "setVoice", Q_ARG("QVoice", self._voice))

    def say(self, text: str, pitch: float, volume: float) -> None:
        """In place of anything that it is saying."""
        _post(self.speech, "setPitch", Q_ARG(float, _traits(self._engine).pitch(pitch)))
        _post(self.speech, "setVolume", Q_ARG(float, volume))
        _post(self.speech, "say", Q_ARG(str, text))
        _post(self, "handed_over")

    def stop(self) -> None:
        _post(self.speech, "stop")

    def close(self) -> None:
        self._thread.quit()
        if not self._thread.wait(_USUAL_CLOSING_MS):
            # The engine is still starting, which the window needn't stay open for.
            atexit.register(self._see_out)

    def _see_out(self) -> None:
        if not self._thread.wait(_LONGEST_CLOSING_MS):
            # The system's synthesiser has hung, and must not keep the program open.
            self._thread.terminate()
            self._thread.wait(_LONGEST_CLOSING_MS)

    @Slot()
    def _join_com(self) -> None:
        """For good. Windows' engines each join and leave, and the last to leave would unload what
        Qt's list of sound devices still uses.
        """
        if sys.platform == "win32":
            ctypes.windll.ole32.CoInitialize(None)

    @Slot(str, str)
    def _take_voice(self, engine: str, language: str) -> None:
        speech = self._speeches[engine]
        found = take_voice(speech, language)
        if found:
            speech.setRate(_traits(engine).rate)
            self._voice = speech.voice()
        self.searched.emit(language, found)


def _traits(engine: str) -> Engine:
    return ENGINES.get(engine, Engine())


def _post(target: QObject, method: str, *arguments: QGenericArgumentHolder) -> None:
    queued = Qt.ConnectionType.QueuedConnection
    # PySide's stubs ask for bytes, but it takes only text.
    QMetaObject.invokeMethod(target, method, queued, *arguments)  # type: ignore[call-overload]
