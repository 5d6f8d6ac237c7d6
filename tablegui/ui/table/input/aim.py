"""What a press at the table was aimed at, and so what a quick second press means."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF

from tablegui.core.table import FELT, Action, Pick, Target, is_plate
from tablegui.core.view import View
from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.widgets.clicks import SecondPress


class Aim(NamedTuple):
    at: QPointF
    view: View[Any] | None
    # A piece that can be picked, with the others of its zone as they lay.
    pick: Pick | None
    row: tuple[Pick, ...]
    action: Action | None
    plate: bool

    @property
    def idle(self) -> bool:
        return not (self.pick or self.action or self.plate)


def aim_at(interaction: Interaction, at: QPointF) -> Aim:
    scene = interaction.scene
    targets = scene.targets_at(at)
    action = interaction.action_at(targets)
    if action and action.target == FELT and not action.timed:
        # That takes a drop, and no click.
        action = interaction.action_at([each for each in targets if each != FELT])
    pick = scene.pick_at(at)
    pick = pick if interaction.is_pickable(pick) else None
    row = tuple(each for each in scene.pieces.items if pick and each.zone == pick.zone)
    return Aim(at, interaction.view, pick, row, action, any(map(is_plate, targets)))


def meaning_of(interaction: Interaction, first: Aim, second: Aim) -> SecondPress:
    if first.idle and second.idle:
        # Each click skips a little more.
        return SecondPress.REPEAT
    if first.pick and second.pick and first.view is second.view and first.row == second.row:
        meant = _picks_another(interaction, first, second)
        return SecondPress.MEANT if meant else SecondPress.DRAG_ONLY
    if first.action and second.action and first.action.target == second.action.target:
        return meaning_of_another(interaction, first.action, second.action)
    return SecondPress.IGNORED


def meaning_of_another(interaction: Interaction, first: Action, second: Action) -> SecondPress:
    """A slap that is allowed now is at a new card, or follows one that came too soon."""
    if first.timed and second.timed and not interaction.objection(second):
        return SecondPress.MEANT
    return SecondPress.REPEAT if first.repeats and second.repeats else SecondPress.IGNORED


def _picks_another(interaction: Interaction, first: Aim, second: Aim) -> bool:
    """In a close fan, the next card is nearer than a hand may drift. Half way to it is meant."""
    assert first.pick and second.pick
    zone = interaction.table.zone(second.pick.zone)
    if first.pick == second.pick or interaction.confirming or not zone or zone.picks == 1:
        return False
    parts = (
        interaction.scene.visible_part(Target(pick.zone, pick.position))
        for pick in (first.pick, second.pick)
    )
    return abs(second.at.x() - first.at.x()) >= min(part.width() for part in parts) / 2
