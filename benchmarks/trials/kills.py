"""Kills a window that plays itself, at random moments, and looks at what its folder kept.

python -m benchmarks.trials.kills [--kills 200] [--seed 1]

Each window is forked, to start it quickly, and continues what the last one left. Linux only.
"""

import argparse
import gc
import json
import os
import select
import signal
import time
from contextlib import suppress
from itertools import chain
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from benchmarks.trials.progress import Progress, progress_in
from benchmarks.trials.support import deal, report, scratch_folder
from tablegui.games.catalogue import find_game
from tablegui.storage.files import write_json

# The worker imports this module too, and has no use for Qt.
if TYPE_CHECKING:
    from tablegui.ui.app import App

# Each way that is saved, with games so short that many kills come near the end of a match.
SAVED_WAYS = {
    "own match": ("sibala-3", "sevens"),
    "night": ("dice-niu-niu",),
    "island": ("sibala-4", "dice-san-gong"),
    "daily deal": ("tien-gow",),
}
LONGEST_LIFE_SECONDS = 3.0
MOST_SECONDS_LOST = 1.0
PATIENCE_SECONDS = 60
TICK_MS = 30


class Moved(NamedTuple):
    """What the window says of each move."""

    when: float
    match: str
    moves: int
    # The fact that the match has just earned, if any.
    earned: str


def warm_up(folder: Path) -> "App":
    """Paints the pictures that every window will need."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QT_NO_GUI_THREADPOOL"] = "1"
    from tablegui.ui.launch import open_app

    app = open_app("en", folder)
    app.window.show()
    app.table.frozen = True
    for game_id in chain(*SAVED_WAYS.values()):
        app.sit(deal(game_id, seed=0))
        app.picture()
    app.navigator.show_lobby()
    app.window.hide()
    gc.freeze()
    return app


def play_until_killed(folder: Path, rng: Random) -> None:
    from PySide6.QtCore import QTimer

    from tablegui.ui.launch import open_app, run
    from tablegui.ui.pages.daily.tries import FirstTry
    from tablegui.ui.pages.island.host import IslandMatch
    from tablegui.ui.session.driver import Driver
    from tests.ui.ways import WAYS

    app = open_app("en", folder)
    app.sounds.close()
    driver = Driver(app.table)
    way = rng.choice(list(SAVED_WAYS))
    game = find_game(rng.choice(SAVED_WAYS[way]))

    def say_moved() -> None:
        mode, session = app.sessions.mode, app.sessions.current
        match, earned = session.match, ""
        if match.over and isinstance(mode, IslandMatch):
            earned = f"met {game.id}"
        elif match.over and isinstance(mode, FirstTry):
            earned = f"{mode.day} scored {match.scores[session.seat]}"
        # A match is kept from the player's first move.
        if mode.touched:
            moved = Moved(time.time(), session.identity, match.move_count, earned)
            os.write(1, json.dumps(moved).encode() + b"\n")

    def tick() -> None:
        session = app.sessions.current
        if session is None or session.match.over:
            WAYS[way].enter(app, game, rng)
            app.tutor.coach.dismiss()
        elif driver.move_on() and not session.match.over:
            driver.play(rng.choice(session.match.legal(session.seat)))

    app.table.changed.connect(say_moved)
    timer = QTimer(app.window, interval=TICK_MS)
    timer.timeout.connect(tick)
    timer.start()
    run(app)


def launch_and_kill(folder: Path, rng: Random, faults: list[str]) -> tuple[list[Moved], float]:
    """Returns the moves made, and the time of the kill."""
    reading, writing = os.pipe()
    seed = rng.getrandbits(32)
    if (child := os.fork()) == 0:
        try:
            os.setsid()
            os.dup2(writing, 1)
            play_until_killed(folder, Random(seed))
        finally:
            os._exit(1)
    os.close(writing)
    if not select.select([reading], [], [], PATIENCE_SECONDS)[0]:
        faults.append("the window never moved")
    time.sleep(rng.uniform(0, LONGEST_LIFE_SECONDS))
    killed_at = time.time()
    os.kill(child, signal.SIGKILL)
    said = b""
    # The window's processes share the pipe, so it ends only when the last of them has.
    while select.select([reading], [], [], PATIENCE_SECONDS)[0]:
        if not (more := os.read(reading, 2**16)):
            break
        said += more
    else:
        faults.append("a process was left behind")
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)
    os.close(reading)
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL:
        faults.append("the window ended before it was killed")
    return [Moved(*json.loads(line)) for line in said.splitlines()], killed_at


def seconds_lost(moves: list[Moved], killed_at: float, kept: Progress) -> float:
    lost = (each for each in moves if each.moves > kept.moves.get(each.match, 0))
    return next((max(0, killed_at - each.when) for each in lost), 0)


def unrewarded(moves: list[Moved], kept: Progress) -> list[str]:
    """What a match earned is kept if its end is."""
    earned = {each.earned for each in moves if each.earned and each.match in kept.ended}
    return [f"lost: {fact}" for fact in earned - kept.facts]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, faults, losses = Random(arguments.seed), [], []
    kept, played = Progress(), 0
    with scratch_folder() as root:
        folder = root / "data"
        folder.mkdir()
        write_json(folder / "settings.json", {"format": 1, "preferences": {"pace": "instant"}})
        _keeps_the_pictures = warm_up(root / "unused")
        for number in range(1, arguments.kills + 1):
            moves, killed_at = launch_and_kill(folder, rng, faults)
            earlier, kept, played = kept, progress_in(folder), played + len(moves)
            found = kept.lacks(earlier) + unrewarded(moves, kept)
            losses.append(seconds_lost(moves, killed_at, kept))
            if losses[-1] > MOST_SECONDS_LOST:
                found.append(f"lost: {losses[-1]:.2f} s of play")
            if len(set(kept.ended)) != len(kept.ended):
                found.append("a finished match was doubled")
            faults += [f"kill {number}: {fault}" for fault in found]
            if number % 20 == 0:
                print(f"{number} kills, worst loss {max(losses):.2f} s", flush=True)
        for path in [*folder.glob("set-aside/*"), *folder.glob("logs/report-*")]:
            faults.append(f"{path.name}: {path.read_text()[:2000]}")
    report(
        f"{arguments.kills} kills in {played} moves and {len(kept.ended)} finished matches; "
        f"at most {max(losses):.2f} s of play lost",
        faults,
    )


if __name__ == "__main__":
    main()
