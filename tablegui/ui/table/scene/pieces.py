"""Keeps the scene's pieces equal to the table's description, moving them there with care."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Event, Shuffled, Thrown
from tablegui.core.pieces import Card, Die, Piece
from tablegui.core.table import Pick, Spot, Style, Zone
from tablegui.ui.table.layout.arrange import mat_rect
from tablegui.ui.table.layout.measures import LIFT
from tablegui.ui.table.layout.places import Berth
from tablegui.ui.table.layout.zone_blocks import HIDDEN_HAND_UNIT
from tablegui.ui.table.scene import throwing
from tablegui.ui.table.scene.look import Layer
from tablegui.ui.table.scene.matching import Matching, match_items
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.piece import FLIGHT, SHIFT, PieceItem
from tablegui.ui.table.scene.shuffling import LOOSE_UNIT, Shuffling
from tablegui.ui.table.scene.snapshot import Snapshot, owner_of
from tablegui.ui.table.scene.sprites import Face
from tablegui.ui.table.scene.words import badge_of

_LONGEST_DEAL = 1000
_STAGGER = 45
# So many pieces in flight at once are a deal, or a whole pile changing hands.
_LEAST_DEAL = 14
# Where reactions count, a card shows its face at once and lands quickly.
_SNAP = 110


@dataclass
class Cue:
    """A sound, and when it is due."""

    sound: str
    delay: float = 0


class Pieces:
    def __init__(self, scene: QGraphicsScene, motion: Motion, cue: Callable[[Cue], None]) -> None:
        self._scene = scene
        self._motion = motion
        self._cue = cue
        self._shuffling = Shuffling(scene, motion)
        self.items: dict[Pick, PieceItem] = {}
        # The velocity of the player's last fling, in dice edges a second.
        self.fling: QPointF | None = None

    def show(self, snapshot: Snapshot, events: Sequence[Event]) -> float:
        """Starts every piece on its way. Returns how long a throw or a deal keeps all waiting."""
        self._shot = snapshot
        matching = match_items(list(self.items.values()), snapshot.table, events, self._conjure)
        fresh = {pick: self._conjure(pick.zone, pick.piece) for pick in matching.arriving}
        found = matching.items | fresh
        thrown = {event.pile for event in events if isinstance(event, Thrown)}
        self.items = {}
        suspense = 0.0
        for zone in snapshot.table.zones:
            picks = [Pick(zone.id, i, s.piece) for i, s in enumerate(zone.spots) if s.piece]
            items = [found[pick] for pick in picks]
            self.items |= dict(zip(picks, items, strict=True))
            new = [fresh[pick] for pick in picks if pick in fresh]
            if zone.id in thrown and new:
                suspense = max(suspense, self._throw(zone, picks, items))
            elif items:
                self._place(zone, picks, items, new, matching)
        self._send_away(matching, events, thrown)
        self._shuffling.show(snapshot, events, list(self.items.values()))
        self._sound(matching, events)
        if len(matching.flights) >= _LEAST_DEAL:
            return max(self._delay(matching, item) for item in matching.flights) + FLIGHT
        return suspense

    def clear(self) -> None:
        self._shuffling.clear()
        for item in self.items.values():
            self._scene.removeItem(item)
        self.items = {}

    def _conjure(self, pile: str, piece: Piece) -> PieceItem:
        snapshot = self._shot
        slot = snapshot.layout.slots.get(pile)
        unit = slot.unit if slot else LOOSE_UNIT if owner_of(pile) is None else HIDDEN_HAND_UNIT
        face = Face(piece, round(unit * snapshot.look.zoom))
        item = PieceItem(pile, face, snapshot.anchor(pile), snapshot.look)
        item.setVisible(False)
        self._scene.addItem(item)
        return item

    def _assign(self, zone: Zone, picks: list[Pick], items: list[PieceItem]) -> None:
        """Tells each item where and how it is to lie."""
        snapshot = self._shot
        slot = snapshot.layout.slots[zone.id]
        berths = snapshot.berths(zone)
        for pick, item in zip(picks, items, strict=True):
            berth = berths[pick.position]
            item.zone, item.position = pick.zone, pick.position
            item.face = self._face(pick, zone.spots[pick.position], berth)
            if zone.plain_backs:
                item.face = item.face._replace(plain_back=True)
            item.layer = Layer.PIECES + berth.depth
            item.buried = berth.buried or throwing.is_covered(zone)
            centre = slot.rect.center() if throwing.is_covered(zone) else berth.centre
            if item.face.selected and zone.style is Style.FAN and not isinstance(pick.piece, Die):
                centre = centre - QPointF(0, min(LIFT, berth.unit / 5))
            item.home = snapshot.look.snapped(centre * snapshot.look.zoom)
            if zone.style is not Style.BOWL:
                item.pose = None

    def _face(self, pick: Pick, spot: Spot, berth: Berth) -> Face:
        snapshot = self._shot
        selected = pick in snapshot.draft.picks
        unit = round(berth.unit * snapshot.look.zoom)
        if snapshot.veiled:
            return Face(pick.piece.back, unit, angle=berth.angle)
        badge = badge_of(spot, snapshot.names, snapshot.look.preferences.tile_names)
        return Face(
            pick.piece,
            unit,
            spot.dim and not selected,
            spot.glow,
            selected,
            badge,
            angle=berth.angle,
        )

    def _take_poses(self, items: list[PieceItem]) -> None:
        for item in items:
            if pose := item.pose:
                offset = QPointF(pose.x, pose.y) * throwing.edge_of(item.face.unit)
                item.home = self._shot.look.snapped(item.home + offset)
                item.face = item.face._replace(orientation=pose.orientation)

    def _place(
        self,
        zone: Zone,
        picks: list[Pick],
        items: list[PieceItem],
        new: list[PieceItem],
        matching: Matching,
    ) -> None:
        look = self._shot.look
        before = {item: (item.zone, item.home, item.face, item.buried) for item in items}
        self._assign(zone, picks, items)
        if zone.style is Style.BOWL:
            throwing.scatter_in_bowl(zone, items)
            self._take_poses(items)
        for item in items:
            if item in new:
                item.rest(look)
                item.setOpacity(1 if item.buried else 0)
                item.glide(self._motion, look, SHIFT)
            elif item in matching.flights:
                self._fly(item, self._delay(matching, item))
            elif before[item][0] != zone.id:
                self._fly(item, 0)
            elif before[item][1:] != (item.home, item.face, item.buried) or self._shot.repaint:
                if isinstance(item.piece, Die):
                    item.wear(item.face, look)
                turning = item.worn.piece != item.piece or before[item][3]
                item.glide(self._motion, look, FLIGHT if turning else SHIFT)
            elif item.zValue() < Layer.FLYING:
                item.setZValue(item.layer)

    def _fly(self, item: PieceItem, delay: float) -> None:
        hurried = self._shot.table.tempo is not None and not item.piece.hidden
        if hurried:
            item.wear(item.face, self._shot.look)
        item.glide(self._motion, self._shot.look, _SNAP if hurried else FLIGHT, delay, flying=True)

    def _delay(self, matching: Matching, item: PieceItem) -> float:
        turns = max(matching.flights.values()) + 1
        return matching.flights[item] * min(_STAGGER, _LONGEST_DEAL / turns)

    def _throw(self, zone: Zone, picks: list[Pick], items: list[PieceItem]) -> float:
        snapshot = self._shot
        slot = snapshot.layout.slots[zone.id]
        fling, self.fling = self.fling, None
        self._assign(zone, picks, items)
        if zone.style is not Style.BOWL or any(item.piece.hidden for item in items):
            return self._shake(items, snapshot.look.pixels(mat_rect(zone, slot)).center())
        thrown = throwing.throw_in_bowl(zone, items, fling)
        self._take_poses(items)
        throwing.tumble(
            self._motion, snapshot.look, items, thrown, slot.rect.center() * snapshot.look.zoom
        )
        self._cue(Cue("bowl", thrown.knocks[0].time * 1000))
        return thrown.duration * 1000

    def _shake(self, items: list[PieceItem], cup: QPointF) -> float:
        """The dice stay out of sight while the cup shakes, and roll out as it lifts."""
        for item in items:
            self._motion.stop(item)
            item.rest(self._shot.look)
        self._cue(Cue("shake"))
        seen = [item for item in items if not (item.buried or item.piece.hidden)]
        if not seen:
            return throwing.SHAKE
        thrown = throwing.roll_out(self._motion, self._shot.look, seen, cup)
        self._cue(Cue("dice", throwing.SHAKE))
        # The faces can be read once the last die has fallen flat.
        return throwing.SHAKE + thrown.knocks[-1].time * 1000

    def _send_away(self, matching: Matching, events: Sequence[Event], thrown: set[str]) -> None:
        shuffled = [event.pile for event in events if isinstance(event, Shuffled)]
        for item in matching.leaving:
            if item.zone in thrown:
                self._motion.stop(item)
                self._scene.removeItem(item)
            elif item in matching.flights:
                item.leave(self._motion, self._shot.anchor(item.zone), self._delay(matching, item))
            else:
                item.leave(self._motion, self._shot.anchor(shuffled[0]) if shuffled else None)

    def _sound(self, matching: Matching, events: Sequence[Event]) -> None:
        if any(isinstance(event, Shuffled) for event in events):
            self._cue(Cue("shuffle"))
        landings: dict[str, list[float]] = defaultdict(list)
        for item in matching.flights:
            sound = {Card: "card", Die: "dice"}.get(type(item.piece), "tile")
            landings[sound].append(self._delay(matching, item))
        for sound, delays in landings.items():
            if len(delays) <= 6:
                self._cue(Cue(sound, FLIGHT / 2))
            else:
                for delay in sorted(delays)[::4]:
                    self._cue(Cue("deal" if sound == "card" else sound, delay))
