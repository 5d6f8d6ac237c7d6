"""Reads a scene, such as `grass; QS at 0 -8 size 56 turn 4; pig at -46 12 size 80 mirrored`.

The backdrop comes first, then each thing from the back to the front. Places and sizes are on a grid
200 wide and 88 high, about its centre, and a turn is in degrees clockwise.
"""

import re
from dataclasses import dataclass

WIDTH, HEIGHT = 200, 88

_THING = re.compile(
    r"(?P<what>.+) at (?P<x>-?\d+) (?P<y>-?\d+) size (?P<size>\d+)"
    r"(?: turn (?P<turn>-?\d+))?(?P<mirrored> mirrored)?"
)


@dataclass(frozen=True)
class Thing:
    # Pieces in notation, or a prop's name and any words that it takes.
    what: str
    x: int
    y: int
    size: int
    turn: int
    mirrored: bool


@dataclass(frozen=True)
class Scene:
    backdrop: str
    things: tuple[Thing, ...]


def read_scene(notation: str) -> Scene:
    backdrop, *things = (part.strip() for part in notation.split(";"))
    return Scene(backdrop, tuple(map(_read_thing, things)))


def _read_thing(text: str) -> Thing:
    found = _THING.fullmatch(text)
    if not found:
        raise ValueError(f"{text!r} is not of the form 'pig at -46 12 size 80 turn 5 mirrored'")
    x, y, size, turn = (int(found[name] or 0) for name in ("x", "y", "size", "turn"))
    return Thing(found["what"], x, y, size, turn, bool(found["mirrored"]))
