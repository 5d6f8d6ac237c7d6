"""Lets props, and the rooms for enlarged words, spread over the felt that the pieces left free."""

from collections.abc import Iterable, Sequence
from itertools import product

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt

from tablegui.core.table import Zone
from tablegui.ui.table.layout.measures import BAR_HEIGHT, GAP, MARGIN, RAIL, modest
from tablegui.ui.table.layout.places import Layout, Slot
from tablegui.ui.table.layout.plate_shapes import parts_of, wanted_for

_LEFT, _TOP = Qt.Edge.LeftEdge, Qt.Edge.TopEdge
_RIGHT, _BOTTOM = Qt.Edge.RightEdge, Qt.Edge.BottomEdge
_OPPOSITE = {_LEFT: _RIGHT, _RIGHT: _LEFT, _TOP: _BOTTOM, _BOTTOM: _TOP}
# Plates and captions take turns to grow, so that two neighbours share the felt between them.
_TURNS = 3
_CLEARANCE, _PLATE_CLEARANCE = 2, 14
# A plate keeps further still from pieces, or it would seem to own its neighbour's.
_ALOOF = QMarginsF(10, 0, 10, 0)
# What is added to each side of a caption: in the middle, and for twice the text.
_CENTRAL_REACH, _CAPTION_REACH = 24, 45
# The sizes that are tried for a prop, and how much of its growth may go to the left or upward.
_PROP_STEPS, _PROP_SHARES = 9, (0.5, 0.75, 0.25, 1, 0)
_PROP_CLEARANCE = 7


class _Felt:
    """What lies on the table. Its rectangles are the layout's own, and grow in place."""

    def __init__(self, bounds: QRectF, taken: Iterable[QRectF]) -> None:
        self._bounds = bounds
        self._taken = [rect for rect in taken if not rect.isEmpty()]

    def keeping_off(self, pieces: Iterable[QRectF]) -> "_Felt":
        wider = (rect + _ALOOF for rect in pieces if not rect.isEmpty())
        return _Felt(self._bounds, [*self._taken, *wider])

    def spread(self, rect: QRectF, edge: Qt.Edge, most: float, clear: float = _CLEARANCE) -> None:
        """Moves an edge outward by up to `most`, stopping `clear` of whatever lies that way."""
        if most <= 0 or rect.isEmpty():
            return
        way = _pushed(rect, edge, most + clear).adjusted(0.1, 0.1, -0.1, -0.1)
        reach = min(most, _outward(self._bounds, edge) - _outward(rect, edge))
        for other in self._taken:
            if other is not rect and way.intersects(other):
                gap = -_outward(other, _OPPOSITE[edge]) - _outward(rect, edge)
                # What is level with it, as a neighbouring caption may be, is not in its way.
                if _outward(other, edge) > _outward(rect, edge):
                    reach = min(reach, gap - clear)
        if reach > 0:
            _become(rect, _pushed(rect, edge, reach))

    def swell(self, slot: Slot, growth: float, covering: bool) -> bool:
        """Enlarges a prop, as near its own middle as there is room, or says that there is none.

        In `covering`, it may lie over what is above it.
        """
        rect, more = slot.rect, slot.rect.size() * (growth - 1)
        others = [other for other in self._taken if not other.intersects(rect)]
        if covering:
            others = [other for other in others if other.bottom() > rect.top()]
        # It stays on top of its caption.
        upward = _PROP_SHARES if slot.label.isEmpty() else (1,)
        for up, left in product(upward, _PROP_SHARES):
            across, down = more.width(), more.height()
            sides = (across * left, down * up, across * (1 - left), down * (1 - up))
            grown = rect + QMarginsF(*sides)
            clear = grown + QMarginsF(*(_PROP_CLEARANCE if side else -0.1 for side in sides))
            if self._bounds.contains(grown) and not any(map(clear.intersects, others)):
                _become(rect, grown)
                return True
        return False


def _become(rect: QRectF, other: QRectF) -> None:
    rect.setRect(other.x(), other.y(), other.width(), other.height())


def _outward(rect: QRectF, edge: Qt.Edge) -> float:
    """How far out an edge lies, the way that it faces."""
    if edge in (_LEFT, _RIGHT):
        return rect.right() if edge is _RIGHT else -rect.left()
    return rect.bottom() if edge is _BOTTOM else -rect.top()


def _pushed(rect: QRectF, edge: Qt.Edge, by: float) -> QRectF:
    return rect + QMarginsF(*(by * (edge is each) for each in (_LEFT, _TOP, _RIGHT, _BOTTOM)))


def make_room_for_words(layout: Layout, zones: Sequence[Zone], table: QSizeF, text: float) -> None:
    """No piece moves, and no room for words ends smaller than it began."""
    usual = {seat: QRectF(plate) for seat, plate in layout.plates.items()}
    layout.status_parts = _status_parts(layout)
    felt = _felt_of(layout, table)
    # A caption in the middle may be a whole phrase under one card.
    central = [slot.label for slot in layout.slots.values() if layout.middle.contains(slot.rect)]
    _widen(felt, central, _CENTRAL_REACH)
    if text > 1:
        _enlarge(layout, zones, felt, text)
    for seat, plate in layout.plates.items():
        layout.plate_parts[seat] = parts_of(usual[seat], plate, text)


def _status_parts(layout: Layout) -> tuple[QRectF, ...]:
    status = layout.status
    things = [*layout.plates.values(), *(slot.rect for slot in layout.slots.values())]
    risen = [rect for rect in things if rect.intersects(status)]
    if not risen:
        return (QRectF(status),)
    left, right = QRectF(status), QRectF(status)
    left.setRight(min(rect.left() for rect in risen) - GAP)
    right.setLeft(max(rect.right() for rect in risen) + GAP)
    return left, right


def _felt_of(layout: Layout, table: QSizeF) -> _Felt:
    bounds = QRectF(QPointF(), table) - QMarginsF(MARGIN, RAIL + 1, MARGIN, RAIL + 3)
    zones = [rect for slot in layout.slots.values() for rect in (slot.rect, slot.label)]
    buttons = [layout.bar, layout.picker, layout.corner, layout.sheet]
    return _Felt(bounds, [*zones, *buttons, *layout.status_parts, *layout.plates.values()])


def _enlarge(layout: Layout, zones: Sequence[Zone], felt: _Felt, text: float) -> None:
    """In order of need: the buttons, the status line, the plates and props, the captions."""
    captions = [slot.label for slot in layout.slots.values()]
    felt.spread(layout.bar, _TOP, BAR_HEIGHT * (modest(text) - 1), GAP / 2)
    felt.spread(layout.corner, _TOP, BAR_HEIGHT * modest(text) - layout.corner.height())
    for part in layout.status_parts:
        height = layout.status.height() * (1 + (text - 1) * 0.6)
        felt.spread(part, _TOP, min(2, height - part.height()))
        felt.spread(part, _BOTTOM, height - part.height())
    layout.status = layout.status_parts[0].united(layout.status_parts[-1])
    for caption in captions:
        felt.spread(caption, _BOTTOM, caption.height() * (modest(text) - 1), GAP / 2)
    plates = list(layout.plates.values())
    at_first, in_full = (
        [wanted_for(plate, each) for plate in plates] for each in (modest(text), text)
    )
    props = [zone for zone in zones if zone.prop and not layout.slots[zone.id].rect.isEmpty()]
    if props:
        _enlarge_plates(felt.keeping_off(_zone_rects(layout)), plates, at_first)
        _enlarge_props(layout, props, felt, modest(text))
    _enlarge_plates(felt.keeping_off(_zone_rects(layout)), plates, in_full)
    _widen(felt, captions, _CAPTION_REACH * (text - 1))


def _zone_rects(layout: Layout) -> list[QRectF]:
    return [slot.rect for slot in layout.slots.values()]


def _enlarge_props(layout: Layout, props: Sequence[Zone], felt: _Felt, most: float) -> None:
    """Those of one kind grow alike, or not at all."""
    for kind in dict.fromkeys(type(zone.prop) for zone in props if zone.prop):
        slots = {zone.id: layout.slots[zone.id] for zone in props if type(zone.prop) is kind}
        usual = {name: QRectF(slot.rect) for name, slot in slots.items()}
        for step in range(_PROP_STEPS, 0, -1):
            growth = 1 + (most - 1) * step / _PROP_STEPS
            if all(felt.swell(slot, growth, kind.held_up) for slot in slots.values()):
                for name, slot in slots.items():
                    layout.slots[name] = slot._replace(unit=slot.unit * growth)
                break
            for name, slot in slots.items():
                _become(slot.rect, usual[name])


def _widen(felt: _Felt, captions: list[QRectF], reach: float) -> None:
    for _ in range(_TURNS):
        for caption in captions:
            felt.spread(caption, _LEFT, reach / _TURNS)
            felt.spread(caption, _RIGHT, reach / _TURNS)


def _enlarge_plates(felt: _Felt, plates: list[QRectF], wanted: list[QSizeF]) -> None:
    for plate, size in zip(plates, wanted, strict=True):
        felt.spread(plate, _TOP, size.height() - plate.height(), GAP / 2)
        felt.spread(plate, _BOTTOM, size.height() - plate.height(), GAP / 2)
    for turns_left in range(_TURNS, 0, -1):
        for plate, size in zip(plates, wanted, strict=True):
            share = (size.width() - plate.width()) / (2 * turns_left)
            felt.spread(plate, _LEFT, share, _PLATE_CLEARANCE)
            felt.spread(plate, _RIGHT, share, _PLATE_CLEARANCE)
    for plate, size in zip(plates, wanted, strict=True):
        for edge in (_RIGHT, _LEFT):
            felt.spread(plate, edge, size.width() - plate.width(), _PLATE_CLEARANCE)
