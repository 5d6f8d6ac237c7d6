"""The move that the player is making: the draft, and what a pick, a click or a drop does to it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QPointF, Signal

from tablegui.core import gestures
from tablegui.core.events import Event
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.only_play import can_be_thrown_away, rest_of_only_play
from tablegui.core.table import FELT, Action, Draft, Pick, Place, Table, Target, is_plate
from tablegui.core.view import View
from tablegui.ui.style.text import translate
from tablegui.ui.table.input.confirmation import Confirmation, confirmation_of
from tablegui.ui.table.scene.table_scene import TableScene


class Interaction(QObject):
    # An allowed action that makes a move.
    chosen = Signal(Action)
    # The view, the draft or the table has changed.
    changed = Signal()
    refused = Signal(str)
    # A plate was clicked or pressed, where the game has no use for that.
    seat_chosen = Signal(int)
    # The player has reached for their hand while the computer was playing it.
    reclaimed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.view: View[Any] | None = None
        self.draft = Draft()
        self.table = Table(())
        self.names: tuple[str, ...] = ()
        self.veiled = False
        # The computer plays the player's seat, so the game's own prompt and actions are left out.
        self.hands_off = False
        # The only moves that a lesson lets the player make, which are none while it talks.
        self.required: Sequence[Move] | None = None
        # A move that waits for the player to confirm it.
        self._unconfirmed: Confirmation | None = None
        # The pieces that rose with one that is no use without them, and haven't been touched since.
        self._lifted: list[Pick] = []

    @property
    def confirming(self) -> bool:
        return self._unconfirmed is not None

    def reset(self) -> None:
        self.view, self.draft, self.table, self._unconfirmed = None, Draft(), Table(()), None

    def show(
        self, view: View[Any], events: Sequence[Event] = (), draft: Draft | None = None
    ) -> float:
        """Shows the next moment, keeping as much of the draft as still makes sense."""
        if self.view and self.view.round.start.number != view.round.start.number:
            self.draft = Draft()
            self.scene.ordering.forget_dragging()
        self.view, self.draft = view, draft or self.draft
        if self.draft.picks:
            self.draft = gestures.carried_over(
                self.draft, gestures.describe(view, self.draft.unpicked())
            )
        return self.redraw(events)

    def redraw(self, events: Sequence[Event] = ()) -> float:
        if self.view is None:
            return 0
        self.table = gestures.describe(self.view, self.draft)
        if self.hands_off:
            self.table = replace(self.table, prompt=None, actions=())
        elif self._unconfirmed:
            self.table = self._unconfirmed.asked_on(self.table)
        rest = self.scene.show_table(
            self.view, self.table, self.draft, self.names, events, self.veiled
        )
        self._mark_unconfirmed()
        self.changed.emit()
        return rest

    def _mark_unconfirmed(self) -> None:
        scene, asked = self.scene, self._unconfirmed
        pieces = map(scene.visible_part, asked.pieces if asked else ())
        scene.mark("confirm", [*pieces, *map(scene.rect_of, asked.places if asked else ())])

    def set_draft(self, draft: Draft) -> None:
        self.draft, self._unconfirmed, self._lifted = draft, None, []
        self.redraw()

    def cancel_move(self) -> None:
        """Answers no to the confirmation."""
        if self._unconfirmed:
            self.set_draft(self._unconfirmed.otherwise)

    def keep_hands_off(self, hands_off: bool) -> None:
        self.hands_off = hands_off
        self.set_draft(self.draft.unpicked())

    def show_again(self, draft: Draft) -> None:
        """Goes back to an earlier draft, on a table that may have changed since."""
        self.set_draft(gestures.carried_over(draft, self.table))

    def move_made(self) -> None:
        kept = tuple(pair for pair in self.draft.values if pair[0] in self.table.keep)
        self.draft, self._unconfirmed = Draft(values=kept), None

    def objection(self, action: Action) -> Message | None:
        if self.view is None:
            return None
        if reason := gestures.objection(self.view, action):
            return reason
        if self.required is None or action.move is None:
            return None
        if not self.required:
            return msg("Not yet: the guide will say when it is your turn")
        if not any(gestures.makes(self.view, action, move) for move in self.required):
            return msg("That is allowed, but this time follow the guide")
        return None

    def looks_allowed(self, action: Action) -> bool:
        return bool(self.table.blind and self.view and self.view.may_act) or not self.objection(
            action
        )

    def is_pickable(self, pick: Pick | None) -> bool:
        return pick in gestures.pickable(self.table)

    def action_at(self, targets: Sequence[Target], secondary: bool = False) -> Action | None:
        """The action of the first of these targets that has one."""
        if self.view is None:
            return None
        found = (gestures.action_at(self.view, self.table, each, secondary) for each in targets)
        return next(filter(None, found), None)

    def open_targets(self) -> list[Target]:
        """Where the selection could go now."""
        allowed = (each for each in self.table.actions if self.looks_allowed(each))
        return list(dict.fromkeys(each.target for each in allowed if each.target))

    def toggle(self, pick: Pick) -> None:
        if self.hands_off:
            self.reclaimed.emit()
        if pick in self._lifted and pick in self.draft.picks:
            # Whoever touches each card of a play in turn means to keep them all.
            self._lifted.remove(pick)
            return
        draft, lifted = gestures.toggled(self.table, self.draft, pick), self.lifted_with(pick)
        self.set_draft(replace(draft, picks=(*draft.picks, *lifted)))
        if lifted and self.view and not can_be_thrown_away(self.view, pick.piece):
            self._lifted = lifted

    def lifted_with(self, pick: Pick) -> list[Pick]:
        """Only the first touch lifts others, so that any of them can be put down again."""
        if self.view is None or self.draft.picked(pick.zone):
            return []
        return rest_of_only_play(self.view, self.table, pick, self.required)

    def activate(self, pick: Pick | None, targets: Sequence[Target], at: QPointF) -> bool:
        """A click or a key on a piece or a place. Returns whether it meant anything."""
        if self.hands_off and (self.is_pickable(pick) or any(map(self._is_own_hand, targets))):
            self.reclaimed.emit()
            return True
        if (asked := self._unconfirmed) and any(map(asked.marks, targets)):
            self.take(asked.action, at)
            return True
        if pick and self.is_pickable(pick):
            self._activate_piece(pick, at)
            return True
        action = self.action_at([target for target in targets if target != FELT])
        if action:
            self.take(action, at)
            return True
        if plate := next(filter(is_plate, targets), None):
            self.seat_chosen.emit(plate.position)
        return plate is not None

    def _is_own_hand(self, target: Target) -> bool:
        zone = self.table.zone(target.zone)
        return bool(zone and self.view and zone.place is Place.HAND and zone.seat == self.view.seat)

    def _activate_piece(self, pick: Pick, at: QPointF) -> None:
        # With something selected elsewhere, a piece that can be picked may be a place to put it.
        target = Target(pick.zone, pick.position)
        zone = self.table.zone(pick.zone)
        beside = self.draft.picked(pick.zone) and zone and zone.orders is not None
        for action in self.table.actions:
            aimed = action.target == target and not action.secondary and not self.objection(action)
            if aimed and pick not in self.draft.picks and not beside:
                self.take(action, at)
                return
        if self._unconfirmed and pick in self.draft.picks:
            self.take(self._unconfirmed.action, at)
            return
        if not self._was_raised_early(pick):
            self.toggle(pick)
        instant = gestures.instant_action(self.table) if pick in self.draft.picks else None
        if instant and not self.take(instant, at):
            self.toggle(pick)

    def _was_raised_early(self, pick: Pick) -> bool:
        """Before the turn came, so that the click which would have played it is still to come."""
        instant = gestures.instant_action(self.table)
        return pick in self.draft.picks and instant is not None and not self.objection(instant)

    def take(self, action: Action, at: QPointF) -> bool:
        """Does it, or says why not. Returns whether it was allowed."""
        if reason := self.objection(action):
            self.refuse(reason, at)
            return False
        self.scene.speech.hush("reason")
        if action.move is None:
            self.set_draft(action.draft or self.draft)
        elif self.view and self._needs_confirming(self.view, action):
            self._unconfirmed = confirmation_of(self.view, self.table, self.draft, action)
            self.redraw()
        else:
            self.chosen.emit(action)
        return True

    def _needs_confirming(self, view: View[Any], action: Action) -> bool:
        if not self.scene.look.preferences.confirm_moves or self.table.tempo is not None:
            return False
        return not (self.confirming or action.repeats or view.forced())

    def refuse(self, reason: Message, at: QPointF) -> None:
        text = translate(reason, self.names)
        self.scene.speech.reason(self.scene.look, at, text)
        self.scene.sounded.emit("refuse")
        self.refused.emit(text)

    def sort_hand(self) -> None:
        self.scene.ordering.sort_again()
        self.redraw()
