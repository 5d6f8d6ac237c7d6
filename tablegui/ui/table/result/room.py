"""Asks the table's planner for a place beside the pieces."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, QSizeF

from tablegui.core.game import USUAL_PLAYERS
from tablegui.core.table import Place
from tablegui.ui.table.layout.places import Layout, SheetWish
from tablegui.ui.table.scene.sprites import sprite
from tablegui.ui.table.scene.table_scene import TableScene


class Room:
    """Sizes and places are in window pixels."""

    def __init__(self, scene: TableScene, redraw: Callable[[], object]) -> None:
        self._scene, self._redraw = scene, redraw

    @property
    def ample(self) -> bool:
        """Whether nothing is left in the middle of a table that isn't crowded."""
        snapshot = self._scene.snapshot
        assert snapshot
        middle = (
            zone for zone in snapshot.table.zones if zone.place in (Place.CENTRE, Place.FRONT)
        )
        bare = not any(zone.prop or any(spot.piece for spot in zone.spots) for zone in middle)
        return bare and snapshot.view.round.players <= USUAL_PLAYERS

    def offered(self, usual: QSize, most: QSize) -> Layout:
        """How the planner would lay the table, without moving anything."""
        snapshot = self._scene.snapshot
        assert snapshot
        planner = self._scene.planner(snapshot.view, snapshot.table, self._wish(usual, most))
        return planner.plan(snapshot.layout.arrangement)

    def paint_pieces(self, layout: Layout) -> Iterator[None]:
        """Ahead of their moving aside, when all of them change size in one frame."""
        assert self._scene.snapshot
        snapshot, look = replace(self._scene.snapshot, layout=layout), self._scene.look
        for zone in snapshot.table.zones:
            items = [item for item in self._scene.pieces.items.values() if item.zone == zone.id]
            berths = snapshot.berths(zone) if items else []
            for item in items:
                berth = berths[item.position]
                unit = round(berth.unit * look.zoom)
                sprite(item.face._replace(unit=unit, angle=berth.angle), look)
                yield

    def take(self, usual: QSize, most: QSize) -> QRectF:
        """Moves the pieces aside."""
        self._scene.make_room(self._wish(usual, most))
        self._redraw()
        snapshot = self._scene.snapshot
        assert snapshot
        self._scene.stagehand.captions.make_way(snapshot, snapshot.layout.sheet)
        return self._scene.look.pixels(snapshot.layout.sheet)

    def _wish(self, usual: QSize, most: QSize) -> SheetWish:
        scale = 1 / self._scene.look.zoom
        return SheetWish(QSizeF(usual) * scale, QSizeF(most) * scale)
