"""Runs the plan, and writes its figures into docs/opponents.md.

    python -m benchmarks.arena [--jobs 2] [--rehearse] [GAME...]

Samples are kept in build/ as they come, so a run that was stopped goes on where it left off. Delete
them for a new run. A rehearsal takes two samples of everything, on other seeds. It only prints, as
does a run of some games.
"""

import argparse
import json
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.arena import report
from benchmarks.arena.plan import FIRST_SEED, PLAN, REHEARSAL_SEED
from benchmarks.arena.players import ROOT, Remote, player_in, released
from benchmarks.arena.trials import TRIALS, Sample

ENTRIES = {entry.game: entry for entry in PLAN}
# A worker keeps its opponent until it ends, which closes the pipe and so ends the opponent.
_KEPT = ExitStack()


class Task(NamedTuple):
    game: str
    trial: str
    seed: int


@cache
def _release(folder: Path) -> Remote:
    return _KEPT.enter_context(player_in(folder))


def run(folder: Path, task: Task) -> dict:
    started = time.monotonic()
    entry, trial = ENTRIES[task.game], task.trial
    if trial in entry.presets:
        entry, trial = replace(entry, rules={**entry.rules, **entry.presets[trial]}), "normal"
    sample = TRIALS[trial](entry, task.seed, _release(folder))
    return {"task": task, "sample": asdict(sample), "seconds": time.monotonic() - started}


def read(journal: Path) -> dict[Task, Sample]:
    lines = map(json.loads, journal.read_text(encoding="utf-8").splitlines())
    return {Task(*line["task"]): Sample(**line["sample"]) for line in lines}


def measure(tasks: list[Task], journal: Path, jobs: int) -> report.Samples:
    journal.parent.mkdir(exist_ok=True)
    with journal.open("a", encoding="utf-8", buffering=1) as kept, released() as folder:
        done = read(journal)
        left = [task for task in tasks if task not in done]
        with ProcessPoolExecutor(jobs) as pool:
            for line in tqdm(pool.map(partial(run, folder), left), total=len(left), disable=None):
                print(json.dumps(line), file=kept)
    samples, done = defaultdict(lambda: defaultdict(list)), read(journal)
    for task in tasks:
        samples[task.game][task.trial].append(done[task])
        for blunder in done[task].blunders:
            print(f"{task.game}, {task.trial}, seed {task.seed}, {blunder}")
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena")
    parser.add_argument("games", nargs="*", default=list(ENTRIES))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rehearse", action="store_true")
    options = parser.parse_args()
    plan = [ENTRIES[game] for game in options.games]
    first = REHEARSAL_SEED if options.rehearse else FIRST_SEED
    tasks = [
        Task(entry.game, trial, number + (first if options.rehearse else first * entry.run))
        for entry in plan
        for trial, size in entry.sizes.items()
        for number in range(2 if options.rehearse else size)
    ]
    samples = measure(tasks, ROOT / "build" / f"arena-{first}.jsonl", options.jobs)
    text = report.figures(plan, samples)
    print(text)
    if plan == list(PLAN) and not options.rehearse:
        report.write(text)


if __name__ == "__main__":
    main()
