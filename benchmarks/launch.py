"""Launch time and memory beside KPat, and the stalls as a game loads and the window resizes.

    xvfb-run -s "-screen 0 1920x1080x24" dbus-run-session python -m benchmarks.launch [PROGRAM]

PROGRAM is a frozen or installed `tablegui`; without it, this checkout is run. The display must be
empty, since a window counts as open once the screen is no longer black where it lies. The stalls
are always those of this checkout, because they are timed from inside. KPat needs the bus.
"""

import argparse
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from tablegui.games import catalogue

GAMES = ("hearts", "big-two", "chinese-poker", "sic-bo", "pai-gow")
LAUNCHES = 9
SETTLING_SECONDS = 8
MEBIBYTE = 2**20
# With no window manager, both programs cover this point of the screen.
PROBE = (400, 300)
BLACK = 0xFF000000

LOBBY_MS, LOADING_MS, RESIZE_STEP_MS = 1500, 3000, 30
SIZES = [(960 + 24 * step, 600 + 12 * step) for step in range(41)]


@contextmanager
def running(command: list[str], home: str) -> Iterator[psutil.Process]:
    places = ("TABLEGUI_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    environment = os.environ | dict.fromkeys(places, home) | {"LANGUAGE": "zh_TW"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    process = psutil.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        if process.poll() is None:
            family = [process, *process.children(recursive=True)]
            process.kill()
            psutil.wait_procs(family, timeout=2)


def screen_is_empty() -> bool:
    return (
        QGuiApplication.primaryScreen().grabWindow(0, *PROBE, 1, 1).toImage().pixel(0, 0) == BLACK
    )


def launch(command: list[str], home: str) -> tuple[float, float]:
    """Seconds until the window is painted: by the clock, and of the processor."""
    if not screen_is_empty():
        sys.exit("The display must be empty.")
    started = time.perf_counter()
    with running(command, home) as process:
        while screen_is_empty():
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without a window.")
            time.sleep(0.005)
        used = process.cpu_times()
        return time.perf_counter() - started, used.user + used.system


def memory(command: list[str], home: str) -> str:
    with running(command, home) as process:
        time.sleep(SETTLING_SECONDS)
        parts = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
    resident = " + ".join(f"{part.rss / MEBIBYTE:.0f}" for part in parts)
    total, shared_once = (
        sum(getattr(part, kind) for part in parts) / MEBIBYTE for kind in ("rss", "pss")
    )
    return f"{total:.0f} MiB resident ({resident}), {shared_once:.0f} MiB proportional"


def compare(program: list[str], games: list[str], home: str) -> None:
    lobbies = {"TableGUI": program}
    tables = {f"TableGUI, {game}": [*program, "play", game, "--level", "hard"] for game in games}
    if kpat := shutil.which("kpat") or shutil.which("/usr/games/kpat"):
        lobbies["KPat"] = [kpat]
        tables["KPat, Klondike"] = [kpat, "--gametype", "klondike"]
    else:
        print("KPat is not installed, so there is nothing to compare with.")
    # The two take turns, after a first launch each to fill their caches.
    turns = [[launch(each, home) for each in lobbies.values()] for _ in range(LAUNCHES + 1)][1:]
    for name, launches in zip(lobbies, zip(*turns, strict=True), strict=True):
        clock, processor = zip(*launches, strict=True)
        print(
            f"Launch, {name}: {median(clock):.2f} s ({min(clock):.2f} to {max(clock):.2f}), "
            f"{median(processor):.2f} s of processor"
        )
    for name, command in tables.items():
        print(f"Memory, {name}: {memory(command, home)}", flush=True)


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
    parser.add_argument("program", nargs="?")
    parser.add_argument("--games", nargs="+", default=GAMES, help="ids, or all")
    parser.add_argument("--only", choices=("comparison", "stalls"))
    options = parser.parse_args()
    if options.games == ["all"]:
        options.games = [game.id for game in catalogue.GAMES]
    if options.only != "stalls":
        _application = QGuiApplication([])
        program = [options.program] if options.program else [sys.executable, "-m", "tablegui"]
        with tempfile.TemporaryDirectory() as home:
            compare(program, options.games, home)
    if options.only != "comparison":
        for game in options.games:
            with tempfile.TemporaryDirectory() as home:
                fresh = multiprocessing.get_context("spawn")
                process = fresh.Process(target=time_stalls, args=(game, home))
                process.start()
                process.join()


if __name__ == "__main__":
    main()
