"""Writes what went wrong to the data folder, for a bug report. Nothing is ever sent."""

import faulthandler
import platform
import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QSysInfo, qVersion

from tablegui import __version__
from tablegui.storage.files import unique_name

LOGS = "logs"
MOST_REPORTS = 20

_FATAL_FILE = "fatal.txt"
# Windows also reports exceptions that it goes on to handle, by their code.
_FATAL = re.compile(r"Fatal Python error|Windows fatal exception: (?!code )")


class CrashLog:
    """It never raises: it is used when things are already going badly."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / LOGS
        self._fatal: BinaryIO | None = None

    def write(self, trace: str, record: str) -> str:
        """Returns the report, whether or not it could be kept."""
        versions = (
            f"TableGUI {__version__}, Python {platform.python_version()}, Qt {qVersion()}, "
            f"{QSysInfo.prettyProductName()}, {QSysInfo.currentCpuArchitecture()}"
        )
        # The player's home folder would give their name away.
        with suppress(RuntimeError):
            trace = trace.replace(str(Path.home()), "~")
        report = "\n\n".join(part.strip() for part in (versions, trace, record) if part) + "\n"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in sorted(self._folder.glob("report-*.txt"), reverse=True)[MOST_REPORTS - 1 :]:
                old.unlink()
            path = self._folder / f"report-{unique_name()}.txt"
            path.write_text(report, encoding="utf-8", errors="replace")
        return report

    def watch_for_fatal_errors(self) -> str:
        """Those that end the process at once. Returns the trace of one that ended the last run."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._fatal = (self._folder / _FATAL_FILE).open("a+b", buffering=0)
            self._fatal.seek(0)
            earlier = self._fatal.read().decode(errors="replace")
            self._fatal.truncate(0)
            self._fatal.seek(0)
        except OSError:
            return ""
        faulthandler.enable(self._fatal)
        return earlier if _FATAL.search(earlier) else ""

    def close(self) -> None:
        if self._fatal:
            faulthandler.disable()
            # The program lived to close, so Windows handled whatever access violation is in it.
            with suppress(OSError):
                self._fatal.truncate(0)
            self._fatal.close()
            self._fatal = None
