"""The data folder. One thread does all its writing, in order, so that no frame waits for a disk."""

from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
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
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="storage")
        # What the disk has not yet taken, by subject and then by key, oldest first.
        self._owed: dict[str, dict[Hashable, Job]] = {}
        self._told_of_failure = False

    def place(self, *parts: str) -> Path:
        """The path of a file, with the folders above it made."""
        path = self.path.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def keep(self, subject: str, key: Hashable, job: Job) -> None:
        """A write that is tried again, with each later one and on closing, until it succeeds.

        A subject's writes stay in order. One that still waits gives way to the next of its key.
        """
        self._writer.submit(self._owe, subject, key, job)

    def flush(self) -> None:
        """Waits until every write asked for has been made, or has failed for now."""
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        self._writer.submit(self._write_owed).result()

    def set_aside(self, path: Path) -> Path:
        """Moves a file that can't be read out of the way, if it can. Returns where it now is."""
        try:
            kept = self.place(SET_ASIDE, f"{path.stem}.{unique_name()}{path.suffix}")
            replace(path, kept)
        except OSError:
            return path
        return kept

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
