"""Opens the data folder as a kill would leave it, before and after every write of an evening.

python -m benchmarks.trials.each_write [--evenings 2]
"""

import argparse
import os
import shutil
from pathlib import Path
from unittest.mock import patch

from benchmarks.trials.evening import Evening
from benchmarks.trials.progress import Progress, progress_in
from benchmarks.trials.support import Outcome, quiet_folder, report, scratch_folder
from benchmarks.trials.windows import still_window
from tablegui.storage.files import write_json
from tablegui.storage.settings import Settings

OWN = {"text_size": 125, "large_index": False, "pace": "brisk", "confirm_moves": False}
EASED = {"text_size": 150, "large_index": True, "pace": "leisurely", "confirm_moves": True}


def is_switch_whole(folder: Path) -> bool:
    """It is off, or else it is on and can give back the player's own."""
    settings = Settings(quiet_folder(folder))
    now, before = vars(settings.preferences), vars(settings.preferences_in("before_easy"))
    if now["easy"]:
        return now.items() >= EASED.items() and before.items() >= OWN.items()
    return now.items() >= OWN.items()


def trial(evenings: int = 2) -> Outcome:
    faults, states, replace = [], [], os.replace
    with scratch_folder() as root:
        folder = root / "data"
        folder.mkdir()
        write_json(folder / "settings.json", {"format": 1, "preferences": OWN})

        def keep_state() -> None:
            # The index is written meanwhile, by another thread.
            halves = shutil.ignore_patterns("*.partial")
            states.append(shutil.copytree(folder, root / str(len(states)), ignore=halves))

        def replace_watched(source: Path, target: Path) -> None:
            if target.suffix != ".json":
                replace(source, target)
                return
            keep_state()
            replace(source, target)
            keep_state()

        done = []
        for seed in range(evenings):
            with patch("os.replace", replace_watched), still_window(folder, faults) as app:
                done.append(Evening(app, seed).live())
        kept = Progress()
        for state in [*states, folder]:
            earlier, kept = kept, progress_in(state)
            found = kept.lacks(earlier)
            found += [f"{match} is out of reach" for match in earlier.waiting - reachable(kept)]
            found += [] if is_switch_whole(state) else ["the easy switch is half set"]
            faults += [f"state {state.name}: {fault}" for fault in found]
    faults += [fault for each in done for fault in kept.lacks(each)]
    return f"{len(states)} states of the folder, in {evenings} evenings", faults


def reachable(progress: Progress) -> set[str]:
    return progress.waiting | set(progress.ended)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--evenings", type=int, default=2)
    report(*trial(parser.parse_args().evenings))
