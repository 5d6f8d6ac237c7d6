"""Where each piece lies within its zone."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.core.pieces import Card, Die, Piece
from tablegui.core.table import Place, Spot, Style, Zone
from tablegui.ui.table.layout import sizes
from tablegui.ui.table.layout.places import Berth, Slot
from tablegui.ui.table.layout.tilting import askew, curved, held

# Shares of a piece's width.
_INDEX_STEP = 0.27
_ROOMY_STEP = 0.5
_TUCKED_STEP = 0.3
_BACK_STEP = 0.2
_GROUP_GAP = 0.32
_STACK_STEP = 1.12
_PILE_STEP = 0.012
# A line that is squeezed in covers the lower part of the one behind it.
_SQUEEZED_LINE_STEP = 0.48
# Stacks in lines that overlap run together, so they would rather be smaller by this share.
_OVERLAPPING_STACKS = 0.75
# A pile looks no thicker than this, and what lies deeper isn't drawn.
_PILE_DEPTH = 5


def arrange(zone: Zone, slot: Slot, order: Sequence[int], seats: Sequence[int]) -> list[Berth]:
    """A berth for each spot. `order` lists the spots' positions from left to right.

    `seats` go clockwise from the viewer's own.
    """
    if not zone.spots:
        return []
    berths = _square(zone, slot, order, seats)
    if is_held(zone, seats[0]):
        return held(berths, slot)
    if zone.place is Place.HAND and zone.style is Style.FAN and _are_cards(zone):
        return curved(berths)
    return askew(zone, berths) if _is_thrown(zone) else berths


def is_held(zone: Zone, viewer: int) -> bool:
    """Whether it is an opponent's fan of cards, with its back to the table."""
    in_hand = zone.place is Place.HAND and zone.style is Style.FAN and zone.seat != viewer
    return in_hand and bool(zone.spots) and _are_cards(zone) and _are_backs(zone.spots)


def _are_cards(zone: Zone) -> bool:
    return isinstance(sizes.sample_piece(zone), Card)


def _is_thrown(zone: Zone) -> bool:
    if zone.thrown is not None:
        return zone.thrown
    return zone.style is Style.TRICK or (
        zone.style is Style.PILE and not _are_backs(zone.spots[-1:])
    )


def _square(zone: Zone, slot: Slot, order: Sequence[int], seats: Sequence[int]) -> list[Berth]:
    """As if every piece lay straight."""
    size = sizes.piece_size(sizes.sample_piece(zone), slot.unit)
    match zone.style:
        case Style.PILE:
            return _pile(len(zone.spots), slot, size)
        case Style.GRID:
            return _grid(zone, slot, size)
        case Style.TRICK:
            return _trick(zone, slot, size, seats)
        case Style.BOWL | Style.PROP:
            return [Berth(slot.rect.center(), slot.unit, depth) for depth in range(len(zone.spots))]
        case Style.CUP:
            margin = size.width() * sizes.MAT_MARGIN
            slot = slot._replace(
                rect=mat_rect(zone, slot).adjusted(margin, margin, -margin, -margin)
            )
    spots = [zone.spots[position] for position in order]
    if list(order) != sorted(order):
        spots = [replace(spot, gap=False, tucked=False) for spot in spots]
    by_position = dict(zip(order, _fan(zone, spots, slot, size), strict=True))
    return [by_position[position] for position in range(len(spots))]


def mat_rect(zone: Zone, slot: Slot) -> QRectF:
    edge = sizes.piece_size(Die(1), slot.unit).width()
    return slot.rect.adjusted(
        edge * sizes.PEEK_ROOM * sizes.has_peek_room(zone), edge * sizes.headroom(zone), 0, 0
    )


def _pile(count: int, slot: Slot, size: QSizeF) -> list[Berth]:
    buried = max(0, count - _PILE_DEPTH)
    rise = QPointF(1, 1) * size.width() * _PILE_STEP
    return [
        Berth(slot.rect.center() - rise * max(0, depth - buried), slot.unit, depth, depth < buried)
        for depth in range(count)
    ]


def _grid(zone: Zone, slot: Slot, size: QSizeF) -> list[Berth]:
    first = slot.rect.topLeft() + QPointF(size.width(), size.height()) * 0.5
    across = size.width() * sizes.widest_step(zone)
    down = (slot.rect.height() - size.height()) / max(1, round(zone.lines) - 1)
    cells = sum(not spot.tucked for spot in zone.spots)
    if zone.thrown and cells <= zone.span:
        # A lone line of loose pieces lies in the middle of the room that is kept for more.
        first = QPointF(first.x() + across * (round(zone.span) - cells) / 2, slot.rect.center().y())
    berths: list[Berth] = []
    cell = -1
    for depth, spot in enumerate(zone.spots):
        if spot.tucked and berths:
            centre = berths[-1].centre + QPointF(_TUCKED_STEP, _TUCKED_STEP / 2) * size.width()
            depth += len(zone.spots)
        else:
            cell += 1
            line, column = divmod(cell, round(zone.span))
            centre = first + QPointF(column * across, line * down)
        berths.append(Berth(centre, slot.unit, depth))
    return berths


def _trick(zone: Zone, slot: Slot, size: QSizeF, seats: Sequence[int]) -> list[Berth]:
    places = sizes.trick_places(zone, len(seats))
    owners = [spot.seat for spot in zone.spots]
    berths = []
    for depth, owner in enumerate(owners):
        place = QPointF() if owner is None else places[seats.index(owner)]
        count = owners.count(owner)
        step = (sizes.trick_spread(zone) - 1) / (max(zone.span, count) - 1 or 1) or sizes.TRICK_STEP
        if _are_cards(zone):
            # A long play spills over its neighbours' places rather than be unreadable.
            step = max(step, _INDEX_STEP)
        spare = max(0.0, (slot.rect.width() / size.width() - 1 - (count - 1) * step) / 2)
        middle = max(-spare, min(spare, place.x()))
        x = middle + (owners[:depth].count(owner) - (count - 1) / 2) * step
        offset = QPointF(x * size.width(), place.y() * size.height())
        berths.append(Berth(slot.rect.center() + offset, slot.unit, depth))
    return berths


def _fan(zone: Zone, spots: list[Spot], slot: Slot, size: QSizeF) -> list[Berth]:
    widest = sizes.widest_step(zone)
    lines, shrink = _fan_shape(zone, spots, slot.rect, size)
    size = size * shrink
    spare = slot.rect.height() - size.height()
    line_step = min(size.height() * max(sizes.LINE_STEP, widest), spare / max(1, len(lines) - 1))
    y = slot.rect.center().y() - line_step * (len(lines) - 1) / 2
    berths: list[Berth] = []
    for line in lines:
        step = _step_that_fits(line, slot.rect.width() / size.width(), widest)
        offsets = _offsets(line, step)
        drawn = len(line)
        if zone.place is Place.HAND and step < _BACK_STEP and _are_backs(line):
            offsets, drawn = _thinned(offsets)
        unfilled = max(0.0, slot.rect.width() - (1 + offsets[-1]) * size.width())
        middle = slot.rect.center().x() + slot.lean * unfilled / 2
        # The holes after a cup's last dice only keep them to their size.
        holes = sum(spot.piece is None for spot in line[1:]) if zone.style is Style.CUP else 0
        for index, offset in enumerate(offsets):
            x = middle + (offset - offsets[-1 - holes] / 2) * size.width()
            buried = index < len(line) - drawn
            berths.append(Berth(QPointF(x, y), slot.unit * shrink, len(berths), buried))
        y += line_step
    return berths


def _thinned(offsets: list[float]) -> tuple[list[float], int]:
    """Backs too close together blur into stripes, so only the last so many are spread and drawn."""
    drawn = min(len(offsets), int(offsets[-1] / _BACK_STEP) + 1)
    spread = [offsets[-1] * index / max(1, drawn - 1) for index in range(drawn)]
    return [0.0] * (len(offsets) - drawn) + spread, drawn


def _are_backs(spots: Sequence[Spot]) -> bool:
    """Whether these may overlap as far as they must, having nothing to be read."""
    return all(spot.piece is None or _is_back(spot.piece) for spot in spots)


def _is_back(piece: Piece) -> bool:
    return piece.hidden and not isinstance(piece, Die)


def _fan_shape(
    zone: Zone, spots: list[Spot], rect: QRectF, size: QSizeF
) -> tuple[list[list[Spot]], float]:
    """The lines of a fan, and how far its pieces must shrink for every face to be read."""
    cards = isinstance(sizes.sample_piece(zone), Card)
    if _are_backs(spots):
        least = 0.0
    else:
        least = min(_INDEX_STEP, zone.step) if cards else sizes.widest_step(zone)
    kept = max(1, int(zone.lines))
    for count in range(1, kept + 1):
        lines = _wrap(spots, count)
        roomy = max(least, min(_ROOMY_STEP, zone.step))
        if _widest_line(lines, roomy) * size.width() <= rect.width() + 1:
            return lines, 1.0
    shapes = []
    for count in range(kept, kept + 3):
        lines = _wrap(spots, count)
        height = size.height() * (1 + (len(lines) - 1) * (_SQUEEZED_LINE_STEP if cards else 1.1))
        width = size.width() * _widest_line(lines, least)
        shrink = min(1.0, (rect.width() + 1) / width, (rect.height() + 1) / height)
        # In steps, so that a changing hand doesn't need its faces painted anew at every move.
        shapes.append((lines, math.floor(shrink * 20) / 20))
    stacks = any(spot.tucked for spot in spots)

    def merit(shape: tuple[list[list[Spot]], float]) -> float:
        lines, shrink = shape
        overlapping = len(lines) * size.height() * shrink > rect.height() + 1
        return shrink * _OVERLAPPING_STACKS if stacks and overlapping else shrink

    return max(shapes, key=merit)


def _wrap(spots: list[Spot], count: int) -> list[list[Spot]]:
    """Lines of about equal length, broken between groups if there are any."""
    breaks = [i for i, spot in enumerate(spots) if i and spot.gap]
    if len(breaks) < count - 1:
        breaks = [i for i, spot in enumerate(spots) if i and not spot.tucked]
    ideal = (len(spots) * line / count for line in range(1, count) if breaks)
    cuts = sorted({min(breaks, key=lambda i: abs(i - at)) for at in ideal})
    return [spots[a:b] for a, b in zip([0, *cuts], [*cuts, len(spots)], strict=True)]


def _offsets(line: list[Spot], step: float) -> list[float]:
    # Stacks never touch, or two melds would read as one.
    least_gap = _STACK_STEP if any(spot.tucked for spot in line) else 0

    def advance(spot: Spot) -> float:
        if spot.gap:
            return max(step + _GROUP_GAP, least_gap)
        return min(step, _TUCKED_STEP) if spot.tucked and isinstance(spot.piece, Card) else step

    return list(accumulate(map(advance, line[1:]), initial=0.0))


def _widest_line(lines: list[list[Spot]], step: float) -> float:
    return 1 + max(_offsets(line, step)[-1] for line in lines)


def _step_that_fits(line: list[Spot], room: float, widest: float) -> float:
    if _widest_line([line], widest) <= room:
        return widest
    low, high = 0.0, widest
    for _ in range(10):
        middle = (low + high) / 2
        low, high = (middle, high) if _widest_line([line], middle) <= room else (low, middle)
    return low
