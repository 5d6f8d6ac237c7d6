"""What a hand is worth, as the sum of what its cards are."""

from collections.abc import Mapping
from operator import getitem

from tablegui.games.mechanics.tricks.holdings import EACH_SUIT, Holdings, by_holding


class Valuation:
    def __init__(self, trumps: int, trump: Mapping[int, float], plain: Mapping[int, float]) -> None:
        """The worths are by rank."""
        of_trumps, of_plain = by_holding(trump), by_holding(plain)
        self._suits = [of_trumps if suit == trumps else of_plain for suit in EACH_SUIT]

    def of(self, hand: Holdings) -> float:
        return sum(map(getitem, self._suits, hand))
