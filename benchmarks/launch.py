"""The launch to the lobby and to a table, and the memory at a table, beside KPat.

    xvfb-run -s "-screen 0 1920x1080x24" dbus-run-session python -m benchmarks.launch [PROGRAM]

PROGRAM is a frozen or installed `tablegui`; without it, this checkout is run. The display must be
empty, since a window counts as open once the screen is no longer black where it lies. KPat needs
the bus. All take turns, so that whatever else the machine is doing slows them alike.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtGui import QGuiApplication

from tablegui.core.record import FORMAT
from tablegui.games import catalogue
from tablegui.storage import settings
from tablegui.storage.files import write_json

GAMES = ("hearts", "big-two", "chinese-poker", "sic-bo", "pai-gow")
LAUNCHES = 15
SETTLING_SECONDS = 8
MEBIBYTE = 2**20
# With no window manager, both programs cover this point of the screen.
PROBE = (400, 300)
BLACK = 0xFF000000


@dataclass
class Case:
    name: str
    command: list[str]
    # Seconds to the first frame of each launch: by the clock, and of the window's process.
    clock: list[float] = field(default_factory=list)
    processor: list[float] = field(default_factory=list)


@contextmanager
def running(case: Case, homes: Path) -> Iterator[psutil.Process]:
    home = homes / case.name
    if not home.exists():
        home.mkdir()
        # In a folder that has never been used, a welcome comes before the lobby.
        write_json(home / settings.FILE_NAME, {"format": FORMAT})
    places = ("TABLEGUI_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    environment = os.environ | dict.fromkeys(places, str(home)) | {"LANGUAGE": "zh_TW"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    process = psutil.Popen(case.command, env=environment, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        if process.poll() is None:
            family = [process, *process.children(recursive=True)]
            for each in family:
                each.kill()
            process.wait()


def screen_is_empty() -> bool:
    return (
        QGuiApplication.primaryScreen().grabWindow(0, *PROBE, 1, 1).toImage().pixel(0, 0) == BLACK
    )


def wait_for_empty_screen() -> None:
    deadline = time.monotonic() + SETTLING_SECONDS
    while not screen_is_empty():
        if time.monotonic() > deadline:
            sys.exit("The display must be empty.")
        time.sleep(0.01)


def launch(case: Case, homes: Path, pictures: Path | None = None) -> None:
    wait_for_empty_screen()
    started = time.perf_counter()
    with running(case, homes) as process:
        while screen_is_empty():
            if process.poll() is not None:
                sys.exit(f"{case.name} ended without a window.")
            time.sleep(0.005)
        case.clock.append(time.perf_counter() - started)
        used = process.cpu_times()
        case.processor.append(used.user + used.system)
        if pictures:
            process.suspend()
            QGuiApplication.primaryScreen().grabWindow(0).save(str(pictures / f"{case.name}.png"))


def memory(case: Case, homes: Path) -> str:
    with running(case, homes) as process:
        time.sleep(SETTLING_SECONDS)
        parts = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
    resident = " + ".join(f"{part.rss / MEBIBYTE:.0f}" for part in parts)
    total, shared_once = (
        sum(getattr(part, kind) for part in parts) / MEBIBYTE for kind in ("rss", "pss")
    )
    return f"{total:.0f} MiB resident ({resident}), {shared_once:.0f} MiB proportional"


def ratio(own: list[float], kpats: list[float]) -> float:
    """The median over the turns, each against KPat's launch in the same turn."""
    return median(mine / theirs for mine, theirs in zip(own, kpats, strict=True))


def time_launches(cases: list[Case], launches: int, homes: Path, pictures: Path | None) -> None:
    """The first case is the measure of the others."""
    for case in cases:
        # To fill its caches.
        launch(Case(case.name, case.command), homes)
    for turn in range(launches):
        for case in cases:
            launch(case, homes, pictures if turn == 0 else None)
    for case in cases:
        print(
            f"Launch, {case.name}: {median(case.clock):.2f} s "
            f"({min(case.clock):.2f} to {max(case.clock):.2f}), "
            f"{ratio(case.clock, cases[0].clock):.2f} times {cases[0].name}'s; "
            f"{median(case.processor):.2f} s of processor, "
            f"{ratio(case.processor, cases[0].processor):.2f} times",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?")
    parser.add_argument("--games", nargs="+", default=GAMES, help="ids, or all")
    parser.add_argument("--launches", type=int, default=LAUNCHES, help="of each")
    parser.add_argument("--only", choices=("time", "memory"))
    parser.add_argument("--pictures", type=Path, help="a folder for each first frame")
    options = parser.parse_args()
    games = [game.id for game in catalogue.GAMES] if options.games == ["all"] else options.games
    program = [options.program] if options.program else [sys.executable, "-m", "tablegui"]
    kpat = shutil.which("kpat") or shutil.which("/usr/games/kpat") or sys.exit("KPat is missing.")
    lobbies = [Case("KPat", [kpat]), Case("the lobby", program)]
    tables = [Case("KPat's Klondike", [kpat, "--gametype", "klondike"])]
    # With a flag, `play` deals at once instead of asking for a preset.
    tables += [Case(game, [*program, "play", game, "--level", "hard"]) for game in games]
    _application = QGuiApplication(["launch", "-platform", "xcb"])
    os.environ.pop("QT_QPA_PLATFORM", None)
    with tempfile.TemporaryDirectory() as homes:
        if options.only != "memory":
            time_launches(lobbies + tables, options.launches, Path(homes), options.pictures)
        if options.only != "time":
            for case in tables:
                print(f"Memory, {case.name}: {memory(case, Path(homes))}", flush=True)


if __name__ == "__main__":
    main()
