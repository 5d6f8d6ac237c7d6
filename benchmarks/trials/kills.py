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
import threading
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from benchmarks.trials.support import deal, report, scratch_folder
from tablegui.games.catalogue import find_game
from tablegui.storage.files import read_json, write_json

# The worker imports this module too, and has no use for Qt.
if TYPE_CHECKING:
    from tablegui.ui.app import App

# Short, so that many kills come near the end of a match.
MATCHES = {"sibala-3": {"rounds": 1}, "sevens": {"hands": 1}, "sibala-4": {"rounds": 1}}
LONGEST_LIFE_SECONDS = 3.0
MOST_SECONDS_LOST = 1.0
PATIENCE_SECONDS = 60
TICK_MS = 30


class Moved(NamedTuple):
    """What the window says of each move. A match is known by its `started`."""

    when: float
    match: int
    moves: int
    over: bool


def prepare_window(folder: Path) -> "App":
    """With its pictures painted but no thread started, since a fork would take none along."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QT_NO_GUI_THREADPOOL"] = "1"
    from tablegui.ui.launch import open_app

    write_json(folder / "settings.json", {"format": 1, "preferences": {"pace": "instant"}})
    app = open_app("en", folder)
    app.sounds.close()
    app.window.show()
    app.table.frozen = True
    for game_id in MATCHES:
        app.sit(deal(game_id, seed=0))
        app.picture()
    app.table.frozen = False
    app.navigator.show_lobby()
    gc.freeze()
    assert threading.active_count() == 1
    return app


def play_until_killed(app: "App", rng: Random) -> None:
    from PySide6.QtCore import QTimer

    from tablegui.ui.launch import run
    from tablegui.ui.session.driver import Driver

    driver = Driver(app.table)
    game = find_game(rng.choice(list(MATCHES)))

    def say_moved() -> None:
        match = app.sessions.current.match
        moved = Moved(time.time(), app.sessions.current.started, match.move_count, match.over)
        # A match is kept from the player's first move.
        if app.sessions.mode.touched:
            os.write(1, json.dumps(moved).encode() + b"\n")

    def tick() -> None:
        if app.sessions.current is None and game in app.saves.unfinished():
            app.play(game)
        elif app.sessions.current is None or app.sessions.current.match.over:
            session = deal(game.id, rng.getrandbits(32), **MATCHES[game.id])
            session.started = rng.getrandbits(32)
            app.sit(session, dealing=True)
        elif driver.move_on():
            driver.play(rng.choice(app.sessions.current.match.legal(0)))

    app.table.changed.connect(say_moved)
    timer = QTimer(app.window, interval=TICK_MS)
    timer.timeout.connect(tick)
    timer.start()
    run(app)


def launch_and_kill(app: "App", rng: Random, faults: list[str]) -> tuple[list[Moved], float]:
    """Returns the moves made, and the time of the kill."""
    reading, writing = os.pipe()
    seed = rng.getrandbits(32)
    if (child := os.fork()) == 0:
        try:
            os.setsid()
            os.dup2(writing, 1)
            play_until_killed(app, Random(seed))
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


def stored_moves(folder: Path) -> tuple[dict[int, int], list[int]]:
    """The most moves kept of each match, and the matches that the history has as finished."""
    moves, finished = {}, []
    for path in folder.glob("*/*.json"):
        record = read_json(path)
        match = record["table"]["started"]
        count = sum(len(each["moves"]) for each in record["rounds"])
        moves[match] = max(count, moves.get(match, 0))
        if record["table"]["winners"] and path.parent.name == "history":
            finished.append(match)
    return moves, finished


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, faults, losses = Random(arguments.seed), [], []
    kept_before, finished_before, played = {}, [], 0
    with scratch_folder() as folder:
        app = prepare_window(folder)
        for number in range(1, arguments.kills + 1):
            moves, killed_at = launch_and_kill(app, rng, faults)
            kept, finished = stored_moves(folder)
            lost = [each for each in moves if each.moves > kept.get(each.match, 0)]
            losses.append(max(0, killed_at - lost[0].when) if lost else 0)
            if losses[-1] > MOST_SECONDS_LOST:
                faults.append(f"kill {number} lost {losses[-1]:.2f} s of play")
            if set(finished_before) - set(finished) or len(set(finished)) != len(finished):
                faults.append(f"kill {number} lost or doubled a finished match")
            if any(kept.get(match, 0) < count for match, count in kept_before.items()):
                faults.append(f"kill {number} lost moves that had been saved")
            kept_before, finished_before, played = kept, finished, played + len(moves)
            if number % 20 == 0:
                print(f"{number} kills, worst loss {max(losses):.2f} s", flush=True)
        for path in [*folder.glob("set-aside/*"), *folder.glob("logs/report-*")]:
            faults.append(f"{path.name}: {path.read_text()[:2000]}")
    report(
        f"{arguments.kills} kills in {played} moves and {len(finished_before)} finished matches; "
        f"at most {max(losses):.2f} s of play lost",
        faults,
    )


if __name__ == "__main__":
    main()
