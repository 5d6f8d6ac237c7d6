"""The whole data folder as one file.

A backup is gzipped text: a line of JSON that says how much follows, then for each file a line with
its name and a line with its JSON. So it is read a line at a time, in little memory, and one that is
too large is refused at its first line.
"""

import gzip
import hashlib
import json
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from tablegui.core.messages import msg
from tablegui.core.record import FORMAT, BadData, NewerFormat
from tablegui.storage import settings
from tablegui.storage.files import (
    LARGEST_FILE,
    is_plain_word,
    parse_json,
    read_json,
    whole_file,
)
from tablegui.storage.saves import HISTORY, NIGHT, UNFINISHED

SUFFIX = ".tablegui-backup"
MOST_FILES = 200_000
MOST_BYTES = 4 * 2**30

_MARK = "TableGUI backup"
_GZIP_START = b"\x1f\x8b"
_LONGEST_LABEL = 1000
_DAMAGED = msg("it is damaged or incomplete")
_TOO_LARGE = msg("it is far larger than any real backup")
_NOT_A_BACKUP = msg("it is not a backup of TableGUI")


class BadBackup(BadData):
    """The backup as a whole is refused."""


@dataclass(frozen=True)
class _Contents:
    files: int
    # Where the last file ends, in the unpacked text.
    end: int


def looks_like_backup(path: Path) -> bool:
    """By its name or its first bytes, since mail may have renamed it."""
    with suppress(OSError, ValueError), path.open("rb") as file:
        if file.read(len(_GZIP_START)) == _GZIP_START:
            return True
    return path.suffix == SUFFIX


def back_up(folder: Path, target: Path) -> list[str]:
    """Returns the names of the files that couldn't be read, and so were left out."""
    left_out: list[str] = []
    with TemporaryFile(dir=target.parent) as body:
        with gzip.GzipFile("", "wb", 6, body, mtime=0) as packed:
            files = 0
            for entry in _entries(folder, left_out):
                packed.write(entry)
                files += 1
            contents = {"files": files, "bytes": packed.tell()}
        heading = {"format": FORMAT, "kind": _MARK, "saved": int(time.time()), **contents}
        body.seek(0)
        with whole_file(target) as file:
            # Two gzip streams, one after the other, read as one.
            file.write(gzip.compress(_line(heading), mtime=0))
            shutil.copyfileobj(body, file)
    return left_out


def _entries(folder: Path, left_out: list[str]) -> Iterator[bytes]:
    for path in stored_files(folder):
        try:
            data = read_json(path)
        except FileNotFoundError:
            continue
        except (OSError, ValueError):
            left_out.append(path.name)
            continue
        name = path.relative_to(folder).as_posix()
        if not _is_stored_name(name):
            # A record that was copied in by hand.
            name = f"{HISTORY}/record.{digest(data)}.json"
        yield name.encode() + b"\n" + _line(data)


def stored_files(folder: Path) -> Iterator[Path]:
    """Play goes on meanwhile and moves files about, so it looks again until none is new."""
    seen: set[Path] = set()
    patterns = (settings.FILE_NAME, NIGHT, f"{UNFINISHED}/*.json", f"{HISTORY}/*.json")
    while new := [
        path for pattern in patterns for path in sorted(folder.glob(pattern)) if path not in seen
    ]:
        seen.update(new)
        yield from new


def read_backup(source: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    if source.stat().st_size > MOST_BYTES:
        raise BadBackup(_TOO_LARGE)
    try:
        with gzip.open(source) as packed:
            yield from _read_files(packed, _read_heading(packed))
    except (BadBackup, NewerFormat):
        raise
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError) as error:
        raise BadBackup(_DAMAGED) from error


def _read_heading(packed: gzip.GzipFile) -> _Contents:
    try:
        heading = parse_json(packed.readline(_LONGEST_LABEL))
    except NewerFormat:
        raise
    except (gzip.BadGzipFile, ValueError) as error:
        raise BadBackup(_NOT_A_BACKUP) from error
    if heading.get("kind") != _MARK:
        raise BadBackup(_NOT_A_BACKUP)
    files, size = heading.get("files"), heading.get("bytes")
    if type(files) is not int or type(size) is not int:
        raise BadBackup(_DAMAGED)
    if files > MOST_FILES or size > MOST_BYTES:
        raise BadBackup(_TOO_LARGE)
    return _Contents(files, end=packed.tell() + size)


def _read_files(packed: gzip.GzipFile, contents: _Contents) -> Iterator[tuple[str, dict[str, Any]]]:
    for _ in range(contents.files):
        name = packed.readline(_LONGEST_LABEL).decode().strip()
        if not name:
            raise BadBackup(_DAMAGED)
        if not _is_stored_name(name):
            raise BadBackup(
                msg("it holds a file that doesn't belong: {name}", name=repr(name[:60]))
            )
        line = packed.readline(LARGEST_FILE + 1)
        if len(line) > LARGEST_FILE:
            raise BadBackup(_TOO_LARGE)
        if packed.tell() > contents.end:
            raise BadBackup(_DAMAGED)
        yield name, parse_json(line)
    # Reading on to the very end is what checks the checksum.
    if packed.read(1):
        raise BadBackup(_DAMAGED)


def _is_stored_name(name: str) -> bool:
    """Only names such as the program gives, so that none can lead out of the data folder."""
    if name in (settings.FILE_NAME, NIGHT):
        return True
    kind, _, file_name = name.partition("/")
    *words, suffix = file_name.split(".")
    return (
        kind in (HISTORY, UNFINISHED)
        and suffix == "json"
        and len(words) == 2
        and all(map(is_plain_word, words))
        # Windows would take such a name for a device.
        and words[0].lower().rstrip("0123456789") not in ("con", "prn", "aux", "nul", "com", "lpt")
    )


def _line(data: dict[str, Any]) -> bytes:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return text.encode("utf-8", "replace") + b"\n"


def digest(data: dict[str, Any]) -> str:
    return hashlib.sha256(_line(data)).hexdigest()[:16]
