"""Reading a match plays every move of it, so a long file can be read ahead on another thread."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from tablegui.storage.files import read_json

T = TypeVar("T")

# Bytes. Reading a file any larger would hold the window still.
LARGEST_READ_AT_ONCE = 16 * 1024


def is_long(path: Path) -> bool:
    try:
        return path.stat().st_size > LARGEST_READ_AT_ONCE
    except (OSError, ValueError):
        return False


class _Version(NamedTuple):
    """A file as it stood."""

    path: Path
    size: int
    written: int

    @classmethod
    def of(cls, path: Path) -> "_Version":
        status = path.stat()
        return cls(path, status.st_size, status.st_mtime_ns)


class Replayer(Generic[T]):
    """Reading ahead changes no file and tells nobody, so it may be abandoned at any point."""

    def __init__(self, replay: Callable[[dict[str, Any]], T]) -> None:
        self._replay = replay
        self._ahead: dict[_Version, tuple[dict[str, Any], T] | ValueError] = {}

    def read(self, path: Path) -> tuple[dict[str, Any], T]:
        """The file's data, and what it makes. Raises `OSError`, `NewerFormat` or `BadData`."""
        outcome = self._ahead.pop(_Version.of(path), None) or self._outcome(path)
        if isinstance(outcome, ValueError):
            raise outcome
        return outcome

    def read_ahead(self, paths: Iterable[Path]) -> None:
        """As far as the first that can be read. `read` then has them at once, if unchanged."""
        for path in paths:
            with suppress(OSError):
                version = _Version.of(path)
                outcome = self._ahead[version] = self._ahead.get(version) or self._outcome(path)
                if not isinstance(outcome, ValueError):
                    return

    def _outcome(self, path: Path) -> tuple[dict[str, Any], T] | ValueError:
        try:
            data = read_json(path)
            return data, self._replay(data)
        except ValueError as error:
            return error
