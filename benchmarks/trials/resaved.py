"""Every game's record as editors and mail programs save it again, in oddly named folders.

python -m benchmarks.trials.resaved
"""

import json
import textwrap
from collections.abc import Callable, Sequence
from itertools import cycle

from benchmarks.trials.support import Outcome, report, sample, scratch_folder
from tablegui.core.game import Game
from tablegui.core.record import to_record
from tablegui.games.catalogue import GAMES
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


def trial(games: Sequence[Game] = GAMES) -> Outcome:
    faults, folders = [], cycle(FOLDERS)
    with scratch_folder() as root:
        for game in games:
            text = sample(game.id).decode()
            # Opening it fills in any option that is newer than the sample.
            expected = to_record(from_data(json.loads(text)).match)
            for way, save_again in WAYS.items():
                path = root / next(folders) / "Re_ 牌譜 (1).JSON.txt"
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(save_again(text))
                try:
                    if to_record(from_data(read_json(path)).match) != expected:
                        faults.append(f"{game.id}, {way}: another match")
                except ValueError as error:
                    faults.append(f"{game.id}, {way}: {error}")
    return f"{len(games)} records saved in {len(WAYS)} ways, in {len(FOLDERS)} folders", faults


if __name__ == "__main__":
    report(*trial())
