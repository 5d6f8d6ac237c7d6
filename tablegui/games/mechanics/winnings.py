"""Where the pieces that a seat has won lie."""

from collections.abc import Iterable, Sized
from typing import Any

from tablegui.core.messages import Message
from tablegui.core.table import Place, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL


def winnings_place(view: View[Any], seat: int) -> Place:
    """Beside its hand. Once the viewer's hand is played out, their own take its place."""
    return Place.HAND if view.round.result and seat == view.seat else Place.SIDE


def winnings_label(
    view: View[Any], seat: int, won: Sized, own: Message, others: Message
) -> Message | None:
    """Says what they are during play, lest they be taken for a stock or for a second hand."""
    if view.round.result:
        return None
    if not won:
        return NO_LABEL
    return own if seat == view.seat else others


def cleared(view: View[Any], zones: Iterable[Zone]) -> tuple[Zone, ...]:
    """At the end, the empty zones leave their room to the winnings."""
    return tuple(zone for zone in zones if zone.spots or zone.prop or not view.round.result)
