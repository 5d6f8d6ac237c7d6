"""The data folder. One thread does all its writing, in order, so that no frame waits for a disk."""

import queue
import threading
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from tablegui.core.messages import Message, msg
from tablegui.storage.causes import cause_of
from tablegui.storage.files import replace, unique_name

SET_ASIDE = "set-aside"

Job = Callable[[], None]


class Folder:
    """`tell` receives what the player should know, on either thread."""

    def __init__(self, path: Path, tell: Callable[[Message], None]) -> None:
        self.path = path
        self.tell = tell
        self._jobs: queue.Queue[Job | None] = queue.Queue()
        self._thread: threading.Thread | None = None
        self._long_job: threading.Thread | None = None
        # What the disk has not yet taken, by subject and then by key, oldest first.
        self._owed: dict[str, dict[Hashable, Job]] = {}
        self._told_of_failure = False

    def place(self, *parts: str) -> Path:
        """The path of a file, with the folders above it made."""
        path = self.path.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def later(self, job: Job) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
            self._thread.start()
        self._jobs.put(job)

    def keep(self, subject: str, key: Hashable, job: Job) -> None:
        """A write that is tried again, with each later one and on closing, until it succeeds.

        A subject's writes stay in order. One that still waits gives way to the next of its key.
        """
        self.later(partial(self._owe, subject, key, job))

    def beside(self, job: Job) -> None:
        """Long work, which starts once the earlier saves are written and holds up no later one."""
        self.later(partial(self._start_long_job, job))

    def flush(self) -> None:
        """Waits until every save asked for has been written, or has failed for now."""
        self._jobs.join()

    def close(self) -> None:
        if self._thread is not None:
            self._jobs.put(self._write_owed)
            self._jobs.put(None)
            self._thread.join()
            self._thread = None
        if self._long_job is not None:
            self._long_job.join()

    def set_aside(self, path: Path) -> Path:
        """Moves a file that can't be read out of the way, if it can. Returns where it now is."""
        try:
            kept = self.place(SET_ASIDE, f"{path.stem}.{unique_name()}{path.suffix}")
            replace(path, kept)
        except OSError:
            return path
        return kept

    def _start_long_job(self, job: Job) -> None:
        earlier = self._long_job

        def in_turn() -> None:
            if earlier:
                earlier.join()
            job()

        self._long_job = threading.Thread(target=in_turn, name="long job")
        self._long_job.start()

    def _owe(self, subject: str, key: Hashable, job: Job) -> None:
        jobs = self._owed.setdefault(subject, {})
        jobs.pop(key, None)
        jobs[key] = job
        self._write_owed()

    def _write_owed(self) -> None:
        for jobs in self._owed.values():
            for key in list(jobs):
                try:
                    jobs[key]()
                except OSError as error:
                    self._report(error)
                    break
                except Exception as error:  # Trying again would only fail again.
                    self._report(error)
                del jobs[key]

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
                    reason=cause_of(error),
                )
            )
