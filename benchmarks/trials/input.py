"""Random input at the table of every game, in every way to play, and on the pages between.

python -m benchmarks.trials.input [--visits 44] [--seed 1] [games] [ways] [pages]
"""

import argparse
import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import cycle, islice

from benchmarks.trials.support import copy_every_mode, report, scratch_folder
from tablegui.games.catalogue import GAMES
from tablegui.ui.launch import open_app
from tests.ui.monkey import Monkey
from tests.ui.ways import WAYS

EVENTS_A_VISIT = 100
PARTS = ("games", "ways", "pages")
PAGES = ("island", "daily", "puzzles", "standing")


def places(monkey: Monkey, part: str) -> dict[str, Callable[[int], None]]:
    if part == "games":
        return {game.id: partial(monkey.play, game) for game in GAMES}
    if part == "ways":
        return {name: partial(monkey.play_by, way) for name, way in WAYS.items()}
    commands = monkey.app.window.commands
    return {name: partial(monkey.roam, getattr(commands, name).trigger) for name in PAGES}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="|".join(PARTS))
    parser.add_argument("--visits", type=int, default=len(GAMES), help="in each part")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    faults, visits, place = [], 0, ""

    def note(kind: type, error: BaseException, trace: object) -> None:
        faults.append(f"visit {visits}, {place}: {error!r}")
        print(faults[-1], *traceback.format_exception(error, limit=-4), flush=True)

    with scratch_folder() as root, closing(open_app("en", copy_every_mode(root / "data"))) as app:
        sys.excepthook = note
        app.sounds.close()
        app.appearance.set_easy(False)
        app.window.show()
        monkey = Monkey(app, arguments.seed)
        for part in arguments.parts:
            visiting = places(monkey, part)
            for place in islice(cycle(visiting), arguments.visits):
                visits += 1
                try:
                    visiting[place](EVENTS_A_VISIT)
                except Exception as error:
                    note(type(error), error, None)
    report(f"{visits * EVENTS_A_VISIT} events in {visits} visits", faults)


if __name__ == "__main__":
    main()
