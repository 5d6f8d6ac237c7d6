"""What the trials share."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NoReturn

from tablegui.core.match import Match
from tablegui.core.messages import Message
from tablegui.games.catalogue import find_game
from tablegui.storage.folder import Folder
from tablegui.storage.session import Session, Setup

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

SAMPLES = Path(__file__).parents[2] / "tests" / "samples" / "format-1"
# A data folder in which every way to play has left something, and its backup.
EVERY_MODE = SAMPLES.with_name("every-mode") / "folder"
ITS_BACKUP = EVERY_MODE.with_name("everything.tablegui-backup")
# Of every game, preset and added option, and from every shelf.
RECORDS = sorted(
    [
        *SAMPLES.glob("history/*.json"),
        *SAMPLES.with_name("house-rules").glob("*.json"),
        *EVERY_MODE.glob("*/*.json"),
    ]
)

# A trial's figure, and its faults.
Outcome = tuple[str, list[str]]

_FAULTS_SHOWN = 10


def deal(game_id: str, seed: int, level: str = "normal", **rules: int) -> Session:
    game = find_game(game_id)
    return Setup((level,) * game.default_players, rules).deal(game, seed)


def play_at_random(match: Match, rng: Random, moves: int = sys.maxsize) -> None:
    for _ in range(moves):
        if match.over:
            return
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.legal(seat)))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="tablegui-trial-") as folder:
        yield Path(folder)


def quiet_folder(path: Path, told: list[Message] | None = None) -> Folder:
    return Folder(path, ([] if told is None else told).append)


def copy_every_mode(folder: Path) -> Path:
    return shutil.copytree(EVERY_MODE, folder, copy_function=shutil.copyfile)


def report(figure: str, faults: list[str]) -> NoReturn:
    for fault in faults[:_FAULTS_SHOWN]:
        print(ascii(fault)[:500])
    print(f"{figure}; {len(faults)} faults")
    sys.exit(bool(faults))
