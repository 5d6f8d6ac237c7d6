"""The data folder. One thread does all its writing, in order, so that no frame waits for a disk."""

import queue
import threading
from collections.abc import Callable
from pathlib import Path

from tablegui.core.messages import Message, msg
from tablegui.storage.files import explain, replace, unique_name

SET_ASIDE = "set-aside"


class Folder:
    """`tell` receives what the player should know, on either thread."""

    def __init__(self, path: Path, tell: Callable[[Message], None]) -> None:
        self.path = path
        self.tell = tell
        self._jobs: queue.Queue[Callable[[], None] | None] = queue.Queue()
        self._thread: threading.Thread | None = None
        self._told_of_failure = False

    def place(self, *parts: str) -> Path:
        """The path of a file, with the folders above it made."""
        path = self.path.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def later(self, job: Callable[[], None]) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
            self._thread.start()
        self._jobs.put(job)

    def flush(self) -> None:
        """Waits until everything asked for has been written."""
        self._jobs.join()

    def close(self) -> None:
        if self._thread is not None:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def set_aside(self, path: Path) -> Path:
        """Moves a file that can't be read out of the way, if it can. Returns where it now is."""
        try:
            kept = self.place(SET_ASIDE, f"{path.stem}.{unique_name()}{path.suffix}")
            replace(path, kept)
        except OSError:
            return path
        return kept

    def _run(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:  # One failure must not end all later saving.
                self._report(error)
            finally:
                self._jobs.task_done()
        self._jobs.task_done()

    def _report(self, error: Exception) -> None:
        if not self._told_of_failure:
            self._told_of_failure = True
            self.tell(
                msg(
                    "Nothing can be saved in {folder} ({reason}). You can play on, but the match "
                    "may be lost when the window closes.",
                    folder=str(self.path),
                    reason=explain(error),
                )
            )
