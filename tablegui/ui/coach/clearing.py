"""Finds the place on the table where a note hides least. All is in window pixels."""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import mul
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablegui.core.table import Place, Style, Zone
from tablegui.ui.coach.pointing import extent_of
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.table.scene.lettering import caption_of
from tablegui.ui.table.scene.look import grown

# How much it matters to cover each thing, by area.
_MARKED, _CONTROL, _NEEDED, _USEFUL, _OTHER = 2000, 1000, 100, 20, 2
# In table units: the room left beside a thing, and the area that a step from the goal is worth.
_CLEARANCE, _STRAYING = 3, 4
# How far an arrow stands above what it marks.
_ARROW = 8


class Thing(NamedTuple):
    rect: QRectF
    weight: int

    @property
    def vital(self) -> bool:
        """It is marked, or is a button, the prompt or the player's hand."""
        return self.weight >= _CONTROL


class _Span(NamedTuple):
    """A thing along one axis."""

    low: float
    high: float
    weight: int = 1


def things_on(
    page: TablePage, marked: Sequence[QRectF], bar_is_needed: bool = False
) -> list[Thing]:
    arrow = _ARROW * page.scene.look.zoom
    things = [Thing(rect, _MARKED) for rect in marked]
    things += [Thing(rect.translated(0, -arrow), _NEEDED) for rect in marked]
    snapshot, controls = page.scene.snapshot, page.controls
    if snapshot is None:
        return things
    layout, pixels = snapshot.layout, snapshot.look.pixels
    widgets = [*controls.buttons, *([] if controls.prompt.isHidden() else [controls.prompt])]
    things += [Thing(QRectF(widget.geometry()), _CONTROL) for widget in widgets]
    things += [Thing(pixels(plate), 2 * _USEFUL) for plate in layout.plates.values()]
    things += [Thing(pixels(part), _USEFUL) for part in layout.status_parts]
    things.append(Thing(pixels(layout.bar), _NEEDED if bar_is_needed else _OTHER))
    for zone in snapshot.table.zones:
        things.append(Thing(extent_of(page, zone.id), _worth(zone, snapshot.view.seat)))
        caption = caption_of(snapshot, zone)
        if caption.text:
            things.append(Thing(pixels(caption.rect), _NEEDED if _shows_faces(zone) else _USEFUL))
    return things


def _shows_faces(zone: Zone) -> bool:
    return any(spot.piece and not spot.piece.hidden for spot in zone.spots)


def _worth(zone: Zone, viewer: int) -> int:
    if zone.seat == viewer and any(spot.piece for spot in zone.spots):
        return _CONTROL if zone.place is Place.HAND else 3 * _NEEDED
    if _shows_faces(zone):
        return _NEEDED
    if zone.style is Style.PROP:
        return _NEEDED // 2
    return _USEFUL // 2 if zone.spots else _OTHER


def clearest_place(
    sizes: Sequence[QSizeF], room: QRectF, things: Sequence[Thing], goal: QPointF, zoom: float
) -> QRectF:
    """At any of the sizes. Of two places that hide as little, the nearer to the goal."""
    padded = [Thing(grown(rect, _CLEARANCE * zoom), weight) for rect, weight in things]
    across = [_Span(rect.left(), rect.right(), weight) for rect, weight in padded]
    down = [_Span(rect.top(), rect.bottom()) for rect, _ in padded]

    def costs(size: QSizeF) -> Iterator[tuple[float, float, float]]:
        ideal = goal - QPointF(size.width(), size.height()) * 0.5
        left, top = ideal.x(), ideal.y()
        columns = _starts(_Span(room.left(), room.right()), size.width(), across, left)
        rows = _starts(_Span(room.top(), room.bottom()), size.height(), down, top)
        # A note of no more paper than it needs is the easier to read.
        paper = size.width() * size.height() / 10
        for (x, widths), (y, heights) in product(columns.items(), rows.items()):
            straying = (abs(x - left) + abs(y - top)) * zoom * _STRAYING
            yield sum(map(mul, widths, heights)) + straying + paper, x, y

    (_, x, y), size = min(((min(costs(size)), size) for size in sizes), key=lambda each: each[0])
    return QRectF(QPointF(x, y), size)


def _starts(
    room: _Span, length: float, things: Sequence[_Span], ideal: float
) -> dict[float, list[float]]:
    """Along one axis: where the note could begin, and how much it then covers of each thing.

    What it covers changes its course only where an edge of the note passes an edge of a thing.
    """
    beside = (at for thing in things for at in (thing.low - length, thing.high))
    inside = (
        max(room.low, min(at, room.high - length)) for at in (ideal, room.low, room.high, *beside)
    )
    return {
        at: [max(0, min(at + length, high) - max(at, low)) * weight for low, high, weight in things]
        for at in set(inside)
    }
