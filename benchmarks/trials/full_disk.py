"""Plays on a mock disk that fills, cutting files short, and that is later given room.

python -m benchmarks.trials.full_disk
"""

import errno
import os
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.trials.support import Outcome, deal, quiet_folder, report, scratch_folder
from benchmarks.trials.support import play_at_random as play
from tablegui.core.language import render
from tablegui.storage.files import read_json
from tablegui.storage.saves import Saves
from tablegui.storage.session import from_data
from tablegui.storage.settings import Settings

MATCHES = 3


class Disk:
    """Takes so many more files, and then only half of each."""

    def __init__(self, room: float) -> None:
        self.room = room

    def fsync(self, descriptor: int) -> None:
        self.room -= 1
        if self.room < 0:
            os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def play_on_a_disk(path: Path, room: int) -> list[str]:
    rng, disk, told, faults = Random(room), Disk(room), [], []
    sessions = [deal("sibala-3", seed, rounds=2) for seed in range(MATCHES)]
    with patch("os.fsync", disk.fsync), closing(quiet_folder(path, told)) as folder:
        saves, settings = Saves(folder), Settings(folder)
        for volume, session in enumerate(sessions):
            settings.put("preferences", "volume", volume)
            # The last match is left unfinished.
            while not session.match.over and (volume < MATCHES - 1 or not session.match.results):
                play(session.match, rng, moves=1)
                saves.save(session)
        folder.flush()
        was_full = disk.room < 0
        for file in filter(Path.is_file, path.rglob("*")):
            read_json(file)
        disk.room = float("inf")
    if ["the disk is full" in render(each) for each in told] != [True] * was_full:
        faults.append(f"room for {room}: the player was told {told}")
    for kind, expected in (("history", sessions[:-1]), ("unfinished", sessions[-1:])):
        kept = [from_data(read_json(file)).match for file in path.glob(f"{kind}/*")]
        if sorted((m.scores, m.move_count) for m in kept) != sorted(
            (each.match.scores, each.match.move_count) for each in expected
        ):
            faults.append(f"room for {room}: {kind}/ is not as it was played")
    if Settings(quiet_folder(path)).preferences.volume != MATCHES - 1:
        faults.append(f"room for {room}: a setting was lost")
    return faults


def trial(rooms: range = range(30)) -> Outcome:
    with scratch_folder() as folder:
        faults = [fault for room in rooms for fault in play_on_a_disk(folder / str(room), room)]
    return f"the disk filled at each of {len(rooms)} writes, in {MATCHES} matches", faults


if __name__ == "__main__":
    report(*trial())
