"""What stands still beneath and around the pieces: bowls, mats, trays, captions and props."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Event, Thrown
from tablegui.core.table import Style, Zone
from tablegui.ui.art.bowl import BOWL_COATS
from tablegui.ui.art.cup import paint_mat
from tablegui.ui.art.grip import paint_grip
from tablegui.ui.art.palette import IVORY
from tablegui.ui.table.layout.arrange import is_held, mat_rect
from tablegui.ui.table.layout.places import Slot
from tablegui.ui.table.layout.tilting import grip_of
from tablegui.ui.table.props.art import CARD_WIDTH, PropArt
from tablegui.ui.table.props.catalogue import art_for
from tablegui.ui.table.scene.imprints import imprints_of, is_open, paint_imprints
from tablegui.ui.table.scene.lettering import caption_of
from tablegui.ui.table.scene.look import Layer, Look, Picture, centred_on
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.throwing import Cup


class Furnishing:
    """One zone's furniture."""

    def __init__(self, scene: QGraphicsScene, style: Style) -> None:
        self.style = style
        self._base = Picture(scene, Layer.FURNITURE)
        self._label = Picture(scene, Layer.FURNITURE + 1)
        self._imprints = Picture(scene, Layer.FURNITURE + 1)
        self._hand = Picture(scene, Layer.CUPS)
        self.cup = Cup(scene) if style is Style.CUP else None
        self.art: PropArt[Any] | None = None
        self.boxes: dict[int, QRectF] = {}

    def remove(self, motion: Motion) -> None:
        for picture in (self._base, self._label, self._imprints, self._hand, self.cup):
            if picture:
                motion.stop(picture)
                picture.remove()

    def lay(self, look: Look, zone: Zone, slot: Slot, motion: Motion, shaken: bool) -> None:
        # The planner gives an empty zone no room while a sheet is on the table.
        for picture in filter(None, (self._base, self.cup)):
            picture.setVisible(not slot.rect.isEmpty())
        if slot.rect.isEmpty():
            return
        if zone.style is Style.BOWL:
            self._base.draw(look, slot.rect, None, *BOWL_COATS)
        elif self.cup:
            self._base.draw(look, mat_rect(zone, slot), None, paint_mat)
            self.cup.fit(look, zone, slot)
            self.cup.move(motion, shaken)

    def tell(self, snapshot: Snapshot, zone: Zone, motion: Motion) -> None:
        """Updates what could give a throw away before the dice have settled."""
        slot = snapshot.layout.slots[zone.id]
        bare = zone.outlined and not zone.spots and not is_open(snapshot, zone)
        caption = None if bare or slot.rect.isEmpty() else caption_of(snapshot, zone)
        self._label.setVisible(bool(caption and caption.text))
        if caption and caption.text:
            self._label.draw(
                snapshot.look,
                caption.rect,
                (caption.text, caption.size),
                lambda painter, rect: caption._replace(rect=rect).paint(painter, IVORY),
            )
        if zone.prop:
            self._show_prop(snapshot, zone, slot, motion)
        else:
            self._show_imprints(snapshot, zone, slot)

    def hold(self, snapshot: Snapshot, zone: Zone) -> None:
        """Shows the hand that holds an opponent's fan."""
        self._hand.setVisible(is_held(zone, snapshot.view.seat))
        if zone.seat is not None and self._hand.isVisible():
            slot, portrait = snapshot.layout.slots[zone.id], snapshot.portraits[zone.seat]
            rect = centred_on(grip_of(slot) - QPointF(0, slot.unit * 0.2), QSizeF(1, 1) * slot.unit)
            self._hand.draw(snapshot.look, rect, portrait, partial(paint_grip, portrait=portrait))

    def _show_imprints(self, snapshot: Snapshot, zone: Zone, slot: Slot) -> None:
        imprints = imprints_of(snapshot, zone)
        self._imprints.setVisible(bool(imprints))
        if imprints:
            self._imprints.draw(
                snapshot.look,
                slot.rect,
                repr(imprints),
                lambda p, _: paint_imprints(p, imprints, snapshot.look),
            )

    def _show_prop(self, snapshot: Snapshot, zone: Zone, slot: Slot, motion: Motion) -> None:
        assert zone.prop
        previous = self.art.prop if self.art and type(self.art.prop) is type(zone.prop) else None
        size = QSizeF(zone.span, zone.lines) * CARD_WIDTH
        art = self.art = art_for(zone.prop)(
            zone.prop,
            previous,
            QRectF(QPointF(), size),
            snapshot.names,
            snapshot.portraits,
            snapshot.look.preferences,
        )
        self.boxes = art.boxes()
        self._base.setZValue(Layer.HELD_UP if zone.prop.held_up else Layer.FURNITURE)
        shown = repr(zone.prop), snapshot.names, snapshot.portraits

        def step(progress: float) -> None:
            def paint(painter: QPainter, rect: QRectF) -> None:
                painter.scale(slot.unit / CARD_WIDTH, slot.unit / CARD_WIDTH)
                art.paint(painter, progress)

            self._base.draw(snapshot.look, slot.rect, (shown, progress), paint)

        changed = previous is not None and previous != zone.prop
        motion.run(self._base, art.duration if changed else 0, step)


class Furniture:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._motion = motion
        self.zones: dict[str, Furnishing] = {}

    def lay(self, snapshot: Snapshot, events: Sequence[Event]) -> None:
        styles = {zone.id: zone.style for zone in snapshot.table.zones}
        for name in [name for name, each in self.zones.items() if styles.get(name) != each.style]:
            self.zones.pop(name).remove(self._motion)
        thrown = {event.pile for event in events if isinstance(event, Thrown)}
        for zone in snapshot.table.zones:
            if zone.id not in self.zones:
                self.zones[zone.id] = Furnishing(self._scene, zone.style)
            slot = snapshot.layout.slots[zone.id]
            self.zones[zone.id].lay(snapshot.look, zone, slot, self._motion, zone.id in thrown)

    def tell(self, snapshot: Snapshot) -> None:
        for zone in snapshot.table.zones:
            self.zones[zone.id].tell(snapshot, zone, self._motion)
            self.zones[zone.id].hold(snapshot, zone)

    def clear(self) -> None:
        while self.zones:
            self.zones.popitem()[1].remove(self._motion)
