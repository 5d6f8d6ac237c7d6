"""Comes back to a very long match by each way, and times the longest that the window is held.

python -m benchmarks.trials.long_match [--moves 200000]
"""

import argparse
import gc
import time
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.trials.support import deal, play_at_random, report, scratch_folder
from tablegui.core.options import LARGEST_COUNT
from tablegui.games.catalogue import find_game
from tablegui.storage.files import write_json
from tablegui.storage.night import Night, night_to_data
from tablegui.storage.session import to_data
from tablegui.ui.app import App
from tablegui.ui.launch import open_app
from tablegui.ui.shell.notices import WORKING

GAME = find_game("sevens")
LONGEST_HOLD_SECONDS = 0.5
BEAT_MS = 5
# Of play at the table, once the match is there, which takes in its first save.
BEATS_AFTER = 200


def longest_hold(app: App, go: Callable[[App], object]) -> float:
    """In processor time, of every thread: one that has the interpreter's lock holds the window."""
    loop, beats, beats_after = QEventLoop(), [time.process_time()], iter(range(BEATS_AFTER))

    def beat() -> None:
        beats.append(time.process_time())
        if WORKING not in app.navigator.notices.waiting and next(beats_after, None) is None:
            loop.quit()

    pulse = QTimer(interval=BEAT_MS)
    pulse.timeout.connect(beat)
    pulse.start()
    go(app)
    loop.exec()
    pulse.stop()
    return max(later - earlier for earlier, later in pairwise(beats))


def come_back(name: str, data: dict[str, Any], go: Callable[[App], object]) -> tuple[float, bool]:
    """The longest hold, and whether the lobby was left."""
    with scratch_folder() as folder:
        Path(folder, name).parent.mkdir(exist_ok=True)
        write_json(folder / name, data)
        with closing(open_app("en", folder)) as app:
            app.sounds.close()
            app.window.show()
            # As after a launch, which makes the table and sets what it has made apart from garbage.
            app.table.frozen = True
            app.picture()
            gc.freeze()
            return longest_hold(app, go), app.navigator.currentWidget() is not app.lobby


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--moves", type=int, default=200_000)
    session = deal(GAME.id, seed=1, hands=LARGEST_COUNT)
    play_at_random(session.match, Random(1), parser.parse_args().moves)
    record = to_data(session)
    night = night_to_data(Night((GAME, GAME), session.seats, session=session))
    name, moves = f"{GAME.id}.long.json", session.match.move_count
    del session
    outcomes = {
        "Continue": come_back(f"unfinished/{name}", record, lambda app: app.open_game(GAME)),
        "a game night": come_back("night.json", night, lambda app: app.night.open()),
        "History": come_back(f"history/{name}", record, lambda app: app.archive.play_on(name)),
    }
    figures = ", ".join(f"{way} {hold:.2f} s" for way, (hold, _) in outcomes.items())
    faults = [way for way, (hold, ok) in outcomes.items() if hold > LONGEST_HOLD_SECONDS or not ok]
    report(f"{moves} moves. The window is held for at most: {figures}", faults)


if __name__ == "__main__":
    main()
