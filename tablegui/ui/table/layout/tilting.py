"""Turns pieces that lie straight into a curved hand, a held fan, or cards as they were thrown."""

import math
from collections.abc import Sequence
from itertools import groupby
from random import Random

from PySide6.QtCore import QPointF

from tablegui.core.pieces import Card, Tile
from tablegui.core.table import Style, Zone
from tablegui.ui.table.layout.places import Berth, Slot
from tablegui.ui.table.layout.sizes import CARD_HEIGHT, sample_piece

# A hand lies on a circle of this many card widths, or a larger one if its ends would tilt more.
_HAND_RADIUS = 24
_STEEPEST_IN_HAND = 5
# How far a hand's ends hang at most, in card widths. The room above it is for selected cards.
_HAND_DROOP = 0.07
# Degrees between the cards of a held fan, and across it. They turn about a point below them.
_HELD_STEP, _HELD_SPREAD = 13, 72
_HELD_RADIUS = 1.05
_MOST_HELD = 10
# The most that a thrown piece turns, in degrees, and strays, in card widths.
_TURN = {Style.PILE: 10, Style.TRICK: 8}
_USUAL_TURN = 4
_STRAY = 0.045
_JOSTLE = 1.5


def curved(berths: Sequence[Berth]) -> list[Berth]:
    across = [berth.centre.x() for berth in berths]
    middle, half, unit = (
        (min(across) + max(across)) / 2,
        (max(across) - min(across)) / 2,
        berths[0].unit,
    )
    radius = max(
        _HAND_RADIUS * unit,
        half / math.radians(_STEEPEST_IN_HAND),
        half**2 / (2 * _HAND_DROOP * unit),
    )

    def bent(berth: Berth) -> Berth:
        along = berth.centre.x() - middle
        droop = along**2 / (2 * radius)
        angle = round(math.degrees(along / radius))
        return berth._replace(centre=berth.centre + QPointF(0, droop), angle=angle)

    return list(map(bent, berths))


def grip_of(slot: Slot) -> QPointF:
    """The point about which a held fan turns."""
    top_card = slot.rect.top() + slot.unit * CARD_HEIGHT / 2
    return QPointF(slot.rect.center().x(), top_card + slot.unit * _HELD_RADIUS)


def held(berths: Sequence[Berth], slot: Slot) -> list[Berth]:
    """Backs too close together blur into stripes, so only the last few are spread and drawn."""
    drawn = min(len(berths), _MOST_HELD)
    step = min(_HELD_STEP, _HELD_SPREAD / max(1, drawn - 1))
    fan = []
    for depth in range(len(berths)):
        place = depth - (len(berths) - drawn)
        angle = (max(0, place) - (drawn - 1) / 2) * step
        way = QPointF(math.sin(math.radians(angle)), -math.cos(math.radians(angle)))
        centre = grip_of(slot) + way * slot.unit * _HELD_RADIUS
        fan.append(Berth(centre, slot.unit, depth, buried=place < 0, angle=round(angle)))
    return fan


def askew(zone: Zone, berths: Sequence[Berth]) -> list[Berth]:
    """Seeded by what lies there, so that a play lands the same way after a resume."""
    if not isinstance(sample_piece(zone), Card | Tile):
        return list(berths)
    turned = list(berths)
    most = _TURN.get(zone.style, _USUAL_TURN)
    for throw in _throws(zone):
        if berths[throw[-1]].buried:
            continue
        pieces = [zone.spots[position].piece for position in throw]
        depth = throw[0] if zone.style is Style.PILE else ""
        rng = Random(f"{pieces}{depth}")
        turn = rng.uniform(most / 4, most) * rng.choice((-1, 1)) / math.sqrt(len(throw))
        stray = QPointF(rng.uniform(-1, 1), rng.uniform(-1, 1)) * _STRAY * berths[0].unit
        middle = (berths[throw[0]].centre.x() + berths[throw[-1]].centre.x()) / 2
        for position in throw:
            berth = berths[position]
            slope = QPointF(0, (berth.centre.x() - middle) * math.radians(turn))
            angle = round(turn + rng.uniform(-_JOSTLE, _JOSTLE))
            turned[position] = berth._replace(centre=berth.centre + stray + slope, angle=angle)
    return turned


def _throws(zone: Zone) -> list[list[int]]:
    """The positions of the pieces that landed together: a seat's play, a stack, or one alone."""
    positions = range(len(zone.spots))
    if zone.style is Style.TRICK:
        return [list(run) for _, run in groupby(positions, lambda at: zone.spots[at].seat)]
    throws: list[list[int]] = []
    for position in positions:
        if throws and zone.spots[position].tucked:
            throws[-1].append(position)
        else:
            throws.append([position])
    return throws
