"""How the player has sorted or dragged their hand. It is no part of the match."""

from tablegui.core.pieces import Piece
from tablegui.core.table import Zone


class Ordering:
    def __init__(self) -> None:
        # 0 is the game's own order; the others are the zone's `orders`.
        self._choice = 0
        self._dragged: dict[str, list[Piece | None]] = {}

    def of(self, zone: Zone) -> list[int]:
        """The positions of the zone's spots, from left to right."""
        left = list(range(len(zone.spots)))
        if zone.orders is None:
            return left
        choice = self._choice % (len(zone.orders) + 1)
        wanted = self._dragged.get(zone.id) or (zone.orders[choice - 1] if choice else ())
        order = []
        for piece in wanted:
            if alike := [position for position in left if zone.spots[position].piece == piece]:
                order.append(alike[0])
                left.remove(alike[0])
        return order + left

    def sort_again(self) -> None:
        self._choice += not self._dragged
        self.forget_dragging()

    def drag(self, zone: Zone, order: list[int]) -> None:
        self._dragged[zone.id] = [zone.spots[position].piece for position in order]

    def follow_the_game(self) -> None:
        self._choice = 0
        self.forget_dragging()

    def forget_dragging(self) -> None:
        self._dragged = {}
