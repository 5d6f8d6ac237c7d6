"""A sound device that comes and goes, failing as miniaudio's does."""

from array import array

import pytest
from PySide6.QtCore import QTimer

from tablegui.ui.audio import output as output_module
from tablegui.ui.audio.mixer import Mixer
from tablegui.ui.audio.output import Output
from tablegui.ui.audio.sounds import Sounds, samples


class Device:
    plugged = True
    running = closed = False

    def start(self, stream):
        if not self.plugged:
            raise OSError("failed to start audio device")
        self.running, self.stream = True, stream

    def stop(self):
        self.running = False

    def close(self):
        self.closed = True


class Computer:
    def __init__(self):
        self.default, self.now, self.searches = Device(), 100.0, 0

    def open_device(self):
        self.searches += 1
        if self.default is None:
            raise OSError("failed to init device")
        return self.default


@pytest.fixture
def computer(monkeypatch):
    computer = Computer()
    monkeypatch.setattr(output_module, "open_device", computer.open_device)
    monkeypatch.setattr(output_module, "monotonic", lambda: computer.now)
    return computer


@pytest.mark.parametrize("noticed", [True, False])
def test_when_a_headset_is_unplugged_the_speakers_take_over(computer, noticed):
    output, headset = Output(Mixer()), computer.default
    assert output.start()
    headset.plugged, headset.running = False, not noticed
    speakers = computer.default = Device()
    computer.now += 5
    assert output.start() and speakers.running and headset.closed


def test_a_device_that_keeps_asking_for_sound_is_kept(computer):
    output = Output(Mixer())
    for _ in range(3):
        assert output.start()
        computer.now += 5
        computer.default.stream.send(100)
    assert computer.searches == 1


def test_a_deal_with_no_device_looks_for_one_once(computer):
    output, computer.default = Output(Mixer()), None
    assert [output.start() for _ in range(52)] == [False] * 52
    assert computer.searches == 1


def test_sound_comes_back_with_a_device_and_what_was_missed_does_not(computer, qtbot):
    told, computer.default = [], None
    sounds = Sounds(lambda: told.append("no device"))
    sounds.play("gong")
    qtbot.waitUntil(lambda: bool(told))
    headset = computer.default = Device()
    computer.now += 5
    sounds.play("tick")
    qtbot.waitUntil(lambda: headset.running)
    assert array("h", headset.stream.send(len(samples("tick")))) == samples("tick")
    sounds.close()


def test_a_bluetooth_headset_is_kept_awake_through_a_long_think(computer, qtbot):
    sounds = Sounds(lambda: None)
    sounds.play("card")
    rest = sounds.findChild(QTimer)
    qtbot.waitUntil(rest.isActive)
    assert computer.default.running and rest.interval() >= 30_000
    sounds.close()
