"""Counts the provable blunders of `normal` and `hard`.

python -m benchmarks.blunders [--hands 100] [--first-seed S] [--played-by hard] [GAME...]
"""

import argparse

from benchmarks.blunders.detectors import DETECTORS, count


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.blunders")
    parser.add_argument("games", nargs="*", default=list(DETECTORS))
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=500_000)
    parser.add_argument("--played-by", default="normal", help="the level that plays the hands")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.hands)
    for game in options.games:
        total = count(game, seeds, options.played_by)
        summary = f"{game}: {len(total.found)} blunders in {total.chances} chances"
        print(summary, *total.found, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
