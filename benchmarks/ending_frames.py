"""What the frames of an ending cost at 1920×1080, set-up included, in this thread's own time.

    python -m benchmarks.ending_frames [GAME[:SEATS]...]

Each ending is played on a virtual clock, from the frame after the hand's last event is shown,
with none of its pictures painted. Nobody hurries it: a click has the rest made in one frame.
"""

import gc
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import median

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from benchmarks.frames import open_table
from scripts.filming import Clock
from tablegui.core.match import Match
from tablegui.games.matches import new_match
from tablegui.ui.session.endings import Phase
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.table.scene.motion import FRAME_MILLISECONDS

TABLES = ("big-two", "chinese-poker", "sibala-3:8")
REPEATS = 3
BUDGET = 16
LONGEST_WAIT = 60_000
# Milliseconds. Work on a still table doesn't wait for frames, and a turn with none isn't counted.
STILL_TURN, IDLE = 5, 0.3

# The cost of each frame, by what it shows.
Costs = dict[str, list[float]]


def frame(
    clock: Clock, act: Callable[[], object] = lambda: None, length: float = FRAME_MILLISECONDS
) -> float:
    started = time.thread_time()
    act()
    clock.wind(length)
    # The first turn gathers what changed, and the second paints it.
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents()
    return (time.thread_time() - started) * 1000


def played_out(table: str, seed: int) -> Match:
    game, _, seats = table.partition(":")
    match, rng = new_match(game, int(seats) if seats else None, seed=seed), Random(seed)
    while not match.over:
        match.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    return match


def ending(page: TablePage, clock: Clock, match: Match) -> Costs:
    costs: Costs = defaultdict(list)
    motion, endings = page.scene.motion, page.endings
    assert page.director
    page.director.play(*match.turns()[-1])
    # The last move's own show belongs to the other benchmark.
    clock.wind(LONGEST_WAIT, lambda: page.view and page.view.round.result and not motion.moving)
    frame(clock)
    setting_up = []
    while not page.result_panel:
        setting_up.append(frame(clock, length=STILL_TURN))
    name = "ribbon" if endings.phase is Phase.RIBBON else "sheet"
    costs[f"{name}: set-up, the table still"] = [cost for cost in setting_up if cost > IDLE]
    for _ in range(400 // FRAME_MILLISECONDS):
        costs[name].append(frame(clock))
    while motion.moving:
        costs["flying points"].append(frame(clock))
    name = "won ceremony" if 0 in match.winners else "lost ceremony"
    costs["ceremony: set-up, the table still"].append(frame(clock, endings.go_on))
    while motion.moving:
        costs[name].append(frame(clock))
    return costs


def main() -> None:
    QApplication([])
    thinker, clock = Thinker(), Clock()
    runs: dict[tuple[str, str], list[list[float]]] = defaultdict(list)
    with clock.installed():
        for table in sys.argv[1:] or TABLES:
            for seed in range(1, REPEATS + 1):
                match = played_out(table, seed)
                page = open_table(match.branch(match.move_count - 1), thinker)
                # As the product does once it has started.
                gc.freeze()
                QPixmapCache.clear()
                for name, costs in ending(page, clock, match).items():
                    runs[name, table].append(costs)
                page.leave()
                page.window().hide()
    thinker.close()
    print(f"| Frames of | Table | Median | Slowest, usually | Slowest of all | Over {BUDGET} ms |")
    print("|---|---|---|---|---|---|")
    for (name, table), each in sorted(runs.items()):
        every = [cost for run in each for cost in run]
        figures = (median(every), median(map(max, each)), max(every))
        times = " | ".join(f"{figure:.1f} ms" for figure in figures)
        over = sum(cost > BUDGET for cost in every)
        print(f"| {name} | {table} | {times} | {over} of {len(every)} |")


if __name__ == "__main__":
    main()
