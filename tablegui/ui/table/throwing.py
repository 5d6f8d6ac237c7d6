"""Dice that tumble in the scene, and the cups that cover them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.pieces import Die
from tablegui.core.table import Style, Zone
from tablegui.ui.art.cup import CUP_ASPECT, paint_cup
from tablegui.ui.art.dice import LIFT, die_sprite
from tablegui.ui.table.arrange import mat_rect
from tablegui.ui.table.layout import Slot
from tablegui.ui.table.look import Layer, Look, Picture, centred_on
from tablegui.ui.table.motion import Motion, eased
from tablegui.ui.table.piece import PieceItem
from tablegui.ui.table.sizes import PEEK_ROOM, bowl_floor, has_peek_room, piece_size
from tablegui.ui.tumble.orientation import Orientation
from tablegui.ui.tumble.throw import Arena, Pose, Throw, scatter, throw

SHAKE = 650
CUP_LIFT = 320
_CUP_HEIGHT = 1.95
_PEEK_TILT = -24
_LEAST_ARENA = 2.2
# Dice with an edge of more device pixels than this come a few at a time, and aren't worth keeping.
_LARGEST_KEPT = 72

# Room for every step of the twelve stock rolls, at one size.
_kept_sprite = lru_cache(maxsize=960)(die_sprite)


def edge_of(unit: float) -> float:
    return piece_size(Die(1), unit).width()


def _faces(items: Sequence[PieceItem]) -> list[int]:
    return [item.piece.face for item in items if isinstance(item.piece, Die)]


def _bowl(zone: Zone) -> Arena:
    return Arena(bowl_floor(zone), bowl_floor(zone), round=True)


def scatter_in_bowl(zone: Zone, items: Sequence[PieceItem]) -> None:
    """Gives a place to dice that came into a bowl without being thrown."""
    if any(item.pose is None or item.worn.piece != item.piece for item in items):
        faces = [face or 1 for face in _faces(items)]
        for item, pose in zip(items, scatter(faces, _bowl(zone), sum(faces)), strict=True):
            item.pose = pose


def throw_in_bowl(zone: Zone, items: Sequence[PieceItem], fling: QPointF | None) -> Throw:
    velocity = (fling.x(), fling.y()) if fling else None
    thrown = throw(_faces(items), _bowl(zone), Random(), velocity)
    for item, pose in zip(items, thrown.final, strict=True):
        item.pose = pose
    return thrown


def throw_in_row(items: Sequence[PieceItem], rect: QRectF, fling: QPointF | None) -> Throw:
    edge = edge_of(items[0].face.unit)
    places = [(item.home - rect.center()) * (1 / edge) for item in items]
    arena = Arena(rect.width() / edge + 1, max(_LEAST_ARENA, rect.height() / edge), round=False)
    velocity = (fling.x(), fling.y()) if fling else None
    return throw(_faces(items), arena, Random(), velocity, [(at.x(), at.y()) for at in places])


def tumble(
    motion: Motion,
    look: Look,
    items: Sequence[PieceItem],
    thrown: Throw,
    centre: QPointF,
) -> None:
    edge = edge_of(items[0].face.unit)

    stock_sprite = _kept_sprite if edge * look.ratio <= _LARGEST_KEPT else die_sprite

    def stepper(item: PieceItem, track: list[Pose]) -> Callable[[float], None]:
        middle = complex(centre.x(), centre.y())
        places = [middle + complex(at.x, at.y - at.height * LIFT) * edge for at in track]
        shown: Orientation | None = None

        def step(progress: float) -> None:
            nonlocal shown
            if progress == 1:
                item.rest(look)
                return
            exact = progress * (len(track) - 1)
            whole = int(exact)
            turn = track[whole].orientation
            if not thrown.stock:
                turn = turn.towards(track[whole + 1].orientation, exact - whole)
                item.setPixmap(die_sprite(edge, look.ratio, turn))
            elif turn is not shown:
                item.setPixmap(stock_sprite(edge, look.ratio, turn))
            shown = turn
            place = places[whole] + (places[whole + 1] - places[whole]) * (exact - whole)
            item.setPos(place.real, place.imag)

        return step

    for item, track in zip(items, thrown.tracks, strict=True):
        item.setOpacity(1)
        item.setZValue(Layer.FLYING)
        item.show_pixmap(die_sprite(edge, look.ratio, track[0].orientation), look)
        step = stepper(item, track)
        step(0)
        motion.run(item, thrown.duration * 1000, step)


def is_covered(zone: Zone) -> bool:
    """Whether a cup stands over the zone: nothing in it may be seen."""
    return zone.style is Style.CUP and all(spot.piece and spot.piece.hidden for spot in zone.spots)


class Cup(Picture):
    """Stands over its dice, is tilted aside for its owner's peek, or is lifted away."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene, Layer.CUPS)
        # 0 covers the dice, and 1 is out of their way.
        self._raised: float | None = None
        self._goal = 0.0

    def fit(self, look: Look, zone: Zone, slot: Slot) -> None:
        edge = edge_of(slot.unit)
        size = QSizeF(CUP_ASPECT, 1) * edge * _CUP_HEIGHT
        over = mat_rect(zone, slot).center() - QPointF(0, edge * 0.12)
        self.draw(look, centred_on(over, size), None, paint_cup)
        self._down = self.pos()
        self._stays = zone.peek and has_peek_room(zone)
        aside = QPointF(slot.rect.left() + edge * PEEK_ROOM * 0.42, over.y()) - over
        self._way = (aside if self._stays else QPointF(0, -edge * 1.3)) * look.zoom
        self._sway = edge * look.zoom * 0.22
        self._goal = 0.0 if is_covered(zone) else 1.0
        self._pose(self._goal if self._raised is None else self._raised)

    def move(self, motion: Motion, shaken: bool) -> None:
        start = 0.0 if shaken else self._raised or 0.0
        if not shaken and start == self._goal:
            return
        shaking = SHAKE * shaken
        whole = shaking + CUP_LIFT * (start != self._goal)

        def step(progress: float) -> None:
            time = progress * whole
            if time < shaking:
                self._pose(0.0, math.sin(time / 26) * math.sin(math.pi * time / shaking))
            else:
                share = eased((time - shaking) / CUP_LIFT) if progress < 1 else 1.0
                self._pose(start + (self._goal - start) * share)

        motion.run(self, whole, step)

    def _pose(self, raised: float, sway: float = 0.0) -> None:
        self._raised = raised
        self.setPos(self._down + self._way * raised + QPointF(sway * self._sway, 0))
        self.setRotation(_PEEK_TILT * raised * self._stays + sway * 9)
        self.setScale(1 - 0.22 * raised * self._stays)
        self.setOpacity(1 if self._stays else 1 - raised**2)
