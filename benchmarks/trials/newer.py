"""Uses a window whose folder holds a newer version's files, one of each kind.

python -m benchmarks.trials.newer
"""

import gzip
from contextlib import closing

from benchmarks.trials.support import Outcome, report, scratch_folder
from tablegui.games.catalogue import find_game
from tablegui.storage.night import Night
from tablegui.ui.app import main_window
from tablegui.ui.session.driver import Driver
from tablegui.ui.style.text import translate

NEWER = b'{"format": 2, "kind": "TableGUI backup", "game": "sevens", "new": [1]}\n'
# The player is told of these. The history passes over what it can't count.
TOLD_OF = {
    "settings.json": NEWER,
    "night.json": NEWER,
    "unfinished/sevens.newer.json": NEWER,
    "record.json": NEWER,
    "all.tablegui-backup": gzip.compress(NEWER),
}
FILES = TOLD_OF | {"history/sevens.newer.json": NEWER, "index-2.sqlite": b"newer"}


def trial() -> Outcome:
    game = find_game("sevens")
    with scratch_folder() as folder:
        for name, raw in FILES.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(raw)
        with closing(main_window("en", folder)) as window:
            window.sounds.close()
            window.table.frozen = True
            window.change(volume=5)
            window.play(game)
            window.play_again()
            window.extras.night.open()
            for _ in range(2):
                window.extras.night.start(Night((game, game), ("easy",) * 4))
            window.extras.archive.history.catch_up()
            window.extras.archive.history.close()
            window.record_files.open(folder / "record.json")
            window.record_files.open(folder / "all.tablegui-backup")
            told = window.notices.waiting
            Driver(window.table).wait_until(
                lambda: any("all.table" in translate(each) for each in told)
            )
        window.deleteLater()
        faults = [
            f"{name} was touched"
            for name, raw in FILES.items()
            if not (folder / name).exists() or (folder / name).read_bytes() != raw
        ]
    refusals = sum("newer version" in translate(each) for each in told)
    if refusals != len(TOLD_OF):
        faults.append(f"the player was told {[translate(each) for each in told]}")
    return f"{len(FILES)} newer files, {refusals} refusals that say so", faults


if __name__ == "__main__":
    report(*trial())
