"""Puts carried pieces back into their hand, where they were dropped."""

from collections.abc import Container

from PySide6.QtCore import QPointF

from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.table.scene.piece import PieceItem


def reorder(interaction: Interaction, zone_id: str, held: Container[object], at: QPointF) -> None:
    """Unless the game orders the zone itself."""
    zone = interaction.table.zone(zone_id)
    regroups = any(
        action.target and action.target.zone == zone_id for action in interaction.table.actions
    )
    if zone is None or zone.orders is None or regroups:
        return
    lying = {
        item.position: item
        for item in interaction.scene.pieces.items.values()
        if item.zone == zone.id
    }
    order = interaction.scene.ordering.of(zone)
    carried = [position for position in order if lying[position] in held]
    staying = [position for position in order if position not in carried]
    line = min((item.home.y() for item in lying.values()), key=lambda y: abs(y - at.y()))
    tolerance = lying[order[0]].rect().height() / 4

    def comes_before(item: PieceItem) -> bool:
        if abs(item.home.y() - line) > tolerance:
            return item.home.y() < line
        return item.rect().left() < at.x()

    cut = sum(comes_before(lying[position]) for position in staying)
    interaction.scene.ordering.drag(zone, staying[:cut] + carried + staying[cut:])
