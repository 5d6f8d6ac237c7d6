"""Two copies in one folder: processes that race to finish matches, and windows that take turns.

python -m benchmarks.trials.two_copies
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.trials.progress import progress_in
from benchmarks.trials.support import Outcome, deal, quiet_folder, report, scratch_folder
from benchmarks.trials.support import play_at_random as play
from tablegui.company.seats import usual_seats
from tablegui.core.language import render
from tablegui.games.catalogue import find_game
from tablegui.storage.files import read_json
from tablegui.storage.history import History
from tablegui.storage.night import Night
from tablegui.storage.nights import Nights
from tablegui.storage.saves import Saves
from tablegui.storage.statistics import Scope

COPIES = 2
# The game's own, and one of the journey's.
SHELVES = ("", "island-sibala-3")


def play_a_copy(path: Path, copy: int, matches: int) -> list[str]:
    """Opens its match anew at random, and so often takes up the other's. Returns its notices."""
    rng, told, game = Random(copy), [], find_game("sibala-3")
    with closing(quiet_folder(path, told)) as folder, closing(History(path)) as history:
        finished = 0
        while finished < matches:
            saves, nights, night = Saves(folder), Nights(folder), None
            shelf = rng.choice(SHELVES)
            if rng.random() < 1 / 3:
                night = nights.resume() or Night(
                    (game, game), usual_seats(("easy",) * 4), short=True
                )
                session = night.under_way or night.deal({})
            else:
                session = saves.resume(game, shelf) or deal(game.id, rng.getrandbits(32), rounds=1)
            while not session.match.over and rng.random() < 0.9:
                play(session.match, rng, moves=1)
                if session.match.over:
                    finished += 1
                    # It marks the match, to be looked for at the end.
                    session.started = copy * matches + finished
                if night:
                    nights.save(night)
                else:
                    saves.save(session, shelf)
                folder.flush()
            history.catch_up()
    return [render(each) for each in told]


def race(matches: int = 100) -> Outcome:
    with scratch_folder() as path, ProcessPoolExecutor(COPIES, get_context("spawn")) as pool:
        copies = [pool.submit(play_a_copy, path, copy, matches) for copy in range(COPIES)]
        faults = [notice for copy in copies for notice in copy.result()]
        tables = [read_json(file)["table"] for file in path.glob("history/*.json")]
        with closing(History(path)) as history:
            history.catch_up()
            counted = history.summary(Scope()).matches
    kept = Counter(table["started"] for table in tables if table["winners"])
    marks = range(1, COPIES * matches + 1)
    faults += [f"match {mark} is kept {kept[mark]} times" for mark in marks if kept[mark] != 1]
    # Where both copies finished one match, each ending is kept and it counts once.
    if counted != len({table["id"] for table in tables if table["winners"]}):
        faults.append(f"the statistics count {counted} matches")
    return f"{len(marks)} matches finished, {kept.total()} kept, {counted} counted", faults


def take_turns(evenings: int = 10) -> Outcome:
    """Neither window knows what the other has done since it opened."""
    # The racing processes import this module too, and have no use for Qt.
    from benchmarks.trials.evening import Evening
    from benchmarks.trials.windows import still_window

    faults = []
    for seed in range(evenings):
        with scratch_folder() as path:
            with still_window(path, faults) as one, still_window(path, faults) as other:
                both = [Evening(one, 2 * seed), Evening(other, 2 * seed + 1)]
                turns = [evening for evening in both for _ in evening.steps]
                Random(seed).shuffle(turns)
                for evening in turns:
                    evening.steps.pop(0)()
                    evening.app.folder.flush()
            kept = progress_in(path)
        faults += [f"evening {seed}: {fault}" for each in both for fault in kept.lacks(each.done)]
    return f"{evenings} evenings in each of two windows", faults


if __name__ == "__main__":
    (raced, faults), (shared, more) = race(), take_turns()
    report(f"{raced}; {shared}", faults + more)
