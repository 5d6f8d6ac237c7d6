"""Qt's text-to-speech, on a thread of its own.

An engine can take seconds to start, and PySide holds the interpreter's lock through every call
that it makes. So whatever may be slow is posted to the thread for Qt itself to call.
"""

import atexit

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

from tablegui.ui.audio.system_voices import take_voice

# A call is a little quicker than reading aloud, and should be over before the next.
_RATE = 0.15
# Qt takes speech-dispatcher's pitch to be 0 always, and so never sends it a 0.
_NEARLY_LEVEL = 0.02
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

    def __init__(self) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        super().__init__()
        self.speech = QTextToSpeech("none", self)
        self._thread = QThread()
        self._thread.setObjectName("speech")
        self.moveToThread(self._thread)
        self._thread.finished.connect(self.speech.deleteLater)
        self._thread.start()

    def search(self, engine: str, language: str) -> None:
        _post(self.speech, "setEngine", Q_ARG(str, engine))
        _post(self.speech, "setRate", Q_ARG(float, _RATE))
        _post(self, "_take_voice", Q_ARG(str, language))

    def say(self, text: str, pitch: float, volume: float) -> None:
        """In place of anything that it is saying."""
        _post(self.speech, "setPitch", Q_ARG(float, pitch or _NEARLY_LEVEL))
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

    @Slot(str)
    def _take_voice(self, language: str) -> None:
        self.searched.emit(language, take_voice(self.speech, language))


def _post(target: QObject, method: str, *arguments: QGenericArgumentHolder) -> None:
    queued = Qt.ConnectionType.QueuedConnection
    # PySide's stubs ask for bytes, but it takes only text.
    QMetaObject.invokeMethod(target, method, queued, *arguments)  # type: ignore[call-overload]
