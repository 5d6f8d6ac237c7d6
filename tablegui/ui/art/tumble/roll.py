"""How one die turns and hops along its path.

A die drops, bounces, tips over one last edge, falls flat and rocks. The turning is worked out
from the end to the start, so the die stops on its face with no correction that could be seen.
"""

import cmath
import math
import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tablegui.ui.art.tumble.orientation import Orientation, resting
from tablegui.ui.art.tumble.slide import RATE, STEP, Knock

QUARTER = math.pi / 2
ROCK_STEPS = 14
BOUNCES = 3
# Radians a second. Any faster and the pips would strobe.
FASTEST_TURN = 21.0
SLOWEST_TURN = 9.0
PIROUETTE_CHANCE = 0.14
# The step at which a stock roll lands, and how many edges it has come by then.
STOCK_LANDING = 64
STOCK_DISTANCE = 4


class Roll(NamedTuple):
    """One die's height and orientation at every step, and its knocks on the floor."""

    heights: list[float]
    orientations: list[Orientation]
    knocks: list[Knock]


def roll(
    face: int, path: Sequence[complex], landing: int, square: bool, rng: random.Random
) -> Roll:
    """Fall flat on `face` at the step `landing`; if `square`, in line with the screen."""
    tipping = landing - rng.randint(11, 17)
    hops, bounces = _hops(tipping, rng)
    ending = _settle(face, path, tipping, landing, square, rng)
    orientations = _spin(ending[0], path, bounces, rng) + ending
    hops += [0.0] * len(ending)
    heights = [hop + _rise(turn) for hop, turn in zip(hops, orientations, strict=True)]
    knocks = [Knock(step * STEP, 0.9 * 0.65**count) for count, step in enumerate(bounces)]
    return Roll(heights, orientations, [*knocks, Knock(landing * STEP, 0.3)])


def stock_roll(face: int, path: Sequence[complex], landing: int) -> Roll:
    """A roll that ends square, cut from one of twelve, whose pictures can be painted just once."""
    whole = _stock(face, leftwards=path[-1].real < path[0].real)
    cut = STOCK_LANDING - landing
    steps = [min(max(0, cut + step), len(whole.heights) - 1) for step in range(len(path))]
    knocks = [Knock(knock.time - cut * STEP, knock.strength) for knock in whole.knocks]
    return Roll(
        [whole.heights[step] for step in steps],
        [whole.orientations[step] for step in steps],
        [knock for knock in knocks if knock.time >= 0],
    )


@cache
def _stock(face: int, leftwards: bool) -> Roll:
    way = -STOCK_DISTANCE if leftwards else STOCK_DISTANCE
    shares = (min(1.0, step / STOCK_LANDING) for step in range(STOCK_LANDING + ROCK_STEPS + 1))
    path = [complex(way * (1 - (1 - share) ** 2)) for share in shares]
    return roll(face, path, STOCK_LANDING, square=True, rng=random.Random(f"{face}{leftwards}"))


def _rise(orientation: Orientation) -> float:
    """How far standing on an edge or a corner lifts the centre."""
    first, second, third = orientation.axes()
    return max(0.0, (abs(first[2]) + abs(second[2]) + abs(third[2]) - 1) / 2)


def _hops(steps: int, rng: random.Random) -> tuple[list[float], list[int]]:
    """The clearance under a die that drops and bounces for `steps`, and the steps of impact."""
    drop = rng.uniform(1.2, 1.9)
    bounce = rng.uniform(0.52, 0.68)
    flights = [2 * bounce**count for count in range(1, BOUNCES + 1)]
    fall = round(steps / (1 + sum(flights)))
    heights = [drop * (1 - (step / fall) ** 2) for step in range(fall)]
    impacts = [fall]
    for count, flight in enumerate(flights, start=1):
        length = round(fall * flight) if count < BOUNCES else steps - len(heights)
        peak = drop * (length / fall / 2) ** 2
        heights += [4 * peak * step / length * (1 - step / length) for step in range(length)]
        impacts.append(len(heights))
    return heights, impacts


def _settle(
    face: int, path: Sequence[complex], tipping: int, landing: int, square: bool, rng: random.Random
) -> list[Orientation]:
    """From `tipping` to the end: over the last edge, a rock or two, and a dying twist."""
    twist = rng.uniform(-0.7, 0.7)
    if not square and rng.random() < PIROUETTE_CHANCE:
        twist = math.copysign(rng.uniform(2.2, 3.6), twist)
    travel = path[landing] - path[tipping]
    heading = twist + (cmath.phase(travel) if travel else rng.uniform(0, math.tau))
    if square:
        heading = round(heading / QUARTER) * QUARTER
    final = resting(face, 0.0 if square else math.degrees(heading) + 90 * rng.randrange(4))
    edge = cmath.rect(1, heading + QUARTER)

    # The die slows as it balances on the edge, sometimes nearly to a stop.
    hesitation = rng.uniform(0.25, 0.85)
    tilts = []
    for step in range(landing - tipping):
        share = step / (landing - tipping)
        tilts.append(QUARTER * (share + hesitation * math.sin(math.tau * share) / math.tau - 1))
    rock = rng.uniform(0.22, 0.42)
    for step in range(ROCK_STEPS):
        share = step / ROCK_STEPS
        tilts.append(rock * (1 - share) ** 2 * math.sin(3 * math.pi * share**1.15))

    orientations = []
    for step, tilt in enumerate(tilts):
        tilted = final.turned(edge.real * tilt, edge.imag * tilt, 0)
        orientations.append(tilted.turned(0, 0, -twist * (1 - step / len(tilts)) ** 2))
    return orientations + [final] * (len(path) - tipping - len(tilts))


def _spin(
    last: Orientation, path: Sequence[complex], bounces: Sequence[int], rng: random.Random
) -> list[Orientation]:
    """The steps before `last`: rolling the way the die travels, knocked askew at each bounce."""
    steps = bounces[-1]
    orientations = []
    skew, twist, heading = 1 + 0j, 0.0, 1 + 0j
    for step in reversed(range(steps)):
        if step + 1 in bounces:
            skew = cmath.rect(1, rng.uniform(-0.6, 0.6))
            twist = rng.uniform(-8, 8) * STEP
        velocity = (path[step + 1] - path[step]) * RATE
        speed = abs(velocity)
        if speed:
            heading = velocity / speed
        liveliness = SLOWEST_TURN * (2 - step / steps)
        rate = min(FASTEST_TURN, max(liveliness, 2 * speed))
        turn = heading * 1j * skew * rate * STEP
        last = last.turned(-turn.real, -turn.imag, twist)
        orientations.append(last)
    return orientations[::-1]
