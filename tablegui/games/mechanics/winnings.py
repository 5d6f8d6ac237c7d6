"""Where the pieces that a seat has won lie."""

from typing import Any

from tablegui.core.table import Place
from tablegui.core.view import View


def winnings_place(view: View[Any], seat: int) -> Place:
    """Beside its hand. Once the viewer's hand is played out, their own take its place."""
    return Place.HAND if view.round.result and seat == view.seat else Place.SIDE
