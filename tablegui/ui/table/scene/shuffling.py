"""The shuffle: a pile riffles, and a deck with no zone of its own appears for the deal."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from tablegui.core.events import Event, Shuffled
from tablegui.ui.table.scene.look import Layer
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.piece import FLIGHT, PieceItem
from tablegui.ui.table.scene.snapshot import Snapshot, owner_of
from tablegui.ui.table.scene.sprites import Face, sprite

# The width of a card that lies in no zone, in table units.
LOOSE_UNIT = 64
_RIFFLE = 380
_THICKNESS = 4


class Shuffling:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._motion = motion
        self._loose: list[QGraphicsPixmapItem] = []

    def show(self, snapshot: Snapshot, events: Sequence[Event], items: Sequence[PieceItem]) -> None:
        """Call once the pieces are on their way."""
        if events and self._loose:
            # Every card in flight passes over the deck, so it is cheaper as one.
            while len(self._loose) > 1:
                self._scene.removeItem(self._loose.pop())
            lasting = self._motion.remaining() / (self._motion.pace or 1) - FLIGHT
            self._motion.later(max(0, lasting), self.clear)
            return
        for pile in (event.pile for event in events if isinstance(event, Shuffled)):
            homes: dict[QGraphicsItem, QPointF] = {
                item: item.home for item in items if item.zone == pile and not item.buried
            }
            if not snapshot.table.zone(pile) and owner_of(pile) is None:
                homes = self._lay_deck(snapshot, pile)
            self._riffle(homes, LOOSE_UNIT * snapshot.look.zoom * 0.25)

    def clear(self) -> None:
        self._motion.stop(self)
        while self._loose:
            self._scene.removeItem(self._loose.pop())

    def _lay_deck(self, snapshot: Snapshot, pile: str) -> dict[QGraphicsItem, QPointF]:
        back = Face(snapshot.view.round.pack[0].back, round(LOOSE_UNIT * snapshot.look.zoom))
        pixmap = sprite(back, snapshot.look)
        for depth in range(_THICKNESS):
            item = self._scene.addPixmap(pixmap)
            item.setOffset(item.boundingRect().center() * -1)
            item.setPos(snapshot.anchor(pile) - QPointF(depth, depth) * snapshot.look.zoom)
            item.setZValue(Layer.CUPS)
            self._loose.append(item)
        return {item: item.pos() for item in self._loose}

    def _riffle(self, homes: dict[QGraphicsItem, QPointF], reach: float) -> None:
        def step(progress: float) -> None:
            spread = math.sin(progress * 2 * math.pi) ** 2 if progress < 1 else 0
            for index, (item, home) in enumerate(homes.items()):
                side = 1 if index % 2 else -1
                item.setPos(home + QPointF(side * spread * reach, 0))

        if homes:
            self._motion.run(self, _RIFFLE, step, delay=FLIGHT)
