"""Qt's mock engine, and stand-ins, playing the parts of Windows' and macOS's engines."""

import ctypes
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, QSettings, Qt
from PySide6.QtGui import QAccessible

from tablegui.company.regulars import REGULARS
from tablegui.ui.audio import screen_reader
from tablegui.ui.audio import voice as voice_module
from tablegui.ui.audio.engines import ENGINES
from tablegui.ui.audio.system_voices import take_voice
from tablegui.ui.audio.voice import Availability, Voice

DIRECT = Qt.ConnectionType.DirectConnection


@pytest.fixture
def voice_like(qtbot, monkeypatch):
    voice = Voice(engines=("mock",))

    def start(engine):
        monkeypatch.setitem(ENGINES, "mock", ENGINES[engine])
        voice.follow("en", wanted=True)
        voice.start()
        qtbot.waitUntil(lambda: voice.availability is Availability.READY)
        return voice

    yield start
    voice.close()


def test_winrt_speaks_only_a_little_faster_than_usual(voice_like):
    assert 1 < 1 + 5 * voice_like("winrt").synthesiser.speech.rate() <= 1.2


def test_sapi_s_markup_gets_whole_numbers(voice_like, qtbot):
    voice, sent = voice_like("sapi"), []
    speech = voice.synthesiser.speech
    speech.aboutToSynthesize.connect(lambda _: sent.append(f"{speech.pitch() * 10:g}"), DIRECT)
    for count, pitch in enumerate([0, *(each.pitch for each in REGULARS.values())], 1):
        voice.say("Pass", pitch, 1)
        qtbot.waitUntil(lambda count=count: len(sent) == count)
    assert [int(each) for each in sent if abs(int(each)) > 10] == []
    assert len(set(sent)) > len(REGULARS) / 2


def test_after_a_call_winrt_is_made_anew_with_the_same_voice(voice_like, qtbot, monkeypatch):
    monkeypatch.setattr(voice_module, "_LONGEST_CALL_SECONDS", 0)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    voice, made, said = voice_like("winrt"), [], []
    speech = voice.synthesiser.speech
    chosen = speech.voice().name(), speech.rate()
    speech.engineChanged.connect(lambda _: made.append(speech.voice().name()), DIRECT)
    speech.aboutToSynthesize.connect(
        lambda _: said.append((speech.voice().name(), speech.rate())), DIRECT
    )
    voice.say("One", 0, 1)
    qtbot.waitUntil(lambda: bool(made))
    voice.say("Two", 0, 1)
    qtbot.waitUntil(lambda: len(said) == 2)
    assert made[0] != chosen[0], "a new engine starts with another voice"
    assert said == [chosen, chosen]


class Darwin:
    """It asks macOS for a locale by its shortest name, which for the mainland is only "zh"."""

    def __init__(self, answers):
        self._answers, self._locale = answers, QLocale("en_US")

    def availableLocales(self):
        return [QLocale(name) for name in ("en_US", "zh_CN", "zh_HK", "zh_TW")]

    def setLocale(self, locale):
        self._locale = QLocale(self._answers.get(locale.bcp47Name(), self._locale.name()))

    def voice(self):
        return SimpleNamespace(name=self._locale.name, locale=lambda: self._locale)

    def availableVoices(self):
        return [self.voice()]

    def setVoice(self, voice):
        self.taken = voice.name()


@pytest.mark.parametrize("answer", [{}, {"zh": "zh_HK"}])
def test_whatever_macos_makes_of_zh_the_voice_speaks_mandarin(answer):
    speech = Darwin({"zh-TW": "zh_TW"} | answer)
    assert take_voice(speech, "zh_CN") and speech.taken == "zh_TW"


@pytest.mark.parametrize(
    ("running", "silent"), [("an input method", False), ("NVDA", True), ("Narrator", True)]
)
def test_on_windows_only_a_real_screen_reader_silences_the_calls(monkeypatch, running, silent):
    def system_parameters(action, _size, answer, _flags):
        answer._obj.value = action == 0x46 and running == "NVDA"

    held, closed = {"NarratorRunning": 7} if running == "Narrator" else {}, []
    kernel = SimpleNamespace(OpenMutexW=lambda *asked: held.get(asked[-1], 0))
    kernel.CloseHandle = closed.append
    user = SimpleNamespace(SystemParametersInfoW=system_parameters)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user, kernel32=kernel), False)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(sys, "platform", "win32")
    assert screen_reader.screen_reader_active() == silent
    assert closed == list(held.values())


@pytest.mark.parametrize("on", [True, False])
def test_on_a_mac_only_voiceover_silences_the_calls(monkeypatch, tmp_path, on):
    preferences = QSettings(str(tmp_path / "access.ini"), QSettings.Format.IniFormat)
    preferences.setValue("voiceOverOnOffKey", on)
    monkeypatch.setattr(screen_reader, "QSettings", lambda *_: preferences)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert screen_reader.screen_reader_active() == on
