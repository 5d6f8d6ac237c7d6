"""Random input at the table of every game.

python -m benchmarks.trials.input [--events 100000] [--seed 1] [GAME...]
"""

import argparse
import os
import sys
import traceback

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from tablegui.games.catalogue import GAMES, find_game
from tablegui.ui.launch import scratch_app
from tests.ui.monkey import Monkey

EVENTS_A_TABLE = 250


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=[game.id for game in GAMES])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    faults = []
    tables = -(-arguments.events // EVENTS_A_TABLE)

    def report(kind: type, error: BaseException, trace: object) -> None:
        faults.append(error)
        print(
            f"table {number}, {game.id}:", *traceback.format_exception(error, limit=-4), flush=True
        )

    with scratch_app("en") as app:
        sys.excepthook = report
        app.window.show()
        monkey = Monkey(app, arguments.seed)
        for number in range(tables):
            game = find_game(arguments.games[number % len(arguments.games)])
            try:
                monkey.play(game, EVENTS_A_TABLE)
            except Exception as error:
                report(type(error), error, None)
    print(f"{tables * EVENTS_A_TABLE} events at {tables} tables, {len(faults)} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
