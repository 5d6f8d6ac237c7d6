"""The mixer's arithmetic, the device's life, and the sound files."""

import os
import queue
import subprocess
import sys
import threading
import wave
from array import array

import pytest

from tablegui.core.files import bundled
from tablegui.ui.audio import output
from tablegui.ui.audio import sounds as sound
from tablegui.ui.audio.device import SAMPLE_RATE
from tablegui.ui.audio.mixer import Mixer
from tablegui.ui.audio.sounds import NAMES, Sounds, samples

PATIENCE = 20


class Speaker:
    """Stands in for the device, and reports what is asked of it."""

    def __init__(self):
        self.calls = queue.SimpleQueue()
        self.running = False

    def start(self, stream):
        self.stream, self.running = stream, True
        self.calls.put("start")

    def stop(self):
        self.running = False
        self.calls.put("stop")

    def close(self):
        self.calls.put("close")

    def next_call(self):
        return self.calls.get(timeout=PATIENCE)


@pytest.fixture
def sounds(qapp):
    reports = []
    player = Sounds(lambda: reports.append(threading.current_thread()))
    player.reports = reports
    yield player
    player.close()


def test_overlapping_sounds_add_up_and_end():
    mixer = Mixer()
    mixer.add(array("h", [100, 200, 300, 400]), 1)
    assert list(mixer.read(1)) == [100]
    mixer.add(array("h", [10, -20]), 0.5)
    assert list(mixer.read(4)) == [205, 290, 400, 0]
    assert list(mixer.read(2)) == [0, 0]


def test_a_loud_mix_is_limited():
    mixer = Mixer()
    mixer.add(array("h", [30000, -30000]), 1)
    mixer.add(array("h", [20000, -20000]), 1)
    assert list(mixer.read(2)) == [32767, -32767]


def test_thirteen_cards_at_once_are_no_louder_than_one():
    mixer = Mixer()
    for _ in range(13):
        mixer.add(array("h", [1000]), 1)
    assert list(mixer.read(1)) == [1000]


def test_the_device_plays_rests_and_wakes(sounds, monkeypatch, qtbot):
    speaker = Speaker()
    monkeypatch.setattr(output, "open_device", lambda: speaker)
    monkeypatch.setattr(sound, "_LINGER_MS", 10)
    sounds.volume = 0.5
    for name in ("tick", "card"):
        sounds.play(name)
        assert speaker.next_call() == "start"
        heard = array("h", speaker.stream.send(len(samples(name))))
        assert list(heard) == [round(level / 2) for level in samples(name)]
        qtbot.waitUntil(lambda: not speaker.calls.empty(), timeout=PATIENCE * 1000)
        assert speaker.next_call() == "stop"
    sounds.close()
    assert speaker.next_call() == "close"


def test_play_returns_while_the_device_is_still_opening(sounds, monkeypatch):
    speaker, ready = Speaker(), threading.Event()
    monkeypatch.setattr(output, "open_device", lambda: ready.wait(PATIENCE) and speaker)
    sounds.play("card")
    ready.set()
    assert speaker.next_call() == "start"


def test_muted_opens_no_device(sounds, monkeypatch):
    speaker = Speaker()
    monkeypatch.setattr(output, "open_device", lambda: speaker)
    sounds.volume = 0
    sounds.play("card")
    sounds.close()
    assert speaker.calls.empty()


def test_no_device_is_reported_once_on_the_gui_thread(sounds, monkeypatch, qtbot):
    def fail():
        raise OSError("no device")

    monkeypatch.setattr(output, "open_device", fail)
    sounds.play("card")
    sounds.play("win")
    qtbot.waitUntil(lambda: bool(sounds.reports))
    sounds.play("lose")
    qtbot.wait(20)
    assert sounds.reports == [threading.main_thread()]


@pytest.mark.skipif(sys.platform != "linux", reason="hides the sound cards from ALSA")
def test_real_miniaudio_without_a_sound_card_fails_quietly(tmp_path):
    (tmp_path / "empty.conf").touch()
    no_audio = {
        "ALSA_CONFIG_PATH": str(tmp_path / "empty.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/absent",
    }
    program = (
        "from PySide6.QtCore import QCoreApplication\n"
        "from tablegui.ui.audio.sounds import Sounds\n"
        "app = QCoreApplication()\n"
        "sounds = Sounds(lambda: app.exit(7))\n"
        "sounds.play('card')\n"
        "raise SystemExit(app.exec())"
    )
    command = [sys.executable, "-c", program]
    result = subprocess.run(command, env=os.environ | no_audio, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (7, b"")


def test_an_unknown_name_is_an_error(sounds):
    with pytest.raises(ValueError, match="trumpet"):
        sounds.play("trumpet")


@pytest.mark.parametrize("name", NAMES)
def test_each_file_is_mono_audible_and_free_of_clicks_at_its_ends(name):
    with wave.open(str(bundled("resources", "sounds", f"{name}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)
    levels = samples(name)
    assert 3000 < max(map(abs, levels)) < 22000
    assert levels[0] == levels[-1] == 0
