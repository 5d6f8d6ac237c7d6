"""Where things are on the table, and where there is room for the show. All is in table units."""

from collections.abc import Iterator
from math import cos, dist, hypot, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtWidgets import QGraphicsScene, QLabel, QPushButton, QWidget

from tablegui.core.table import Place, Style
from tablegui.ui.table.scene.look import Layer, centred_on, grown
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging.bearings import Bearings

_ROOMY_TABLE = 4
_EDGE = 10
_AROUND_A_HEAD = 14
# How far it is worth moving to uncover a square unit of each.
_PANEL = 6
_FACE = 1.5
_OWN_HAND = 0.6
_TO_BE_READ = 0.2
_FURNITURE = 0.03
_BACKS = 0.015
_WRONG_SEAT = 2000
# The places that are tried around a wish, nearest first.
_NEARBY = [
    (reach * cos(tau * step / count), reach * sin(tau * step / count))
    for reach, count in [(0, 1), *((reach, 16) for reach in range(20, 460, 22))]
    for step in range(count)
]


class _Obstacle(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    weight: float


class Floor:
    def __init__(self, scene: QGraphicsScene, snapshot: Snapshot) -> None:
        self._scene = scene
        self._snapshot = snapshot
        self.bounds = grown(snapshot.look.units(scene.sceneRect()), -_EDGE)
        self.middle = snapshot.layout.middle.center()
        self._bearings = Bearings(scene, snapshot)
        self._obstacles: list[_Obstacle] = []
        self._find_obstacles()

    def face(self, seat: int) -> QRectF:
        return self._snapshot.face(seat)

    def last_play(self, seat: int) -> QPointF:
        play = self._bearings.last_play(seat)
        return play.center() if play else self.middle

    def luck_of(self, seat: int) -> QRectF:
        return self._bearings.luck_of(seat) or self.face(seat)

    def claim(self, wish: QPointF, size: QSizeF, owner: int | None = None) -> QPointF:
        """The middle of a place near the wish that covers little. Later claims keep off it.

        With an `owner`, it is nearer to that seat's face than to any other.
        """
        return self._claim(wish, size, owner, self.bounds)

    def claim_among_the_seats(self, wish: QPointF, size: QSizeF) -> QPointF:
        """For a title, which would be lost in a corner, however bare the cloth is there."""
        layout = self._snapshot.layout
        ring = QRectF(layout.middle)
        ring.setBottom(max(ring.bottom(), layout.own_edge))
        if len(layout.plates) <= _ROOMY_TABLE:
            # With a seat a side at most, the cloth below them is better than the prompt's place.
            ring.setLeft(self.bounds.left())
            ring.setRight(self.bounds.right())
        return self._claim(wish, size, None, ring.united(centred_on(ring.center(), size)))

    def _claim(self, wish: QPointF, size: QSizeF, owner: int | None, bounds: QRectF) -> QPointF:
        faces = {seat: self.face(seat).center() for seat in self._snapshot.layout.plates}
        spots = {seat: (face.x(), face.y()) for seat, face in faces.items()}
        across, down = size.width() / 2, size.height() / 2
        room = bounds.adjusted(across, down, -across, -down)
        left, top, right, bottom = room.left(), room.top(), room.right(), room.bottom()
        wish_x, wish_y = wish.x(), wish.y()
        best, least = wish, float("inf")
        for step_x, step_y in _NEARBY:
            if hypot(step_x, step_y) >= least:
                break
            x = max(left, min(wish_x + step_x, right))
            y = max(top, min(wish_y + step_y, bottom))
            cost = hypot(x - wish_x, y - wish_y)
            # Written out, since this loop is most of the cost of planning an act.
            for west, north, east, south, weight in self._obstacles:
                if west - across < x < east + across and north - down < y < south + down:
                    width = min(x + across, east) - max(x - across, west)
                    cost += weight * width * (min(y + down, south) - max(y - down, north))
                    if cost >= least:
                        break
            if cost < least and owner is not None:
                nearest = min(spots, key=lambda seat: dist(spots[seat], (x, y)))
                cost += 0 if nearest == owner else _WRONG_SEAT
            if cost < least:
                best, least = QPointF(x, y), cost
        self._avoid(centred_on(best, size), _TO_BE_READ)
        return best

    def keep_clear(self, centre: QPointF, side: float) -> None:
        self._avoid(centred_on(centre, QSizeF(side, side)), _TO_BE_READ)

    def keep_legible(self, words: QRectF) -> None:
        self._avoid(words, _TO_BE_READ)

    def keep_passable(self, centre: QPointF, side: float) -> None:
        """A figure only goes by there, so it matters less."""
        self._avoid(centred_on(centre, QSizeF(side, side)), _FURNITURE)

    def keep_off_the_play(self) -> None:
        """For what stays while the game goes on: pieces may yet be laid in any zone."""
        for slot in self._snapshot.layout.slots.values():
            self._avoid(slot.rect, _FURNITURE)

    def hides_a_piece(self, rect: QRectF) -> bool:
        """Of those that lie face up."""
        groups = (group for group in self._bearings.groups if group.readable)
        return any(rect.intersects(part) for group in groups for part in group.parts)

    def keep_out_from_under(self, panel: QRectF) -> None:
        self._avoid(panel, _PANEL)

    def _find_obstacles(self) -> None:
        layout, own_seat = self._snapshot.layout, self._snapshot.view.seat
        for zone in self._snapshot.table.zones:
            slot = layout.slots[zone.id]
            if zone.prop or zone.style in (Style.BOWL, Style.CUP):
                self._avoid(slot.rect, _FURNITURE)
            if zone.label:
                width = min(slot.label.width(), 110)
                label = centred_on(slot.label.center(), QSizeF(width, slot.label.height()))
                self._avoid(label, _TO_BE_READ / 2)
        for group in self._bearings.groups:
            own = group.zone.place is Place.HAND and group.seat == own_seat
            weight = _OWN_HAND if own else _TO_BE_READ if group.readable else _BACKS
            for part in group.parts:
                self._avoid(part, weight)
        for seat, plate in layout.plates.items():
            self._avoid(plate, _TO_BE_READ)
            self._avoid(self.face(seat), _FACE)
            # Stars, sweat and clouds play around a head.
            self._avoid(grown(self.face(seat), _AROUND_A_HEAD), _TO_BE_READ / 4)
        for rect in self._words_and_buttons():
            self._avoid(self._snapshot.look.units(rect), _TO_BE_READ)

    def _words_and_buttons(self) -> Iterator[QRectF]:
        """The bubbles, and the widgets over the scene, in window pixels."""
        for item in self._scene.items():
            if item.zValue() == Layer.SPEECH:
                yield item.sceneBoundingRect()
        for page in filter(None, (view.parentWidget() for view in self._scene.views())):
            for widget in page.children():
                if isinstance(widget, QWidget) and widget.isVisible() and _is_seen(widget):
                    yield QRectF(widget.geometry())

    def _avoid(self, rect: QRectF, weight: float) -> None:
        self._obstacles.append(
            _Obstacle(rect.left(), rect.top(), rect.right(), rect.bottom(), weight)
        )


def _is_seen(widget: QWidget) -> bool:
    """The focus stops over the pieces are buttons too, which neither show nor take a click."""
    solid = not widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return isinstance(widget, QLabel) or (isinstance(widget, QPushButton) and solid)
