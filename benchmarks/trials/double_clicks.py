"""Double-clicks every control of every page and table, and compares with a single click.

python -m benchmarks.trials.double_clicks [pages] [forms] [tables] [--games GAME...]
"""

import argparse
import re
import sys
import traceback
from collections.abc import Iterator

from benchmarks.trials.support import report
from tablegui.games.catalogue import GAMES, find_game
from tablegui.ui.app import App
from tablegui.ui.launch import scratch_app
from tests.ui import scenes
from tests.ui.sweep import Scene, Sweep

PARTS = ("pages", "forms", "tables")


def scenes_of(app: App, part: str, game_ids: list[str]) -> Iterator[Scene]:
    if part == "pages":
        yield from scenes.pages(app)
    else:
        for game in map(find_game, game_ids):
            yield from getattr(scenes, part)(app, game)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=PARTS, metavar="|".join(PARTS))
    parser.add_argument("--games", nargs="+", default=[game.id for game in GAMES])
    parser.add_argument("--scenes", default="", metavar="PATTERN", help="only those so named")
    arguments = parser.parse_args()
    outcomes, errors = [], []

    def note_error(kind: type, error: BaseException, trace: object) -> None:
        errors.append(repr(error))
        traceback.print_exception(error)

    sys.excepthook = note_error
    for part in arguments.parts:
        with scratch_app("en") as app, scenes.stilled(app):
            app.window.resize(960, 600)
            app.window.show()
            sweep = Sweep(app)
            for scene in scenes_of(app, part, arguments.games):
                if re.search(arguments.scenes, scene.name):
                    outcomes.append(sweep.run(scene))
                    print(f"{scene.name}: {outcomes[-1]}", flush=True)
    controls = sum(each.controls for each in outcomes)
    answered = sum(each.answered for each in outcomes)
    report(
        f"{controls} controls in {len(outcomes)} scenes, of which {answered} answered a click",
        [fault for each in outcomes for fault in each.faults] + errors,
    )


if __name__ == "__main__":
    main()
