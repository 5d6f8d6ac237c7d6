"""Counts the provable blunders of `normal` and `hard`.

python -m benchmarks.blunders [--hands 100] [--first-seed S] [GAME...]
"""

import argparse

from benchmarks.blunders.detectors import DETECTORS, count


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.blunders")
    parser.add_argument("games", nargs="*", default=list(DETECTORS))
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=500_000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.hands)
    for game in options.games:
        counts = {seed: count(game, seed) for seed in seeds}
        found = [f"seed {seed}, {each}" for seed in seeds for each in counts[seed].found]
        chances = sum(each.chances for each in counts.values())
        summary = f"{game}: {len(found)} blunders in {chances} chances"
        print(summary, *found, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
