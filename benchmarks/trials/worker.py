"""Kills the window's worker while opponents think, and plays on.

python -m benchmarks.trials.worker [--kills 20]
"""

import argparse
import multiprocessing
import os
from random import Random

import psutil

from benchmarks.trials.support import Outcome, deal, report

# Where seats act in turn, and at once.
GAMES = ("big-two", "hearts", "poker-mahjong")
LONGEST_WAIT_MS = 50
PATIENCE_SECONDS = 30


def trial(kills: int) -> Outcome:
    # The worker imports this module too, and has no use for Qt.
    from tablegui.ui.launch import scratch_app
    from tablegui.ui.session.driver import Driver, pause

    rng, fallbacks, workers = Random(1), [], []
    with scratch_app("en") as app:
        app.appearance.change(pace="instant")
        app.window.show()
        app.sessions.thinker.failed.connect(fallbacks.append)
        app.sessions.thinker.start()
        driver = Driver(app.table)
        for number in range(kills):
            session = deal(GAMES[number % len(GAMES)], number, "easy")
            app.sit(session, dealing=True)
            driver.wait_until(driver.move_on)
            # A worker that died idle is replaced only at the next question.
            app.sessions.thinker.ask(os.getpid, (), workers.append, lambda: None, PATIENCE_SECONDS)
            driver.wait_until(lambda killed=number: len(workers) > killed)
            (worker,) = (each for each in psutil.Process().children() if each.pid == workers[-1])
            # Held still, every other one is sure to die with a question unanswered.
            if number % 2:
                worker.suspend()
            driver.play_on(1)
            pause(rng.randrange(LONGEST_WAIT_MS))
            worker.kill()
            # This raises if the table never comes back to the player.
            driver.play_on(1)
            driver.wait_until(driver.move_on)
    faults = [f"{each} was left behind" for each in multiprocessing.active_children()]
    return f"{kills} workers killed, {len(fallbacks)} moves made without one, none stuck", faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=20)
    report(*trial(parser.parse_args().kills))
