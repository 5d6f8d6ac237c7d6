"""Seeded ways to spoil JSON data, bytes and move notation."""

import json
from copy import deepcopy
from random import Random
from typing import Any

JUNK = [
    *(None, True, False, -1, 0, 1, 2, 7, 99, 10**30, 1.5, float("nan"), float("inf")),
    *("", " ", "0", "0 pass", "hearts", "hard", "../x", "{x}", "\0", "\ud800", "x" * 2000),
    *([], [[]], [0], [""], [None], {}, {"a": 1}, {"rules": {}, "levels": []}),
]
WORDS = [
    *("0", "1", "-1", "7", "999999999", "10" * 20, "1e3", "²", "٣", "as", "2c", "10h", "1-1"),
    *("6-6", "7-7", "??", "/", "|", "{x}", "\0", "\ud800", "pass", "play", "throw", "nt", "x"),
]
# Names that the settings may be given in place of their own.
KEYS = [
    *("", "\ud800", "<b>x", "../x", "x" * 2000, "met/nothing", "skipped/", "sevens", "lately"),
    *("0001-01-01", "9999-12-31", "2027-02-30", "20270101", "2027-W01-1", "2026-12-29"),
]


def mangle_data(data: Any, rng: Random) -> Any:
    """A copy with one change. A walk from the top reaches the rare keys as often as the moves."""
    data = parent = deepcopy(data)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        value = parent[key]
        if not (isinstance(value, dict | list) and value and rng.random() < 0.85):
            break
        parent = value
    way = rng.randrange(5)
    if way == 0:
        del parent[key]
    elif way == 4 and isinstance(parent, dict):
        parent[rng.choice(KEYS)] = parent.pop(key)
    elif way == 1 and isinstance(parent, list):
        parent.insert(rng.randrange(len(parent)), value)
    elif way < 3 and isinstance(value, str):
        parent[key] = mangle_words(value, rng)
    elif way < 3 and isinstance(value, int):
        parent[key] = value + rng.choice((-1, 1))
    else:
        parent[key] = deepcopy(rng.choice(JUNK))
    return data


def mangle_sections(data: dict[str, Any], rng: Random, share: float) -> dict[str, Any]:
    """A copy with one change in each of about that share of its objects."""
    spoilt = dict(data)
    for name, section in data.items():
        if isinstance(section, dict) and rng.random() < share:
            del spoilt[name]
            spoilt |= mangle_data({name: section}, rng)
    return spoilt


def mangle_words(text: str, rng: Random, others: list[str] = WORDS) -> str:
    words = text.split() or [""]
    place = rng.randrange(len(words))
    new = rng.choice(rng.choice((WORDS, others, words)))
    words[place : place + 1] = rng.choice(([], [new], [words[place], new]))
    if rng.random() < 0.1:
        rng.shuffle(words)
    return " ".join(words)


def mangle_bytes(raw: bytes, rng: Random) -> bytes:
    start = rng.randrange(len(raw))
    end = rng.choice((start, start + 1, start + rng.randrange(40), len(raw)))
    return raw[:start] + rng.randbytes(rng.randrange(3)) + raw[end:]


def mangle_file(raw: bytes, rng: Random) -> bytes:
    if rng.random() < 0.2:
        return mangle_bytes(raw, rng)
    return json.dumps(mangle_data(json.loads(raw), rng)).encode()
