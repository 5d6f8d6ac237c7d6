"""Spoken calls, through Qt's mock engine, which has English voices and no Chinese one."""

import subprocess
import sys
from typing import NamedTuple

import pytest
from PySide6.QtCore import QLocale, Qt

from tablegui.company.regulars import REGULARS
from tablegui.core.events import Moment, Said
from tablegui.core.messages import Who, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.pieces import HEARTS, card
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.ui.audio import voice as voice_module
from tablegui.ui.audio.speakable import speakable
from tablegui.ui.audio.system_voices import fitting_locales
from tablegui.ui.audio.voice import Availability, Voice
from tablegui.ui.panels.voice_note import VoiceNote, advice
from tablegui.ui.session.caller import Caller
from tablegui.ui.style.text import translate
from tests.support import dealing


class Heard(NamedTuple):
    word: str
    pitch: float
    volume: float


@pytest.fixture
def voice(qtbot):
    voice = Voice(engines=("mock",))
    voice.follow("en", wanted=True)
    voice.start()
    qtbot.waitUntil(lambda: voice.availability is Availability.READY)
    yield voice
    voice.close()


@pytest.fixture
def heard(voice):
    """Each word that the engine says."""
    words, speech = [], voice.synthesiser.speech

    def note(word, *_):
        words.append(Heard(word, speech.pitch(), speech.volume()))

    speech.sayingWord.connect(note, Qt.ConnectionType.DirectConnection)
    return words


@pytest.fixture
def asked(voice, monkeypatch):
    """Each text that is handed to an engine, which stays busy with it."""
    texts = []
    monkeypatch.setattr(voice.synthesiser, "say", lambda text, *_: texts.append(text))
    return texts


def ninety_nine(tables, voice, preferences):
    deck = dealing("8H 9S AC", "2C 2D 2H", "3C 3D 3H")
    page = tables.open(new_match("ninety-nine", 3, seed=1, deck=deck), preferences, frozen=True)
    Caller(page, voice)
    return page


def play(page, seat, move):
    page.director.play(seat, move)
    page.settle()


def test_each_seat_says_the_total_at_its_own_pitch_and_the_tables_volume(
    tables, voice, heard, qtbot
):
    page = ninety_nine(tables, voice, Preferences(volume=40))
    for count, (seat, move) in enumerate([(0, "play 8H"), (1, "play 2C"), (2, "play 3C")], 1):
        play(page, seat, move)
        qtbot.waitUntil(lambda count=count: len(heard) == count)
    own, grandma, uncle = heard
    assert [each.word for each in heard] == ["8", "10", "13"]
    assert REGULARS["grandma"].pitch > 0 > REGULARS["uncle"].pitch
    assert grandma.pitch > own.pitch > uncle.pitch
    assert {each.volume for each in heard} == {0.4}


@pytest.mark.parametrize("why", ["instant", "skipping", "screen reader", "switched off", None])
def test_there_is_silence_where_there_should_be(tables, voice, asked, monkeypatch, why):
    page = ninety_nine(tables, voice, Preferences(pace="instant" if why == "instant" else "brisk"))
    page.director.stand_in.finishing = why == "skipping"
    monkeypatch.setattr(voice_module, "screen_reader_active", lambda: why == "screen reader")
    voice.follow("en", wanted=why != "switched off")
    play(page, 0, "play 8H")
    assert asked == ([] if why else ["8"])


def test_of_calls_made_at_once_the_first_seats_are_spoken(tables, voice, asked):
    page = ninety_nine(tables, voice, Preferences())
    calls = [(1, "99"), (2, "Oh"), (1, "Bust")]
    page.scene.happened.emit([Said(seat, verbatim(text), "") for seat, text in calls])
    assert asked == ["99, Bust"]


def test_a_large_moment_is_called_by_name_and_a_small_one_is_not(tables, voice, asked):
    page = ninety_nine(tables, voice, Preferences())
    for name, size in (("small", Size.SMALL), ("big", Size.BIG)):
        page.scene.happened.emit([Moment(Highlight(Deed.STRIKE, verbatim(name), size), 1, (2,))])
    assert asked == ["big"]


def test_behind_a_slow_engine_only_the_newest_call_waits_and_not_for_long(
    voice, asked, monkeypatch
):
    monkeypatch.setattr(voice_module, "monotonic", lambda: 100.0)
    for text in ("one", "two", "three"):
        voice.say(text, 0, 1)
    voice.synthesiser.handed_over.emit()
    voice.say("four", 0, 1)
    monkeypatch.setattr(voice_module, "monotonic", lambda: 101.0)
    voice.synthesiser.handed_over.emit()
    assert asked == ["one", "three"]


def test_a_level_pitch_is_never_sent_as_the_zero_that_speech_dispatcher_misses(voice, heard, qtbot):
    voice.say("Pass", 0, 1)
    qtbot.waitUntil(lambda: bool(heard))
    assert 0 < heard[0].pitch < 0.05


def test_with_no_voice_for_the_language_there_are_only_bubbles_and_advice(voice, asked, qtbot):
    note = VoiceNote(voice)
    assert note.isHidden() and not note.text()
    voice.follow("zh_TW", wanted=True)
    qtbot.waitUntil(lambda: voice.availability is Availability.NO_VOICE)
    voice.say("碰", 0, 1)
    assert asked == [] and "no voice for this language" in note.text()
    voice.follow("en", wanted=True)
    qtbot.waitUntil(lambda: voice.availability is Availability.READY)
    assert not note.text()


@pytest.mark.parametrize(
    ("system", "words"),
    [("win32", "Add voices"), ("darwin", "Manage Voices"), ("linux", "speech-dispatcher")],
)
def test_the_advice_suits_the_system(system, words):
    assert words in translate(advice(Availability.NO_VOICE, system))


def test_without_the_extra_the_voice_says_so_and_keeps_quiet(qapp, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    voice = Voice(engines=("mock",))
    voice.follow("en", wanted=True)
    voice.start()
    voice.say("Pass", 0, 1)
    assert voice.availability is Availability.NOT_INSTALLED and voice.synthesiser is None
    assert "“speech” extra" in VoiceNote(voice).text()


def test_speech_is_not_imported_before_the_window_is_up():
    script = (
        "import sys; from tablegui.ui.launch import scratch_app\n"
        "with scratch_app() as app: app.table; print('PySide6.QtTextToSpeech' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_mandarin_is_taken_from_taiwan_first_and_never_from_hong_kong():
    installed = [QLocale(name) for name in ("zh_HK", "zh_CN", "en_AU", "zh_TW")]
    assert [each.name() for each in fitting_locales(installed, "zh_TW")] == ["zh_TW", "zh_CN"]
    assert [each.name() for each in fitting_locales(installed, "en")] == ["en_AU"]
    assert fitting_locales([QLocale("zh_HK")], "zh_TW") == []


@pytest.mark.parametrize(
    ("call", "language", "words"),
    [
        (verbatim(card("QS")), "en", "queen of spades"),
        (verbatim(card("QS")), "zh_TW", "黑桃Q"),
        (verbatim(HEARTS), "zh_TW", "紅心"),
        (verbatim("1♦"), "en", "1 diamond"),
        (verbatim("3NT"), "en", "3 no trump"),
        (verbatim("3 × 4s"), "en", "3 fours"),
        (msg("Four {rank}s!", rank="A"), "en", "Four aces!"),
        (msg("A pair!"), "en", "A pair!"),
        (verbatim("+20"), "zh_TW", "加20"),
        (verbatim("PASS"), "zh_TW", "pass"),
        (verbatim("2 個 2"), "zh_TW", "兩個 2"),
        (verbatim("12 點"), "zh_TW", "12 點"),
        (verbatim("10JQKA 順子"), "zh_TW", "10 J Q K A 順子"),
        (verbatim(Who(0)), "en", "b Al"),
    ],
)
def test_signs_and_figures_become_words(call, language, words):
    assert speakable(call, language, names=("<b>Al",)) == words
