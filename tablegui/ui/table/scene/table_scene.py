"""The scene: shows one seat's view of any game, and says what lies at a point."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Event, Noted, Said
from tablegui.core.messages import Message
from tablegui.core.table import FELT, Draft, Pick, Table, Target, plate_of
from tablegui.core.view import View
from tablegui.ui.art.palette import GOLD, IVORY, faded
from tablegui.ui.art.pixmaps import cloth_pixmap
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.measures import RAIL, zoom_for
from tablegui.ui.table.layout.ordering import Ordering
from tablegui.ui.table.layout.places import Layout, SheetWish
from tablegui.ui.table.layout.planner import Planner
from tablegui.ui.table.props.art import CARD_WIDTH
from tablegui.ui.table.scene.furniture import Furniture
from tablegui.ui.table.scene.look import Layer, Look, Picture, box, grown, paint_arrowhead
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.pieces import Cue, Pieces
from tablegui.ui.table.scene.plates import Plates
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.speech import Speech
from tablegui.ui.table.scene.sprites import CACHE_KILOBYTES
from tablegui.ui.table.scene.staging.stagehand import Stagehand
from tablegui.ui.table.scene.status import StatusLine
from tablegui.ui.table.scene.words import tip_of
from tablegui.ui.widgets.trails import leave_no_trails

_SKY, _FLAME = QColor("#7fe3ff"), QColor("#ff8a1f")
# How each kind of mark is outlined, and how strongly filled.
_MARKS = {
    "drop": (GOLD, 0.13),
    "confirm": (_FLAME, 0.08),
    "hint": (_SKY, 0.1),
    "mention": (_SKY, 0.0),
    "focus": (IVORY, 0.0),
}
_PLATE = plate_of(0).zone


class TableScene(QGraphicsScene):
    sounded = Signal(str)
    # The words and numbers on the table have caught up with the pieces.
    told = Signal()
    # Dice are rolling or cards are being dealt, and until then nothing is to be said or pressed.
    hushed = Signal()
    # A frame's events, once the dice have settled and the cards can be read.
    happened = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        QPixmapCache.setCacheLimit(CACHE_KILOBYTES)
        self.look = Look()
        self.portraits: tuple[str, ...] = ()
        self.rules_name: Message | None = None
        self.occasion: Message | None = None
        leave_no_trails(self)
        self.motion = Motion(self)
        self.ordering = Ordering()
        self.pieces = Pieces(self, self.motion, self._cue)
        self.furniture = Furniture(self, self.motion)
        self.speech = Speech(self, self.motion)
        self.stagehand = Stagehand(self, self.motion, self.sounded.emit)
        self.snapshot: Snapshot | None = None
        self.plates = Plates(self, self.motion)
        self._status = StatusLine(self)
        self._cloth = self.addPixmap(QPixmap())
        self._cloth.setZValue(Layer.CLOTH)
        self._cloth.setShapeMode(self._cloth.ShapeMode.BoundingRectShape)
        self._marks: dict[str, list[Picture]] = {kind: [] for kind in _MARKS}
        self._planned_for: object = None
        self._sheet: SheetWish | None = None

    def fit(self, size: QSizeF, look: Look) -> None:
        """Takes a new size or style. The caller then shows the table again."""
        self.look = replace(look, zoom=zoom_for(size))
        self.setSceneRect(QRectF(QPointF(), size))
        self.speech.clear()
        repaint_freeze().defer(self, self._lay_cloth)

    def _lay_cloth(self) -> None:
        look, size = self.look, self.sceneRect().size().toSize()
        self._cloth.setPixmap(cloth_pixmap(size, look.ratio, look.preferences, RAIL * look.zoom))

    def empty(self) -> None:
        self.motion.finish()
        self.pieces.clear()
        self.furniture.clear()
        self.stagehand.clear()
        self.speech.clear()
        for kind in _MARKS:
            self.mark(kind, ())
        self.plates.clear()
        self.snapshot = self._planned_for = self._sheet = None

    def show_table(
        self,
        view: View[Any],
        table: Table,
        draft: Draft,
        names: tuple[str, ...],
        events: Sequence[Event] = (),
        veiled: bool = False,
    ) -> float:
        """Starts the change. Returns how long to rest on it, beyond its motion."""
        if events:
            self.motion.finish()
        was_to_act = self.snapshot is not None and self.snapshot.view.may_act
        repaint = self.snapshot is None or self.snapshot.look != self.look
        layout = self._plan(view, table)
        snapshot = Snapshot(
            view,
            table,
            draft,
            layout,
            self.look,
            names,
            self.portraits,
            self.ordering.of,
            veiled,
            repaint,
            self.rules_name,
            self.occasion,
        )
        self.snapshot = snapshot
        self.furniture.lay(snapshot, events)
        suspense = self.pieces.show(snapshot, events)
        if suspense and not (view.may_act and was_to_act):
            self.hushed.emit()
        self.motion.run("tell", 0, lambda _: self._tell(snapshot), delay=suspense)
        if events:
            self.motion.later(suspense, lambda: self._speak(snapshot, events))
        return self.stagehand.rest_for(events)

    def planner(self, view: View[Any], table: Table, sheet: SheetWish | None) -> Planner:
        look, players = self.look, view.round.players
        size = look.units(self.sceneRect()).size()
        return Planner(table, players, view.seat, size, look.text, sheet, look.anticlockwise)

    def _plan(self, view: View[Any], table: Table) -> Layout:
        planner = self.planner(view, table, self._sheet)
        if self.snapshot and planner.demands() == self._planned_for:
            return self.snapshot.layout
        self._planned_for = planner.demands()
        return planner.plan(self.snapshot.layout.arrangement if self.snapshot else None)

    def make_room(self, wish: SheetWish | None) -> None:
        """Keeps a place for a sheet, in table units, beside the pieces; or none.

        The caller then shows the table again. `Layout.sheet` is the place, and may be smaller.
        """
        self._sheet = wish

    def _tell(self, snapshot: Snapshot) -> None:
        self.furniture.tell(snapshot)
        self.plates.tell(snapshot)
        self._status.tell(snapshot)
        self.speech.follow(snapshot)
        self.told.emit()

    def _speak(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Said):
                self.speech.call(snapshot, event.seat, translate(event.message, snapshot.names))
            if isinstance(event, Said | Noted) and event.sound:
                self.sounded.emit(event.sound)
        self.stagehand.show(snapshot, events)
        self.happened.emit(events)

    def _cue(self, cue: Cue) -> None:
        self.motion.later(cue.delay, lambda: self.sounded.emit(cue.sound))

    # What lies where, in window pixels

    def pick_at(self, point: QPointF, ignoring: Container[object] = ()) -> Pick | None:
        """The topmost piece there."""
        under = [
            (item.layer, pick)
            for pick, item in self.pieces.items.items()
            if not item.buried and item not in ignoring and item.rect().contains(point)
        ]
        return max(under, key=lambda each: each[0])[1] if under else None

    def targets_at(self, point: QPointF, ignoring: Container[object] = ()) -> list[Target]:
        """Everything there, the most particular first."""
        if self.snapshot is None:
            return []
        layout = self.snapshot.layout
        pick = self.pick_at(point, ignoring)
        around = [
            *(Target(zone, position) for zone in layout.slots for position in self._boxes(zone)),
            *map(Target, layout.slots),
            *map(plate_of, layout.plates),
        ]
        reach = 4 * self.look.zoom
        targets = [Target(pick.zone, pick.position)] if pick else []
        targets += [each for each in around if self.rect_of(each).contains(point)]
        targets += [
            Target(z) for z in layout.slots if grown(self.rect_of(Target(z)), reach).contains(point)
        ]
        if point.y() < layout.own_edge * self.look.zoom:
            targets.append(FELT)
        return list(dict.fromkeys(targets))

    def rect_of(self, target: Target) -> QRectF:
        if self.snapshot is None:
            return QRectF()
        layout = self.snapshot.layout
        if target.zone == _PLATE and target.position in layout.plates:
            return self.look.pixels(layout.plates[target.position])
        if target.zone not in layout.slots:
            return self.look.pixels(layout.middle)
        slot = layout.slots[target.zone]
        if target.position is None:
            return self.look.pixels(slot.rect)
        if part := self._boxes(target.zone).get(target.position):
            scale = slot.unit / CARD_WIDTH
            corner = slot.rect.topLeft() + part.topLeft() * scale
            return self.look.pixels(QRectF(corner, part.size() * scale))
        for pick, item in self.pieces.items.items():
            if (pick.zone, pick.position) == target:
                return item.rect()
        return self.look.pixels(self.snapshot.cell(target))

    def visible_part(self, target: Target) -> QRectF:
        """Of a piece in a fan, what its neighbour doesn't cover."""
        rect = self.rect_of(target)
        for item in self.pieces.items.values():
            over = item.rect()
            in_line = abs(over.top() - rect.top()) < rect.height() / 3
            if item.zone == target.zone and in_line and rect.left() < over.left() < rect.right():
                rect.setRight(over.left())
        return rect

    def tip_at(self, target: Target) -> Message | None:
        zone = self.snapshot.table.zone(target.zone) if self.snapshot else None
        if zone is None or target.position is None:
            return None
        if art := self.furniture.zones[zone.id].art:
            return art.box_tip(target.position) if target.position in self._boxes(zone.id) else None
        return tip_of(zone.spots[target.position]) if target.position < len(zone.spots) else None

    def _boxes(self, zone: str) -> dict[int, QRectF]:
        return self.furniture.zones[zone].boxes

    def mark(self, kind: str, rects: Iterable[QRectF]) -> None:
        """Outlines places: where a drop would count, what the coach means, or the focus."""
        colour, opacity = _MARKS[kind]

        def paint(painter: QPainter, rect: QRectF) -> None:
            if kind == "focus":
                box(painter, rect, 7, None, QColor("black"), 5)
            box(painter, rect, 7, faded(colour, opacity), colour, 2.6)
            if kind == "hint":
                paint_arrowhead(painter, QPointF(rect.center().x(), rect.top() + 7), colour)

        while self._marks[kind]:
            self._marks[kind].pop().remove()
        for rect in rects:
            picture = Picture(self, Layer.MARKS if kind != "drop" else Layer.PLATES)
            picture.draw(self.look, grown(self.look.units(rect), 2), None, paint)
            self._marks[kind].append(picture)
