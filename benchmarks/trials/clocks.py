"""Carries a player's progress between two computers whose clocks and time zones disagree.

python -m benchmarks.trials.clocks
"""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import permutations
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.trials.evening import Evening
from benchmarks.trials.progress import Progress, progress_in
from benchmarks.trials.support import Outcome, quiet_folder, report, scratch_folder
from benchmarks.trials.windows import still_window, tour
from tablegui.storage.backup import back_up
from tablegui.storage.restore import restore
from tablegui.storage.settings import Settings


class Clock(NamedTuple):
    year: int
    # As POSIX writes it, with the hours west of Greenwich.
    zone: str


CLOCKS = (Clock(2027, "CST-8"), Clock(2001, "AOE12"), Clock(2099, "LINT-14"))


@contextmanager
def set_to(clock: Clock) -> Iterator[None]:
    """Windows can't change a running program's zone, so there only the year changes."""
    follow_zone, real_time = getattr(time, "tzset", lambda: None), time.time
    ahead = datetime(clock.year, 1, 1, tzinfo=UTC).timestamp() - real_time()
    try:
        with patch.dict(os.environ, TZ=clock.zone), patch("time.time", lambda: real_time() + ahead):
            follow_zone()
            yield
    finally:
        follow_zone()


def restore_into(folder: Path, backup: Path) -> int:
    """Returns the number of matches added."""
    restored = restore(folder, backup)
    with closing(quiet_folder(folder)) as storage:
        Settings(storage).adopt(restored.settings)
    return restored.matches


def there_and_back(root: Path, at_home: Clock, abroad: Clock) -> list[str]:
    """Abroad, the player goes on with all that waited at home."""
    home, away, outward, homeward = (root / name for name in ("home", "away", "out", "back"))
    faults = []

    def live(folder: Path, clock: Clock, seed: int) -> Progress:
        with set_to(clock), still_window(folder, faults) as app:
            return Evening(app, seed).live()

    first = live(home, at_home, seed=1)
    back_up(home, outward)
    restore_into(away, outward)
    second = live(away, abroad, seed=2)
    if second.waiting != first.waiting:
        faults.append("what waited at home was not continued abroad")
    if restore_into(away, outward):
        faults.append("an old backup brought back what had since been played on")
    back_up(away, homeward)
    restore_into(home, homeward)
    if restore_into(home, homeward):
        faults.append("a second restore added matches")
    kept = progress_in(home)
    faults += kept.lacks(first) + kept.lacks(second)
    if kept.waiting != first.waiting:
        faults.append("a restore changed what can be continued")
    with set_to(at_home), still_window(home, faults) as app:
        list(tour(app))
    return [f"{at_home.year} and {abroad.year}: {fault}" for fault in faults]


def trial(clocks: Sequence[Clock] = CLOCKS) -> Outcome:
    faults, pairs = [], list(permutations(clocks, 2))
    for pair in pairs:
        with scratch_folder() as root:
            faults += there_and_back(root, *pair)
    return f"{len(pairs)} pairs of computers", faults


if __name__ == "__main__":
    report(*trial())
