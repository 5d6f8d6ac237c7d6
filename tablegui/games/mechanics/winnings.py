"""Where the pieces that a seat has won lie."""

from collections.abc import Iterable
from typing import Any

from tablegui.core.table import Place, Zone
from tablegui.core.view import View


def winnings_place(view: View[Any], seat: int) -> Place:
    """Beside its hand. Once the viewer's hand is played out, their own take its place."""
    return Place.HAND if view.round.result and seat == view.seat else Place.SIDE


def cleared(view: View[Any], zones: Iterable[Zone]) -> tuple[Zone, ...]:
    """At the end, the empty zones leave their room to the winnings."""
    return tuple(zone for zone in zones if zone.spots or zone.prop or not view.round.result)
