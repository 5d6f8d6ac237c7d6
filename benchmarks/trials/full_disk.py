"""Plays on a mock disk that fills, cutting files short, and that is later given room.

python -m benchmarks.trials.full_disk
"""

import errno
import os
import threading
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication

from benchmarks.trials.evening import Evening
from benchmarks.trials.progress import progress_in
from benchmarks.trials.support import Outcome, report, scratch_folder
from benchmarks.trials.windows import still_window
from tablegui.core.language import render


class Disk:
    """Takes so many more files, and then only half of each."""

    def __init__(self, room: float) -> None:
        self.room = room

    def fsync(self, descriptor: int) -> None:
        # The index has another thread, and nobody is told if it can't be stored.
        if threading.current_thread().name.startswith("storage"):
            self.room -= 1
        if self.room < 0:
            os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def play_on_a_disk(path: Path, room: int) -> tuple[bool, list[str]]:
    """Returns whether it filled, and the faults."""
    disk, faults = Disk(room), []
    path.mkdir()
    with patch("os.fsync", disk.fsync), still_window(path, faults) as app:
        done = Evening(app, seed=room).live()
        app.history_reader.close()
        was_full, disk.room = disk.room < 0, float("inf")
        # Nothing is written again until the window closes.
        faults += progress_in(path).notices
        QCoreApplication.processEvents()
        told = list(map(render, app.navigator.notices.waiting))
    if ["the disk is full" in each for each in told] != [True] * was_full:
        faults.append(f"the player was told {told}")
    kept = progress_in(path)
    faults += kept.lacks(done)
    if kept.waiting != done.waiting:
        faults.append("what can be continued is not what was left")
    return was_full, [f"room for {room}: {fault}" for fault in faults]


def trial(rooms: range = range(30)) -> Outcome:
    with scratch_folder() as folder:
        outcomes = [play_on_a_disk(folder / str(room), room) for room in rooms]
    filled = sum(was_full for was_full, _ in outcomes)
    faults = [fault for _, found in outcomes for fault in found]
    return f"the disk filled in {filled} of {len(rooms)} evenings, each at another write", faults


if __name__ == "__main__":
    report(*trial())
