"""Kills the window's worker while it is needed, in every way to play, and plays on.

python -m benchmarks.trials.worker [--kills 28]
"""

import argparse
import multiprocessing
import os
from itertools import cycle
from random import Random

import psutil

from benchmarks.trials.support import Outcome, report
from tablegui.games.catalogue import find_game

# Seats act in turn in both, and at once in Hearts' pass. Every way to play has one or the other.
GAMES = ("big-two", "hearts")
LONGEST_WAIT_MS = 50
PATIENCE_SECONDS = 30


def trial(kills: int) -> Outcome:
    # The worker imports this module too, and has no use for Qt.
    from tablegui.ui.launch import scratch_app
    from tablegui.ui.session.driver import Driver, pause
    from tests.ui.ways import WAYS, take_a_turn, wait_for_the_player

    rng, fallbacks, workers = Random(1), [], []
    with scratch_app("en") as app:
        app.appearance.change(pace="instant", play_forced_moves=False)
        app.window.show()
        app.sessions.thinker.failed.connect(fallbacks.append)
        app.sessions.thinker.start()
        driver = Driver(app.table)
        for number, way in zip(range(kills), cycle(WAYS.values())):
            game_id = rng.choice([each for each in GAMES if each in way.games])
            way.enter(app, find_game(game_id), rng)
            wait_for_the_player(app)
            # A worker that died idle is replaced only at the next question.
            app.sessions.thinker.ask(os.getpid, (), workers.append, lambda: None, PATIENCE_SECONDS)
            driver.wait_until(lambda killed=number: len(workers) > killed)
            (worker,) = (each for each in psutil.Process().children() if each.pid == workers[-1])
            # Held still, every other one is sure to die with a question unanswered.
            if number % 2:
                worker.suspend()
            take_a_turn(app)
            pause(rng.randrange(LONGEST_WAIT_MS))
            worker.kill()
            # This raises if the table never comes back to the player.
            take_a_turn(app)
            wait_for_the_player(app)
    faults = [f"{each} was left behind" for each in multiprocessing.active_children()]
    return f"{kills} workers killed, {len(fallbacks)} answers found without one, none stuck", faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=28)
    report(*trial(parser.parse_args().kills))
