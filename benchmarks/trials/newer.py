"""Uses a window whose folder holds a newer version's files, one of each kind.

python -m benchmarks.trials.newer
"""

import gzip
from contextlib import closing

from benchmarks.trials.support import Outcome, report, scratch_folder
from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.storage.night import Night
from tablegui.ui.launch import open_app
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
FILES = TOLD_OF | {"history/sevens.newer.json": NEWER, "index-4.sqlite.gz": b"newer"}


def trial() -> Outcome:
    game = find_game("sevens")
    with scratch_folder() as folder:
        for name, raw in FILES.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(raw)
        with closing(open_app("en", folder)) as app:
            app.sounds.close()
            app.table.frozen = True
            app.appearance.change(volume=5)
            app.play(game)
            app.new_match()
            app.night.open()
            for _ in range(2):
                app.night.start(Night((game, game), usual_seats(("easy",) * 4)))
            app.archive.show_history()
            app.open_file(folder / "record.json")
            app.open_file(folder / "all.tablegui-backup")
            told = app.navigator.notices.waiting
            Driver(app.table).wait_until(
                lambda: any("all.table" in translate(each) for each in told)
            )
        app.window.deleteLater()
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
