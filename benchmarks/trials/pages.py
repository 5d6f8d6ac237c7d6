"""Spoils the settings and the matches of a data folder together, and opens every page on it.

python -m benchmarks.trials.pages [--folders 40] [--seed 1]
"""

import argparse
import json
import traceback
from pathlib import Path
from random import Random

from benchmarks.trials.mangling import mangle_data, mangle_sections
from benchmarks.trials.support import Outcome, copy_every_mode, report, scratch_folder
from benchmarks.trials.windows import still_window, tour
from tablegui.storage.files import read_json


def spoil(folder: Path, rng: Random) -> None:
    """A window is dear, so each takes many faults at once."""
    for path in sorted(folder.rglob("*.json")):
        data = json.loads(path.read_bytes())
        if path.name == "settings.json":
            for _ in range(rng.randrange(1, 4)):
                data = mangle_sections(data, rng, share=0.8)
        elif "table" in data and rng.random() < 0.7:
            # Most changes to the moves only have the record refused.
            data["table"] = mangle_data(data["table"], rng)
        else:
            data = mangle_data(data, rng)
        path.write_text(json.dumps(data))


def visit(folder: Path) -> tuple[int, list[str]]:
    """Returns the number of pages opened, and the faults."""
    pages, faults = 0, []
    try:
        with still_window(folder, faults) as app:
            for _ in tour(app):
                pages += 1
            app.appearance.set_easy(not app.settings.preferences.easy)
        read_json(folder / "settings.json")
    except Exception:
        faults.append(traceback.format_exc(limit=-3))
    return pages, faults


def trial(folders: int, seed: int = 1) -> Outcome:
    opened, faults = 0, []
    for number in range(1, folders + 1):
        with scratch_folder() as root:
            folder = copy_every_mode(root / "data")
            spoil(folder, Random(f"{seed}/{number}"))
            pages, found = visit(folder)
        opened += pages
        faults += [f"folder {number}: {fault}" for fault in dict.fromkeys(found)]
    return f"{opened} pages opened on {folders} spoilt folders", faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--folders", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    report(*trial(arguments.folders, arguments.seed))
