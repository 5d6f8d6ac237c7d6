"""The trials that need a window, at their smallest. `benchmarks/trials` goes further."""

import pytest

from benchmarks.trials import each_write, full_disk, pages, two_copies
from tablegui.core.language import render

# It puts back the language and the theme.
pytestmark = pytest.mark.usefixtures("launch")


def test_a_kill_at_any_write_loses_nothing_saved_and_leaves_nothing_half_set():
    assert each_write.trial(evenings=1)[1] == []


def test_what_a_full_disk_refused_is_written_once_there_is_room():
    figure, faults = full_disk.trial(rooms=range(0, 20, 7))
    assert faults == [] and "filled in 3 of 3" in figure


def test_two_windows_keep_each_others_progress():
    assert two_copies.take_turns(evenings=1)[1] == []


def test_every_page_opens_on_a_spoilt_folder():
    assert pages.trial(folders=1)[1] == []


@pytest.mark.parametrize("suffix", ["json", "tablegui-backup"])
def test_a_files_name_cannot_turn_its_refusal_backwards(launch, qtbot, tmp_path, suffix):
    app = launch()
    app.open_file(tmp_path / f"a\u202eb.{suffix}")
    waiting = app.navigator.notices.waiting
    qtbot.waitUntil(lambda: any(render(each).startswith(f"ab.{suffix} ") for each in waiting))
