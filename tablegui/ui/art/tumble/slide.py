"""Where dice travel, seen from above: discs that slow down and rebound.

Places and velocities are complex numbers, x + yj, in die edges and edges a second.
"""

import cmath
import itertools
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

RATE = 60
STEP = 1 / RATE
# Dice whose centres are a face's diagonal apart cannot overlap, however they are yawed.
DIAGONAL = math.sqrt(2)
SPACING = DIAGONAL + 0.04

WALL_BOUNCE = 0.72
DIE_BOUNCE = 0.7
BOWL_SLOPE = 13.0
BOWL_DRAG = 1.5
FLAT_DRAG = 20.0
SLIP = 2.0
LAST_ROLL_SPEED = 2.4
LOUDEST_SPEED = 12.0
QUIETEST_SPEED = 1.0


class Knock(NamedTuple):
    """A die strikes something, `time` seconds into the throw, with a strength up to 1."""

    time: float
    strength: float


@dataclass(slots=True)
class Disc:
    place: complex
    velocity: complex = 0j
    path: list[complex] = field(default_factory=list)


class Pen:
    """Keeps discs inside a bowl and out of each other."""

    def __init__(self, floor: float, rest: Sequence[complex] = ()) -> None:
        """The limits are eased as far as it takes to allow the places in `rest`."""
        self.radius = max([0.0, (floor - SPACING) / 2, *(abs(place) for place in rest)])
        self.spacing = min([SPACING, *(0.97 * gap for gap in _gaps(rest))])

    def nearest_inside(self, place: complex) -> complex:
        distance = abs(place)
        return place if distance <= self.radius else place * (self.radius / distance)

    def collide(self, discs: Sequence[Disc]) -> float:
        """Part what touches, and return the speed of the hardest impact."""
        hardest = 0.0
        for first, second in itertools.combinations(discs, 2):
            between = second.place - first.place
            distance = abs(between)
            if distance < self.spacing:
                normal = between / distance if distance else 1
                push = normal * (self.spacing - distance) / 2
                first.place -= push
                second.place += push
                closing = ((first.velocity - second.velocity) / normal).real
                if closing > 0:
                    kick = normal * closing * (1 + DIE_BOUNCE) / 2
                    first.velocity -= kick
                    second.velocity += kick
                    hardest = max(hardest, closing)
        for disc in discs:
            inside = self.nearest_inside(disc.place)
            if beyond := disc.place - inside:
                normal = beyond / abs(beyond)
                disc.place = inside
                closing = (disc.velocity / normal).real
                if closing > 0:
                    disc.velocity -= normal * closing * (1 + WALL_BOUNCE)
                    hardest = max(hardest, closing)
        return hardest

    def spread(self, discs: Sequence[Disc]) -> bool:
        """Nudge still discs apart. False if there is no room for them."""
        for _ in range(40):
            self.collide(discs)
            if are_apart([disc.place for disc in discs]):
                return True
        return False

    def handful(self, count: int, around: complex, rng: random.Random) -> list[Disc]:
        """A loose cluster of discs, as near to `around` as the walls allow."""
        size = 0.62 * math.sqrt(count)
        discs = []
        for _ in range(count):
            offset = cmath.rect(size * math.sqrt(rng.random()), rng.uniform(0, math.tau))
            discs.append(Disc(around + offset))
        self.spread(discs)
        return discs


def _gaps(places: Sequence[complex]) -> list[float]:
    return [abs(first - second) for first, second in itertools.combinations(places, 2)]


def are_apart(places: Sequence[complex]) -> bool:
    return all(gap >= DIAGONAL for gap in _gaps(places))


class Slide(NamedTuple):
    """Each die's place at every step, and the knocks on the way."""

    paths: list[list[complex]]
    knocks: list[Knock]


def _knock(step: int, speed: float) -> list[Knock]:
    return [Knock(step * STEP, min(1.0, speed / LOUDEST_SPEED))] if speed > QUIETEST_SPEED else []


def slide_freely(
    pen: Pen, launch: complex, landings: Sequence[int], steps: int, rng: random.Random
) -> Slide:
    """Let go of a handful at the velocity `launch`. Each die falls flat at its landing step."""
    heading = launch / abs(launch)
    # Entering off centre sends the dice round the wall.
    hand = -heading * cmath.rect(pen.radius * 0.8, rng.choice((-1, 1)) * rng.uniform(0.4, 1.1))
    discs = pen.handful(len(landings), hand, rng)
    for disc in discs:
        disc.velocity = launch * cmath.rect(rng.uniform(0.75, 1.15), rng.uniform(-0.4, 0.4))
        disc.path.append(disc.place)
    slope = BOWL_SLOPE * STEP
    rolling = math.exp(-STEP * BOWL_DRAG)
    skidding = math.exp(-STEP * FLAT_DRAG)
    knocks = []
    for step in range(1, steps + 1):
        for disc, landing in zip(discs, landings, strict=True):
            if step < landing:
                disc.velocity = disc.velocity * rolling - disc.place * slope
            else:
                # Even a die that lies flat skids a little way down the glaze.
                slip = SLIP * (steps - step) / (steps - landing)
                disc.velocity = disc.velocity * skidding - disc.place * slope * slip
            disc.place += disc.velocity * STEP
        knocks += _knock(step, pen.collide(discs))
        for disc in discs:
            disc.path.append(disc.place)
    return Slide([disc.path for disc in discs], knocks)


def slide_to(
    pen: Pen,
    launch: complex,
    landings: Sequence[int],
    steps: int,
    rest: Sequence[complex],
    rng: random.Random,
) -> Slide:
    """End exactly at `rest`, by starting there and running time backwards."""
    discs = [Disc(place, path=[place]) for place in rest]
    top_speed = min(abs(launch), 3 + 2 * pen.radius)
    gain = (top_speed / LAST_ROLL_SPEED) ** (1 / max(landings))
    knocks = []
    for step in reversed(range(steps)):
        for disc, landing in zip(discs, landings, strict=True):
            if step > landing:
                disc.velocity = 0j
            elif step == landing:
                back = cmath.phase(-launch) + rng.uniform(-0.6, 0.6)
                disc.velocity = cmath.rect(LAST_ROLL_SPEED, back)
            else:
                disc.velocity *= gain
            disc.place += disc.velocity * STEP
        knocks += _knock(step, pen.collide(discs))
        for disc in discs:
            disc.path.append(disc.place)
    return Slide([disc.path[::-1] for disc in discs], knocks)
