"""Who can sit at a table: a level of today's product, or `hard` of the first release."""

import json
import os
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Protocol

from benchmarks.arena.deal import Deal
from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort

RELEASE = "38733a5"
ROOT = Path(__file__).parents[2]


class Player(Protocol):
    def move(self, deal: Deal, seat: int) -> str: ...


class Level:
    def __init__(self, level: str) -> None:
        self.level = level
        self.slowest = 0.0

    def move(self, deal: Deal, seat: int) -> str:
        view, started = deal.match.view(seat), time.process_time()
        move = choose(view, self.level, Effort(Random(deal.luck)))
        self.slowest = max(self.slowest, time.process_time() - started)
        return str(move)


class Remote:
    """`hard`, in a process that imports TableGUI from some folder."""

    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process
        self.playouts = 0
        self.seconds = 0.0

    def move(self, deal: Deal, seat: int) -> str:
        question = {"setup": deal.setup, "moves": deal.moves, "seat": seat, "luck": deal.luck}
        print(json.dumps(question), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        self.playouts += answer["playouts"]
        self.seconds += answer["seconds"]
        return answer["move"]


@contextmanager
def player_in(folder: Path) -> Iterator[Remote]:
    command = [sys.executable, "-P", Path(__file__).with_name("remote.py")]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        yield Remote(process)


@contextmanager
def released() -> Iterator[Path]:
    """The release, unpacked from this repository's history."""
    command = ["git", "archive", RELEASE, "tablegui", "resources/tables"]
    archive = subprocess.check_output(command, cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)
