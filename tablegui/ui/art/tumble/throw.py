"""A throw of dice whose faces are already decided.

Lengths are in die edges, from the centre of the bowl or the cup, with y down the screen. A bowl's
`floor` is its width inside.
"""

import cmath
import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablegui.ui.art.tumble.orientation import Orientation, resting
from tablegui.ui.art.tumble.roll import ROCK_STEPS, Roll, roll, stock_roll
from tablegui.ui.art.tumble.slide import (
    RATE,
    SPACING,
    Knock,
    Pen,
    Slide,
    are_apart,
    slide_freely,
    slide_to,
)

__all__ = ["Knock", "Pose", "Throw", "scatter", "spill", "throw"]

GENTLEST_LAUNCH = 7.0
HARDEST_LAUNCH = 17.0
ATTEMPTS = 3
# The steps at which dice out of a cup fall flat: after a last low bounce, and one after another.
SPILL_LANDINGS = range(20, 29)
# Seconds. The ear takes knocks that are closer than this for one.
KNOCK_GAP = 0.03


class Pose(NamedTuple):
    """`height` is how far the die's centre is above where it would be lying flat."""

    x: float
    y: float
    height: float
    orientation: Orientation


@dataclass(frozen=True)
class Throw:
    """Each die's poses at equal steps over `duration` seconds, and the knocks in time order."""

    duration: float
    tracks: list[list[Pose]]
    knocks: list[Knock]
    # Whether the dice turn by stock rolls, whose orientations come up again and again.
    stock: bool = False

    @property
    def final(self) -> list[Pose]:
        return [track[-1] for track in self.tracks]


def throw(faces: Sequence[int], floor: float, rng: random.Random, fling: complex = 0j) -> Throw:
    """Throw dice into a bowl, to stop on `faces`. With no room to scatter, they stop in rows.

    `fling` is the pointer's velocity in edges a second.
    """
    if not faces:
        return Throw(0.0, [], [])
    launch = _launch(fling, rng)
    landings = _landings(len(faces), abs(launch), rng)
    steps = max(landings) + ROCK_STEPS

    slide = _free_slide(floor, launch, landings, steps, rng)
    square = slide is None
    if slide is None:
        places = _rows(len(faces), floor)
        slide = slide_to(Pen(floor, places), launch, landings, steps, places, rng)
    dice = zip(faces, slide.paths, landings, strict=True)
    return _joined(slide, [roll(*die, square, rng) for die in dice], stock=False)


def spill(faces: Sequence[int], places: Sequence[complex], rng: random.Random) -> Throw:
    """Dice roll out from under a cup, each to its place, and stop square on `faces`."""
    landings = [rng.choice(SPILL_LANDINGS) for _ in faces]
    steps = range(max(landings) + ROCK_STEPS + 1)
    paths = [
        [place * (1 - max(0.0, 1 - step / landing) ** 2) for step in steps]
        for place, landing in zip(places, landings, strict=True)
    ]
    dice = zip(faces, paths, landings, strict=True)
    return _joined(Slide(paths, []), [stock_roll(*die) for die in dice], stock=True)


def _joined(slide: Slide, rolls: Sequence[Roll], stock: bool) -> Throw:
    tracks, knocks = [], list(slide.knocks)
    for path, rolled in zip(slide.paths, rolls, strict=True):
        moments = zip(path, rolled.heights, rolled.orientations, strict=True)
        tracks.append([Pose(at.real, at.imag, height, turn) for at, height, turn in moments])
        tracks[-1][-1] = tracks[-1][-1]._replace(height=0.0)
        knocks += rolled.knocks
    return Throw((len(tracks[0]) - 1) / RATE, tracks, _audible(knocks), stock)


def scatter(faces: Sequence[int], floor: float, seed: int) -> list[Pose]:
    """Dice lying as if they had been thrown. The same seed gives the same spread."""
    rng = random.Random(seed)
    pen = Pen(floor)
    for _ in range(ATTEMPTS):
        places = [disc.place for disc in pen.handful(len(faces), 0j, rng)]
        if are_apart(places):
            yaws = [rng.uniform(0, 360) for _ in faces]
            break
    else:
        places, yaws = _rows(len(faces), floor), [0.0] * len(faces)
    return [
        Pose(place.real, place.imag, 0.0, resting(face, yaw))
        for face, place, yaw in zip(faces, places, yaws, strict=True)
    ]


def _launch(fling: complex, rng: random.Random) -> complex:
    if fling:
        speed, heading = cmath.polar(fling)
        return cmath.rect(min(HARDEST_LAUNCH, GENTLEST_LAUNCH + speed / 4), heading)
    return cmath.rect(rng.uniform(9, 13), rng.uniform(0, math.tau))


def _landings(count: int, speed: float, rng: random.Random) -> list[int]:
    """The step at which each die falls flat: one after another, later for a harder throw."""
    last = 0.64 + 0.02 * speed + rng.uniform(0, 0.08)
    leads = [0.0, *(rng.uniform(0.03, 0.22) for _ in range(count - 1))]
    rng.shuffle(leads)
    return [round((last - lead) * RATE) for lead in leads]


def _free_slide(
    floor: float, launch: complex, landings: Sequence[int], steps: int, rng: random.Random
) -> Slide | None:
    for _ in range(ATTEMPTS):
        slide = slide_freely(Pen(floor), launch, landings, steps, rng)
        if are_apart([path[-1] for path in slide.paths]):
            return slide
    return None


def _rows(count: int, floor: float) -> list[complex]:
    """Centred rows, as loose as the bowl allows."""
    side = floor / math.sqrt(2)

    def pitch(columns: int) -> float:
        return min(SPACING, side / columns, side / math.ceil(count / columns))

    columns = max(range(count, 0, -1), key=pitch)
    rows = math.ceil(count / columns)
    middle = complex(columns - 1, rows - 1) / 2
    cells = [complex(index % columns, index // columns) for index in range(count)]
    return [(cell - middle) * max(1.0, pitch(columns)) for cell in cells]


def _audible(knocks: Iterable[Knock]) -> list[Knock]:
    heard: list[Knock] = []
    for knock in sorted(knocks):
        if heard and knock.time - heard[-1].time < KNOCK_GAP:
            heard[-1] = Knock(heard[-1].time, max(heard[-1].strength, knock.strength))
        else:
            heard.append(knock)
    return heard
