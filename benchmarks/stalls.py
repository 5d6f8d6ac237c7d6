"""The window's longest stalls, as a game loads and as the window is resized.

xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.stalls [GAME... | all]
"""

import argparse
import multiprocessing
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from tablegui.games import catalogue

GAMES = ("hearts", "big-two", "chinese-poker", "sic-bo", "pai-gow")
LOBBY_MS, LOADING_MS, RESIZE_STEP_MS = 1500, 3000, 30
SIZES = [(960 + 24 * step, 600 + 12 * step) for step in range(41)]


def time_stalls(game_id: str, home: str) -> None:
    """Runs in a fresh process. A stall is the time between two turns of the event loop."""

    from tablegui.ui.launch import open_app, run
    from tablegui.ui.style.repaint_freeze import repaint_freeze

    app = open_app("zh_TW", Path(home))
    beats: dict[str, list[tuple[float, float]]] = {}

    # The processor time for which the window kept its last frame, while the next was painted.
    held: dict[str, float] = {}

    def beat() -> None:
        if beats:
            name, times = next(reversed(beats.items()))
            times.append((time.perf_counter(), time.thread_time()))
            if repaint_freeze().active and len(times) > 1:
                held[name] = held.get(name, 0) + times[-1][1] - times[-2][1]

    def resize(name: str, sizes: list[tuple[int, int]]) -> Iterator[int]:
        yield from begin(name, RESIZE_STEP_MS)
        for size in sizes:
            # Through the display's server, as when a player drags the edge.
            app.window.windowHandle().resize(*size)
            yield RESIZE_STEP_MS
        yield from begin(f"{name}, at rest", LOBBY_MS)

    def begin(name: str, milliseconds: int) -> Iterator[int]:
        beats[name] = []
        beat()
        yield milliseconds

    def script() -> Iterator[int]:
        yield from begin("waiting in the lobby", LOBBY_MS)
        yield from begin("loading", 0)
        app.play(catalogue.find_game(game_id))
        yield LOADING_MS
        yield from resize("growing the table", SIZES)
        yield from begin("back to the lobby", 0)
        app.navigator.show_lobby()
        yield LOBBY_MS
        yield from resize("shrinking the lobby", SIZES[::-1])
        app.close()

    def step() -> None:
        if (pause := next(steps, None)) is not None:
            QTimer.singleShot(pause, step)

    steps = script()
    pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(beat)
    pulse.start()
    app.window.show()
    while not app.window.windowHandle().isExposed():
        QGuiApplication.processEvents()
    QGuiApplication.processEvents()
    step()
    run(app)
    print(f"Longest stall in ms (of processor), {game_id}:")
    for name, times in beats.items():
        kept = f"; the last frame was kept for ({held[name] * 1000:.0f})" if name in held else ""
        print(f"  {name}: {longest_stall(times)}{kept}", flush=True)


def longest_stall(beats: list[tuple[float, float]]) -> str:
    clock, processor = (
        max(later - earlier for earlier, later in pairwise(times)) * 1000
        for times in zip(*beats, strict=True)
    )
    return f"{clock:.0f} ({processor:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, help="ids, or all")
    games = parser.parse_args().games
    for game in [game.id for game in catalogue.GAMES] if games == ["all"] else games:
        with tempfile.TemporaryDirectory() as home:
            fresh = multiprocessing.get_context("spawn")
            process = fresh.Process(target=time_stalls, args=(game, home))
            process.start()
            process.join()


if __name__ == "__main__":
    main()
