"""Uses a window whose folder holds a newer version's files, one of each kind.

python -m benchmarks.trials.newer
"""

import gzip
from functools import partial

from benchmarks.trials.evening import Evening
from benchmarks.trials.support import Outcome, report, scratch_folder
from benchmarks.trials.windows import DAY_BEGUN, ISLAND_GAME, still_window, tour
from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.storage.night import Night
from tablegui.ui.session.driver import Driver
from tablegui.ui.style.text import translate

NEWER = b'{"format": 2, "kind": "TableGUI backup", "game": "sevens", "new": [1]}\n'
# The player is told of these. The history passes over what it can't count.
TOLD_OF = {
    "settings.json": NEWER,
    "night.json": NEWER,
    "unfinished/hearts.newer.json": NEWER,
    f"unfinished/island-{ISLAND_GAME}.newer.json": NEWER,
    f"unfinished/daily-{DAY_BEGUN}.newer.json": NEWER,
    "record.json": NEWER,
    "all.tablegui-backup": gzip.compress(NEWER),
}
FILES = TOLD_OF | {
    "history/sevens.newer.json": NEWER,
    f"history/daily-{DAY_BEGUN}.newer.json": NEWER,
    "index-99.sqlite.gz": b"newer",
}


def trial() -> Outcome:
    game, faults = find_game("hearts"), []
    with scratch_folder() as folder:
        for name, raw in FILES.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(raw)
        with still_window(folder, faults) as app:
            list(tour(app))
            evening = Evening(app, seed=1)
            evening.live()
            # These two are played on the very shelves that hold the newer files.
            for enter in (
                partial(app.island.play, ISLAND_GAME),
                partial(app.daily.play, DAY_BEGUN),
            ):
                enter()
                evening.finish()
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
        faults += [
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
