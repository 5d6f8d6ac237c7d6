"""What opening the history costs with ten matches and with ten thousand.

    python -m benchmarks.history

Opening is the processor time of the window's thread, from the click to the painted page, with a new
connection to the index. Reading the records happens on another thread, and is listed apart.
"""

import json
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from tablegui.games.catalogue import find_game
from tablegui.storage.history import History
from tablegui.storage.luck import count_luck
from tablegui.storage.saves import HISTORY
from tablegui.storage.session import Setup, to_data
from tablegui.storage.statistics import Scope
from tablegui.ui.app import App
from tablegui.ui.launch import scratch_app

GAME = find_game("pick-red")
SIZES = (10, 10_000)
OPENINGS = 15
FIRST_DAY = 1_700_000_000
HOUR = 3600


def played_record(seed: int) -> dict[str, Any]:
    session, rng = Setup.usual(GAME).deal(GAME, seed), Random(seed)
    match = session.match
    while not match.over:
        match.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    record = to_data(session)
    record["table"]["luck"] = count_luck(match, session.seat)
    return record


def write(folder: Path, records: list[dict[str, Any]], numbers: range) -> None:
    folder.mkdir(exist_ok=True)
    for number in numbers:
        record = records[number % len(records)]
        record["table"] |= {"id": f"match{number}", "saved": FIRST_DAY + number * HOUR}
        (folder / f"{GAME.id}.{number}.json").write_text(json.dumps(record))


def milliseconds(job: Callable[[], object]) -> float:
    start = time.thread_time()
    job()
    return (time.thread_time() - start) * 1000


def opening(app: App) -> float:
    """On the window's thread, until the page shows its figures."""
    app.navigator.show_lobby()
    app.picture()
    start = time.thread_time()
    app.archive.show_history()
    page = app.navigator.currentWidget()
    while page.reading:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    app.window.grab()
    spent = time.thread_time() - start
    assert page.matches.count()
    return spent * 1000


def main() -> None:
    records = [played_record(seed) for seed in range(10)]
    print("| Matches | Opening the page | Its figures | One new match | A new index |")
    print("|---|---|---|---|---|")
    for size in SIZES:
        with scratch_app("en") as app:
            app.window.resize(960, 600)
            app.window.show()
            history = History(app.folder.path)
            write(app.folder.path / HISTORY, records, range(size - 1))
            building = milliseconds(history.catch_up)
            write(app.folder.path / HISTORY, records, range(size - 1, size))
            adding = milliseconds(history.catch_up)
            asking = milliseconds(partial(history.summary, Scope(GAME.id)))
            assert history.summary(Scope(GAME.id)).matches == size
            history.close()
            usual = median(opening(app) for _ in range(OPENINGS))
            print(f"| {size:,} |", *(f"{ms:,.0f} ms |" for ms in (usual, asking, adding, building)))


if __name__ == "__main__":
    main()
