"""Runs the plan, and writes its figures into docs/opponents.md.

    python -m benchmarks.arena [--jobs 2] [--rehearse] [GAME...]

Each finished trial goes into results.json, and the samples of an unfinished one are kept in build/,
so a run that was stopped goes on where it left off. Delete both for a new run. A rehearsal takes
two samples of everything, on other seeds, and only prints.
"""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.arena import report, results
from benchmarks.arena.plan import FIRST_SEED, PLAN, REHEARSAL_SEED, Entry
from benchmarks.arena.players import ROOT, Remote, player_in, released
from benchmarks.arena.results import Results, Tally
from benchmarks.arena.trials import TRIALS, Sample

ENTRIES = {entry.game: entry for entry in PLAN}
JOURNAL = ROOT / "build" / "arena.jsonl"
# The levels of every game come first, since the ranks are anchored on them.
_ORDER = (
    *("easy", "normal", "preset", "tables", "blunders", "marks", "own_hands"),
    *("release", "matches", "peer"),
)
# A worker keeps its opponent until it ends, which closes the pipe and so ends the opponent.
_KEPT = ExitStack()


class Task(NamedTuple):
    game: str
    trial: str
    seed: int


class Row(NamedTuple):
    game: str
    trial: str
    seeds: range

    @property
    def tasks(self) -> list[Task]:
        return [Task(self.game, self.trial, seed) for seed in self.seeds]

    def is_in(self, found: Results) -> bool:
        tally = found.get(self.game, {}).get(self.trial)
        return tally is not None and tally.seeds == self.seeds


@cache
def _release(folder: Path) -> Remote:
    return _KEPT.enter_context(player_in(folder))


def run(folder: Path, task: Task) -> Sample:
    entry, trial = ENTRIES[task.game], task.trial
    if trial in entry.presets:
        entry, trial = replace(entry, rules={**entry.rules, **entry.presets[trial]}), "normal"
    return TRIALS[trial](entry, task.seed, _release(folder))


def rows_of(plan: list[Entry], rehearsing: bool) -> list[Row]:
    rows = []
    for entry in plan:
        first = REHEARSAL_SEED if rehearsing else FIRST_SEED * entry.run
        for trial, size in entry.sizes.items():
            rows.append(Row(entry.game, trial, range(first, first + (2 if rehearsing else size))))
    return sorted(rows, key=lambda row: _ORDER.index(row.trial.split()[0]))


def measure(rows: list[Row], jobs: int) -> Iterator[tuple[Row, Tally]]:
    JOURNAL.parent.mkdir(exist_ok=True)
    with (
        JOURNAL.open("a+", encoding="utf-8", buffering=1) as journal,
        released() as folder,
        ProcessPoolExecutor(jobs) as pool,
    ):
        journal.seek(0)
        done = {Task(*task): Sample(**sample) for task, sample in map(json.loads, journal)}
        left = [task for row in rows for task in row.tasks if task not in done]
        coming = iter(tqdm(pool.map(partial(run, folder), left), total=len(left), disable=None))
        for row in rows:
            for task in row.tasks:
                if task not in done:
                    done[task] = next(coming)
                    print(json.dumps([task, asdict(done[task])]), file=journal)
            yield row, Tally.of(row.seeds[0], [done[task] for task in row.tasks])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena")
    parser.add_argument("games", nargs="*", default=list(ENTRIES))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rehearse", action="store_true")
    options = parser.parse_args()
    plan = [ENTRIES[game] for game in options.games]
    found = {} if options.rehearse else results.read()
    rows = [row for row in rows_of(plan, options.rehearse) if not row.is_in(found)]
    for row, tally in measure(rows, options.jobs):
        found.setdefault(row.game, {})[row.trial] = tally
        if not options.rehearse:
            results.write(found)
            report.write(report.figures(PLAN, found))
    print(report.figures(plan, found))


if __name__ == "__main__":
    main()
