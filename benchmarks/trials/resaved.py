"""Every sample record, and a whole data folder, as editors and mail programs save them again.

python -m benchmarks.trials.resaved
"""

import json
import textwrap
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path

from benchmarks.trials.progress import progress_in
from benchmarks.trials.support import (
    EVERY_MODE,
    RECORDS,
    Outcome,
    copy_every_mode,
    report,
    scratch_folder,
)
from tablegui.core.record import to_record
from tablegui.storage.files import read_json
from tablegui.storage.session import from_data

FOLDERS = ["我的 牌譜", "100% #1 [a]", "🀄 e\u0301", "-rf & $(x) 'y'", "{a} ~", "a" * 60]


def _wrapped(text: str) -> bytes:
    lines = textwrap.wrap(text, 72, break_long_words=False, break_on_hyphens=False)
    return "\r\n".join(lines).encode()


WAYS: dict[str, Callable[[str], bytes]] = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Big5": lambda text: text.encode("cp950"),
    "old Mac lines": lambda text: text.replace("\n", "\r").encode(),
    "sorted, with tabs": lambda text: json.dumps(
        json.loads(text), sort_keys=True, indent="\t"
    ).encode(),
    "numbers with points": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "wrapped at 72": _wrapped,
}


def records(paths: Sequence[Path] = RECORDS) -> Outcome:
    faults, folders = [], cycle(FOLDERS)
    with scratch_folder() as root:
        for sample in paths:
            text = sample.read_text("utf-8")
            # Opening it fills in any option that is newer than the sample.
            expected = to_record(from_data(json.loads(text)).match)
            for way, save_again in WAYS.items():
                path = root / next(folders) / "Re_ 牌譜 (1).JSON.txt"
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(save_again(text))
                try:
                    if to_record(from_data(read_json(path)).match) != expected:
                        faults.append(f"{sample.name}, {way}: another match")
                except ValueError as error:
                    faults.append(f"{sample.name}, {way}: {error}")
    return f"{len(paths)} records saved in {len(WAYS)} ways, in {len(FOLDERS)} folders", faults


def whole_folder() -> Outcome:
    """Big5 isn't read, so settings with Chinese in them are set aside, and the player is told."""
    faults, expected = [], progress_in(EVERY_MODE)
    for (way, save_again), name in zip(WAYS.items(), cycle(FOLDERS)):
        with scratch_folder() as root:
            folder = copy_every_mode(root / name)
            for path in folder.rglob("*.json"):
                path.write_bytes(save_again(path.read_text("utf-8")))
            kept = progress_in(folder)
        if way == "Big5":
            if ["saved it garbled" in notice for notice in kept.notices] != [True]:
                faults.append(f"the folder, {way}: the player was told {kept.notices}")
        elif kept.lacks(expected) or kept.waiting != expected.waiting:
            faults.append(f"the folder, {way}: {kept.lacks(expected)}")
    return f"a data folder saved in {len(WAYS)} ways", faults


if __name__ == "__main__":
    (each, faults), (whole, more) = records(), whole_folder()
    report(f"{each}; {whole}", faults + more)
