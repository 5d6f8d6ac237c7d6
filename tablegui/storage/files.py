"""Reads and writes the JSON files of the data folder."""

import json
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeGuard

from tablegui.core.messages import msg
from tablegui.core.record import BadData, check_format

LARGEST_FILE = 8 * 1024 * 1024
DEEPEST_NESTING = 20
MOST_CONTAINERS = 50_000
MOST_VALUES = 500_000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
_PLAIN_WORD = re.compile(r"[A-Za-z0-9-]{1,60}")
_REPLACE_ATTEMPTS = 5
_REPLACE_PAUSE_SECONDS = 0.05
_LATEST_TIME = 2**34
_LARGEST_EXACT = 2**53
# A value and its key, each in a pair of quotes.
_MOST_QUOTES = 4 * MOST_VALUES
# What mail programs and word processors put in place of plain spaces and quotes.
_TYPESET = {"\u00a0": " ", "\u3000": " ", "\u201c": '"', "\u201d": '"'}
_LONGEST_MAIL = 2**20
_PADDING = "\0\x1a\ufeff \t\r\n"


def data_folder() -> Path:
    if chosen := os.environ.get("TABLEGUI_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("TableGUI", appauthor=False)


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
        raise BadData(msg("the file is larger than {n} MiB", n=LARGEST_FILE // 2**20))
    text = _decode(raw).strip(_PADDING)
    if not text:
        raise BadData(msg("the file is empty"))
    try:
        data = _parse(text)
    except BadData:
        # Only a second try, since these characters are welcome inside a name.
        if len(text) > _LONGEST_MAIL or not any(typeset in text for typeset in _TYPESET):
            raise
        for typeset, plain in _TYPESET.items():
            text = text.replace(typeset, plain)
        data = _parse(text)
    if not isinstance(data, dict):
        raise BadData(msg("the file must hold a JSON object"))
    check_format(data)
    return data


def _parse(text: str) -> object:
    _check_nesting(text)
    try:
        # Not strict, since mail breaks long lines even in the middle of a text.
        return json.loads(text, parse_float=_number, strict=False)
    except json.JSONDecodeError as error:
        cause = msg("the file is cut short or is not JSON, at line {n}", n=error.lineno)
        raise BadData(cause, error.msg) from error
    except ValueError as error:
        raise BadData(msg("the file has a number thousands of digits long")) from error


def _number(text: str) -> int | float:
    """Some tools write 4 as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < _LARGEST_EXACT else number


def _decode(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise BadData(msg("the file is not text in UTF-8 or UTF-16")) from error


def _check_nesting(text: str) -> None:
    """Refuses, before it is parsed, what would take the parser too deep or too much memory."""
    if text.count("[") + text.count("{") > MOST_CONTAINERS:
        raise BadData(msg("the file has more than {n} lists and objects", n=MOST_CONTAINERS))
    if text.count(",") > MOST_VALUES or text.count('"') > _MOST_QUOTES:
        raise BadData(msg("the file has more than {n} values", n=MOST_VALUES))
    depth = 0
    for bracket in _BRACKET.finditer(_STRING.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST_NESTING:
            raise BadData(msg("the file is nested more than {n} deep", n=DEEPEST_NESTING))
        if depth < 0:
            return  # The parser says what is wrong.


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
            file.flush()
            os.fsync(file.fileno())
        replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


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
