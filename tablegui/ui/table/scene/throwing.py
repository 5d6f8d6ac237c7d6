"""Dice that tumble in the scene, and the cups that cover them."""

import math
from collections.abc import Callable, Sequence
from random import Random

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.pieces import Die
from tablegui.core.table import Style, Zone
from tablegui.ui.art.cup import CUP_ASPECT, paint_cup
from tablegui.ui.art.dice import LIFT, die_sprite
from tablegui.ui.art.tumble.orientation import Orientation
from tablegui.ui.art.tumble.throw import Pose, Throw, scatter, spill, throw
from tablegui.ui.table.layout.arrange import mat_rect
from tablegui.ui.table.layout.places import Slot
from tablegui.ui.table.layout.sizes import PEEK_ROOM, bowl_floor, has_peek_room, piece_size
from tablegui.ui.table.scene.look import Layer, Look, Picture, centred_on
from tablegui.ui.table.scene.motion import Motion, eased
from tablegui.ui.table.scene.piece import PieceItem

SHAKE = 650
CUP_LIFT = 320
_CUP_HEIGHT = 1.95
_PEEK_TILT = -24


def edge_of(unit: float) -> float:
    return piece_size(Die(1), unit).width()


def _faces(items: Sequence[PieceItem]) -> list[int]:
    return [item.piece.face for item in items if isinstance(item.piece, Die)]


def scatter_in_bowl(zone: Zone, items: Sequence[PieceItem]) -> None:
    """Gives a place to dice that came into a bowl without being thrown."""
    if any(item.pose is None or item.worn.piece != item.piece for item in items):
        faces = [face or 1 for face in _faces(items)]
        for item, pose in zip(items, scatter(faces, bowl_floor(zone), sum(faces)), strict=True):
            item.pose = pose


def throw_in_bowl(zone: Zone, items: Sequence[PieceItem], fling: QPointF | None) -> Throw:
    velocity = complex(fling.x(), fling.y()) if fling else 0j
    thrown = throw(_faces(items), bowl_floor(zone), Random(), velocity)
    for item, pose in zip(items, thrown.final, strict=True):
        item.pose = pose
    return thrown


def roll_out(motion: Motion, look: Look, items: Sequence[PieceItem], cup: QPointF) -> Throw:
    """Once the cup has been shaken, its dice roll from under it to their places."""
    edge = edge_of(items[0].face.unit)
    places = [complex(way.x(), way.y()) / edge for way in (item.home - cup for item in items)]
    thrown = spill(_faces(items), places, Random())
    tumble(motion, look, items, thrown, cup, delay=SHAKE)
    return thrown


def _stock_sprite(edge: float, ratio: float, turn: Orientation) -> QPixmap:
    key, pixmap = f"die {hash((edge, ratio, turn))}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = die_sprite(edge, ratio, turn)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def tumble(
    motion: Motion,
    look: Look,
    items: Sequence[PieceItem],
    thrown: Throw,
    centre: QPointF,
    delay: float = 0,
) -> None:
    edge = edge_of(items[0].face.unit)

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
                item.setPixmap(_stock_sprite(edge, look.ratio, turn))
            if shown is None:
                item.setVisible(True)
            shown = turn
            place = places[whole] + (places[whole + 1] - places[whole]) * (exact - whole)
            item.setPos(place.real, place.imag)

        return step

    for item, track in zip(items, thrown.tracks, strict=True):
        item.setOpacity(1)
        item.setVisible(False)
        # Dice come out from under a cup, but are dropped into a bowl from above all else.
        item.setZValue(item.layer if thrown.stock else Layer.FLYING)
        item.show_pixmap(die_sprite(edge, look.ratio, track[0].orientation), look)
        motion.run(item, thrown.duration * 1000, stepper(item, track), delay)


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
