"""Prints the table of docs/opponents.md.

python -m benchmarks.strength [--scale 0.1] [GAME...]
"""

import argparse
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from tablegui.games.catalogue import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("games", nargs="*", default=[game.id for game in GAMES])
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of deals")
    arguments = parser.parse_args()
    print("| Game | Measure | Figure | Target | Met |\n|---|---|---|---|---|")
    for module in iter_modules([str(Path(__file__).parent)]):
        rows = getattr(import_module(f"benchmarks.strength.{module.name}"), "rows", None)
        for row in rows(arguments.games, arguments.scale) if rows else ():
            met = "yes" if row.met else "no"
            print(
                f"| {row.game} | {row.measure} | {row.figure} | {row.target} | {met} |", flush=True
            )


if __name__ == "__main__":
    main()
