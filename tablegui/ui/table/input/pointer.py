"""The mouse at the table: clicks, drags, sweeps and flings."""

from dataclasses import dataclass, field
from enum import Enum, auto
from html import escape

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip, QWidget

from tablegui.core.messages import msg
from tablegui.core.pieces import Die
from tablegui.core.table import FELT, Action, Draft, Pick, Target, is_plate
from tablegui.ui.style.text import translate
from tablegui.ui.table.input.aim import Aim, aim_at, meaning_of
from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.table.input.reordering import reorder
from tablegui.ui.table.layout.sizes import sample_piece
from tablegui.ui.table.scene.look import Layer, Picture
from tablegui.ui.table.scene.piece import FLIGHT, PieceItem
from tablegui.ui.table.scene.throwing import edge_of
from tablegui.ui.widgets.clicks import SecondPress, has_strayed, judge_second_press

# Carried pieces close up to this share of their width.
_CARRIED_STEP = 0.32
# A fling's speed is taken over its last moments.
_FLING_MILLISECONDS = 90


class Grip(Enum):
    # The button is down, and it may yet be a click.
    PRESSED = auto()
    SWEEPING = auto()
    CARRYING = auto()
    # Taking a piece from a place that a click would act on, such as the stock.
    PULLING = auto()
    FLINGING = auto()
    IDLE = auto()


@dataclass
class Gesture:
    start: QPointF
    pick: Pick | None
    draft: Draft
    grip: Grip = Grip.PRESSED
    action: Action | None = None
    # What follows the pointer, and how far from it.
    held: dict[PieceItem | Picture, QPointF] = field(default_factory=dict)
    trail: list[tuple[float, QPointF]] = field(default_factory=list)


class Pointer(QObject):
    # A click that meant nothing else: the player wants things to move on.
    impatient = Signal()
    pressed = Signal()

    def __init__(self, surface: QWidget, interaction: Interaction) -> None:
        super().__init__(surface)
        self._surface = surface
        self._interaction = interaction
        self._scene = interaction.scene
        self._gesture: Gesture | None = None
        # That of the last press.
        self._aim: Aim | None = None
        judge_second_press(surface, self._second_press)
        surface.setMouseTracking(True)
        surface.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and self._interaction.view:
            self._handle(event)
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tip(event)
            return True
        return False

    def cancel(self) -> None:
        """Lets go of whatever is held."""
        gesture, self._gesture = self._gesture, None
        if gesture:
            self._put_down(gesture)
            self._glide_back(gesture)

    def _handle(self, event: QMouseEvent) -> None:
        at = event.position()
        left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove:
            self._move(at)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            if left and self._gesture:
                self._release(self._gesture, at)
        elif left:
            self._press(at)
        elif event.button() == Qt.MouseButton.RightButton:
            self._other_click(at)

    def _press(self, at: QPointF) -> None:
        self.cancel()
        self.pressed.emit()
        interaction = self._interaction
        self._aim = aim = aim_at(interaction, at)
        if aim.action and aim.action.timed:
            # A slap counts when the hand comes down.
            interaction.take(aim.action, at)
        else:
            self._gesture = Gesture(at, self._scene.pick_at(at), interaction.draft)

    def _second_press(self, at: QPointF) -> SecondPress:
        if self._aim is None:
            return SecondPress.IGNORED
        return meaning_of(self._interaction, self._aim, aim_at(self._interaction, at))

    def _other_click(self, at: QPointF) -> None:
        self.cancel()
        self._aim = None
        interaction = self._interaction
        if action := interaction.action_at(self._scene.targets_at(at), secondary=True):
            interaction.take(action, at)
        else:
            interaction.set_draft(interaction.draft.unpicked())

    def _move(self, at: QPointF) -> None:
        gesture = self._gesture
        if gesture is None:
            self._hover(at)
            return
        if gesture.grip is Grip.PRESSED:
            if not has_strayed(gesture.start, at):
                return
            self._take_hold(gesture, at - gesture.start)
        if gesture.grip is Grip.SWEEPING:
            self._sweep(gesture, at)
        gesture.trail = [*gesture.trail[-12:], (self._scene.motion.now(), at)]
        for item, offset in gesture.held.items():
            item.setPos(at + offset)

    def _hover(self, at: QPointF) -> None:
        places = [target for target in self._scene.targets_at(at) if target != FELT]
        action = self._interaction.action_at(places)
        live = self._interaction.is_pickable(self._scene.pick_at(at)) or (
            action and self._interaction.looks_allowed(action)
        )
        live = live or any(map(is_plate, places))
        shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
        self._surface.setCursor(shape)

    def _show_tip(self, event: QHelpEvent) -> None:
        targets = self._scene.targets_at(QPointF(event.pos()))
        tip = next(filter(None, map(self._scene.tip_at, targets)), None)
        text = f"<qt>{escape(translate(tip, self._interaction.names))}</qt>" if tip else ""
        QToolTip.showText(event.globalPos(), text, self._surface)

    def _take_hold(self, gesture: Gesture, travel: QPointF) -> None:
        interaction, pick = self._interaction, gesture.pick
        gesture.grip = Grip.IDLE
        if pick and interaction.is_pickable(pick):
            zone = interaction.table.zone(pick.zone)
            sideways = abs(travel.x()) > 1.5 * abs(travel.y())
            if zone and zone.sweep and sideways and pick not in gesture.draft.picks:
                gesture.grip = Grip.SWEEPING
            else:
                self._carry(gesture, pick)
            return
        places = [each for each in self._scene.targets_at(gesture.start) if each != FELT]
        gesture.action = action = interaction.action_at(places)
        zone = interaction.table.zone(action.target.zone) if action and action.target else None
        if zone is None:
            return
        if isinstance(sample_piece(zone), Die) and not zone.prop:
            gesture.grip = Grip.FLINGING
            self._grab_dice(gesture, zone.id)
        elif pick and pick.zone == zone.id and not gesture.draft.picks:
            gesture.grip = Grip.PULLING
            self._hold(gesture, [pick], pick)

    def _carry(self, gesture: Gesture, pick: Pick) -> None:
        gesture.grip = Grip.CARRYING
        if pick not in self._interaction.draft.picks:
            self._interaction.toggle(pick)
        self._hold(gesture, self._interaction.draft.picked(pick.zone), pick)
        places = [each for each in self._interaction.open_targets() if each.zone != pick.zone]
        self._scene.mark("drop", map(self._scene.rect_of, places))

    def _hold(self, gesture: Gesture, picks: list[Pick], grabbed: Pick) -> None:
        lying = self._scene.pieces.items
        if grabbed not in lying:
            return
        items = sorted((lying[pick] for pick in picks if pick in lying), key=lambda i: i.layer)
        lead = lying[grabbed]
        step = lead.rect().width() * (1.2 if isinstance(lead.piece, Die) else _CARRIED_STEP)
        for index, item in enumerate(items):
            along = (index - items.index(lead)) * step if lead in items else 0
            self._lift(gesture, item, lead.home - gesture.start + QPointF(along, 0), index)

    def _grab_dice(self, gesture: Gesture, zone: str) -> None:
        cup = self._scene.furniture.zones[zone].cup
        if cup and cup.opacity():
            gesture.held[cup] = cup.pos() - gesture.start
            return
        dice = [item for item in self._scene.pieces.items.values() if item.zone == zone]
        for index, item in enumerate(dice):
            line, column = divmod(index, 3)
            offset = QPointF(column - 1, line - 0.5) * edge_of(item.face.unit) * 0.95
            self._lift(gesture, item, offset, index)

    def _lift(self, gesture: Gesture, item: PieceItem, offset: QPointF, index: int) -> None:
        self._scene.motion.stop(item)
        item.carried = True
        item.rest(self._scene.look)
        item.setZValue(Layer.CARRIED + index)
        gesture.held[item] = offset

    def _sweep(self, gesture: Gesture, at: QPointF) -> None:
        """Selects the pieces from where the sweep began to the pointer."""
        assert gesture.pick
        lying = self._scene.pieces.items
        row = [pick for pick in lying if pick.zone == gesture.pick.zone]
        if gesture.pick not in row:
            return
        row.sort(key=lambda pick: lying[pick].layer)
        level = lying[gesture.pick].home.y()
        under = self._scene.pick_at(QPointF(at.x(), level))
        if under not in row:
            return
        first, last = sorted((row.index(gesture.pick), row.index(under)))
        swept = [pick for pick in row[first : last + 1] if self._interaction.is_pickable(pick)]
        picks = tuple(dict.fromkeys([*gesture.draft.picks, *swept]))
        if picks != self._interaction.draft.picks:
            self._interaction.set_draft(Draft(picks, gesture.draft.values))

    def _release(self, gesture: Gesture, at: QPointF) -> None:
        self._gesture = None
        self._put_down(gesture)
        interaction = self._interaction
        if gesture.grip in (Grip.PRESSED, Grip.IDLE):
            self._click(gesture, at)
        elif gesture.grip is Grip.CARRYING and gesture.pick:
            self._drop(gesture, gesture.pick, at)
        elif (
            gesture.action in interaction.table.actions and gesture.action and gesture.action.target
        ):
            left = not self._scene.rect_of(gesture.action.target).contains(at)
            if gesture.grip is Grip.FLINGING:
                self._scene.pieces.fling = self._speed(gesture, gesture.action.target)
            if gesture.grip is Grip.FLINGING or (gesture.grip is Grip.PULLING and left):
                interaction.take(gesture.action, at)
        self._glide_back(gesture)

    def _click(self, gesture: Gesture, at: QPointF) -> None:
        """With nothing to drag, a press may slide as far as it likes within one place."""
        targets, pick = self._scene.targets_at(gesture.start), self._scene.pick_at(gesture.start)
        if gesture.grip is Grip.IDLE and self._scene.targets_at(at)[:1] != targets[:1]:
            return
        # Another piece has come under the pointer since it was pressed.
        if self._interaction.is_pickable(pick) and not _is_same_piece(pick, gesture.pick):
            return
        if not self._interaction.activate(pick, targets, at):
            self.impatient.emit()

    def _drop(self, gesture: Gesture, pick: Pick, at: QPointF) -> None:
        interaction = self._interaction
        targets = self._scene.targets_at(at, ignoring=gesture.held)
        at_home = Target(pick.zone) in targets
        if at_home:
            targets = [
                each for each in targets if each.zone == pick.zone and each.position is not None
            ]
        action = interaction.action_at(targets)
        if action and at_home:
            # The game regroups the hand, which only its own order shows.
            self._scene.ordering.follow_the_game()
        if action and interaction.take(action, at):
            return
        if at_home and not action:
            reorder(interaction, pick.zone, gesture.held, at)
        elif not action and FELT in targets:
            waiting = interaction.view and not interaction.view.may_act
            interaction.refuse(
                msg("It isn't your turn") if waiting else msg("That can't go there"), at
            )
        interaction.show_again(gesture.draft)

    def _speed(self, gesture: Gesture, target: Target) -> QPointF | None:
        """In dice edges a second."""
        now = self._scene.motion.now()
        recent = [each for each in gesture.trail if now - each[0] < _FLING_MILLISECONDS]
        if len(recent) < 2 or self._scene.snapshot is None:
            return None
        (then, start), (_, end) = recent[0], recent[-1]
        edge = edge_of(self._scene.snapshot.layout.slots[target.zone].unit) * self._scene.look.zoom
        return (end - start) * (1000 / max(1.0, now - then) / edge)

    def _put_down(self, gesture: Gesture) -> None:
        self._scene.mark("drop", ())
        for item in gesture.held:
            if isinstance(item, PieceItem):
                item.carried = False

    def _glide_back(self, gesture: Gesture) -> None:
        scene = self._scene
        for item in gesture.held:
            if not isinstance(item, PieceItem):
                self._interaction.redraw()
            elif item in scene.pieces.items.values() and not scene.motion.is_moving(item):
                item.glide(scene.motion, scene.look, FLIGHT)


def _is_same_piece(one: Pick | None, other: Pick | None) -> bool:
    return bool(one and other and (one.zone, one.piece) == (other.zone, other.piece))
