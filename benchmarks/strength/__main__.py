"""Prints the tables of docs/opponents.md, and each row on standard error as it is measured.

python -m benchmarks.strength [--scale 0.1] [--jobs 2] [GAME...]
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from pkgutil import iter_modules

from benchmarks.strength.measure import Row
from benchmarks.strength.tables import tables
from tablegui.games.catalogue import GAMES, find_game

# A peer's module needs OpenSpiel, so it waits until a row asks for it.
MODULES = [
    module.name
    for module in iter_modules([str(Path(__file__).parent)])
    if not module.name.endswith("_peer")
]


def game_rows(game_id: str, scale: float) -> list[Row]:
    found = []
    for name in MODULES:
        rows = getattr(import_module(f"benchmarks.strength.{name}"), "rows", None)
        for row in rows([game_id], scale) if rows else ():
            met = "yes" if row.met else "no"
            line = f"| {row.game} | {row.measure} | {row.figure} | {row.target} | {met} |"
            print(line, file=sys.stderr, flush=True)
            found.append(row)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("games", nargs="*", type=find_game, default=GAMES)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of deals")
    parser.add_argument("--jobs", type=int, default=1, help="games measured at once")
    arguments = parser.parse_args()
    measure = partial(game_rows, scale=arguments.scale)
    game_ids = [game.id for game in arguments.games]
    if arguments.jobs == 1:
        measured = list(map(measure, game_ids))
    else:
        with ProcessPoolExecutor(arguments.jobs) as pool:
            measured = list(pool.map(measure, game_ids))
    print(tables(list(chain(*measured))))


if __name__ == "__main__":
    main()
