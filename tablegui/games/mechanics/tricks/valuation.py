"""What a hand is worth, as the sum of what its cards are."""

from collections.abc import Mapping
from operator import getitem

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.tricks.holdings import EACH_SUIT, Holdings


def _by_holding(by_rank: Mapping[int, float]) -> list[float]:
    worths = [0.0]
    for rank in RANKS:
        worths += [each + by_rank[rank] for each in worths]
    return worths


class Valuation:
    def __init__(self, trumps: int, trump: Mapping[int, float], plain: Mapping[int, float]) -> None:
        """The worths are by rank."""
        of_trumps, of_plain = _by_holding(trump), _by_holding(plain)
        self._suits = [of_trumps if suit == trumps else of_plain for suit in EACH_SUIT]

    def of(self, hand: Holdings) -> float:
        return sum(map(getitem, self._suits, hand))
