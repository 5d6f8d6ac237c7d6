"""Where a bubble goes: by its speaker, wherever it hides the least."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.core.table import Style
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.lettering import caption_of
from tablegui.ui.table.scene.look import centred_on
from tablegui.ui.table.scene.snapshot import Snapshot

TAIL = 7
_ABOVE, _BELOW, _LEFT, _RIGHT = QPointF(0, -1), QPointF(0, 1), QPointF(-1, 0), QPointF(1, 0)
# How much it matters to hide each thing, area for area.
_NEEDED, _READ, _SCENERY, _CAN_WAIT = 3.0, 1.0, 0.15, 0.04
# Above a plate, where a result pins the seat's gain.
_TAG_ROOM = 18


class Obstacle(NamedTuple):
    rect: QRectF
    weight: float


class Source(NamedTuple):
    """What a bubble may lie against, and on which sides, in order of liking."""

    rect: QRectF
    sides: tuple[QPointF, ...] = (_ABOVE, _BELOW, _LEFT, _RIGHT)


class BubblePlace(NamedTuple):
    rect: QRectF
    side: QPointF
    # Whether it leaves the table, and how much it hides.
    cost: tuple[bool, float]


def sources_of(snapshot: Snapshot, seat: int) -> list[Source]:
    """Round the plate. At a crowded table, over the plate's own words, straight from the face."""
    plate, parts = snapshot.layout.plates[seat], snapshot.layout.plate_parts[seat]
    if parts.words.isEmpty():
        return [Source(plate)]
    upright = parts.words.top() > parts.face.center().y()
    return [Source(plate), Source(parts.face, (_BELOW if upright else _RIGHT,))]


def obstacles_for(
    snapshot: Snapshot, seat: int, faces_up: Iterable[QRectF], bubbles: Iterable[QRectF]
) -> list[Obstacle]:
    layout, zones = snapshot.layout, snapshot.table.zones
    plates = [plate for other, plate in layout.plates.items() if other != seat]
    buttons = [layout.bar, layout.picker, layout.corner, layout.sheet]
    props = [layout.slots[zone.id].rect for zone in zones if zone.prop]
    captions = [caption_of(snapshot, zone).rect for zone in zones if zone.label and zone.spots]
    cups = [layout.slots[zone.id].rect for zone in zones if zone.style is Style.CUP]
    weighed = {
        _NEEDED: [*plates, *buttons, *bubbles, *_tag_rooms(snapshot)],
        _READ: [*faces_up, *props, *captions],
        _SCENERY: [*cups, snapshot.face(seat)],
        _CAN_WAIT: [layout.plate_parts[seat].words, *layout.status_parts],
    }
    return [Obstacle(rect, weight) for weight, rects in weighed.items() for rect in rects]


def _tag_rooms(snapshot: Snapshot) -> Iterator[QRectF]:
    result, layout = snapshot.view.round.result, snapshot.layout
    height = _TAG_ROOM * modest(snapshot.look.text)
    for seat, score in enumerate(result.scores if result else ()):
        plate = layout.plates[seat]
        if score and not layout.plate_parts[seat].words.isEmpty():
            yield QRectF(plate.center().x(), plate.top() - height, plate.width() / 2, height)


def best_place(
    sources: Sequence[Source],
    mouth: QPointF,
    size: QSizeF,
    table: QRectF,
    obstacles: Sequence[Obstacle],
) -> BubblePlace:
    def place(source: Source, side: QPointF) -> BubblePlace:
        rect = _beside(source.rect, mouth, side, size, table)
        hidden = sum(_area(rect.intersected(each.rect)) * each.weight for each in obstacles)
        return BubblePlace(rect, side, (not table.contains(rect), hidden))

    places = (place(source, side) for source in sources for side in source.sides)
    return min(places, key=lambda each: each.cost)


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _beside(source: QRectF, mouth: QPointF, side: QPointF, size: QSizeF, table: QRectF) -> QRectF:
    reach = (source.size() + size) * 0.5 + QSizeF(TAIL, TAIL)
    away = QPointF(side.x() * reach.width(), side.y() * reach.height())
    if side.y():
        rect = centred_on(QPointF(mouth.x(), source.center().y()) + away, size)
        rect.moveLeft(max(table.left(), min(rect.left(), table.right() - rect.width())))
    else:
        rect = centred_on(QPointF(source.center().x(), mouth.y()) + away, size)
        rect.moveTop(max(table.top(), rect.top()))
        rect.moveRight(min(table.right(), rect.right()))
    return rect
