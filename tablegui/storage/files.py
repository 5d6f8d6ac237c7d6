"""Reads and writes the JSON files of the data folder."""

import json
import os
import re
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeGuard

from tablegui.core.messages import msg
from tablegui.core.record import NOT_OURS, BadData, check_format

LARGEST_FILE = 8 * 1024 * 1024

_PLAIN_WORD = re.compile(r"[A-Za-z0-9-]{1,60}")
_REPLACE_ATTEMPTS = 5
_REPLACE_PAUSE_SECONDS = 0.05
_LATEST_TIME = 2**34
_LARGEST_EXACT = 2**53


def data_folder() -> Path:
    if chosen := os.environ.get("TABLEGUI_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("TableGUI", appauthor=False)


def is_unused(folder: Path) -> bool:
    """Whether nothing has ever been kept there. One that can't be looked into may hold anything."""
    try:
        return not os.listdir(folder)
    except OSError as error:
        return isinstance(error, FileNotFoundError)


def unique_name() -> str:
    """A name that sorts by time, and that no other copy of the program will choose."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def is_plain_word(text: str) -> bool:
    """Whether the text is safe as part of a file's name."""
    return bool(_PLAIN_WORD.fullmatch(text))


def is_time(value: object) -> TypeGuard[int]:
    """Whether a stored value can be a date, in seconds since 1970."""
    return type(value) is int and 0 < value < _LATEST_TIME


def read_json(path: Path) -> dict[str, Any]:
    """A stored file. Raises `OSError`, `NewerFormat`, or `BadData`."""
    with path.open("rb") as file:
        return parse_json(file.read(LARGEST_FILE + 1))


def parse_json(raw: bytes) -> dict[str, Any]:
    if len(raw) > LARGEST_FILE:
        raise BadData(
            msg("it is far larger than any file of TableGUI"),
            f"larger than {LARGEST_FILE // 2**20} MiB",
        )
    if not raw.strip():
        raise BadData(msg("the file is empty"))
    try:
        # Not strict, since mail breaks long lines even in the middle of a text.
        data = json.loads(raw, parse_float=_number, strict=False)
    except json.JSONDecodeError as error:
        cause = msg("the file is cut short or was changed, at line {n}", n=error.lineno)
        raise BadData(cause, f"not JSON, at line {error.lineno}: {error.msg}") from error
    except UnicodeDecodeError as error:
        cause = msg("it is another kind of file, or another program has saved it garbled")
        raise BadData(cause, "not text in UTF-8 or UTF-16") from error
    except (ValueError, RecursionError) as error:
        raise BadData(msg("it holds more than any file of TableGUI could"), str(error)) from error
    if not isinstance(data, dict):
        raise BadData(NOT_OURS, "the file must hold a JSON object")
    check_format(data)
    return data


def _number(text: str) -> int | float:
    """Some tools write 4 as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < _LARGEST_EXACT else number


def write_json(path: Path, data: dict[str, Any]) -> None:
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    with whole_file(path) as file:
        file.write(text.encode("utf-8", "replace"))


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Replaces the file whole or not at all, whenever the program is stopped."""
    partial = path.with_name(f".{unique_name()}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            _flush_to_disk(file)
        replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _flush_to_disk(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves it in the drive's cache. Not every file system can do better.
        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def replace(source: Path, target: Path) -> None:
    # On Windows, a virus scanner or an indexer may hold either file for a moment.
    for _ in range(_REPLACE_ATTEMPTS - 1):
        try:
            os.replace(source, target)
        except PermissionError:
            time.sleep(_REPLACE_PAUSE_SECONDS)
        else:
            return
    os.replace(source, target)
