"""The score of Gong Zhu."""

from functools import cache
from typing import Self

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.pieces import ACE, HEARTS, JACK, KING, QUEEN, RANKS, Card, card
from tablegui.games.mechanics.penalties.position import (
    ALL_HEARTS,
    HEARTS_SHIFT,
    PenaltyPosition,
    pot_of,
)
from tablegui.games.mechanics.tricks.holdings import COUNT, by_holding, hand_of
from tablegui.games.mechanics.tricks.position import Layout

PIG, GOAT, DOUBLER = card("QS"), card("JD"), card("TC")
ANIMAL_POINTS = 100
LONE_DOUBLER_POINTS = 50
ALL_HEARTS_POINTS = 200
# Every heart with both the pig and the goat.
FULL_SET_POINTS = 500

_HONOURS = {ACE: -50, KING: -40, QUEEN: -30, JACK: -20}
HEART_POINTS = {
    "taiwan": {rank: -rank for rank in RANKS} | {4: -10} | _HONOURS,
    "mainland": {rank: -10 if rank >= 5 else 0 for rank in RANKS} | _HONOURS,
}

SCORING_CARDS = frozenset([PIG, GOAT, DOUBLER, *(Card(rank, HEARTS) for rank in RANKS)])

_PIG, _GOAT, _DOUBLER = (pot_of([each]) for each in (PIG, GOAT, DOUBLER))
_FULL_SET = ALL_HEARTS | _PIG | _GOAT

_FOR_FULL_SET, _FOR_ALL_HEARTS = msg("Every heart, the pig and the goat"), msg("Every heart")
_FOR_HEARTS = [nmsg("{n} heart", "{n} hearts", count) for count in range(len(RANKS))]
_FOR_PIG, _FOR_GOAT = msg("The pig"), msg("The goat")
_FOR_DOUBLING, _FOR_LONE_DOUBLER = msg("Doubled"), msg("The doubler alone")


@cache
def _heart_points(scale: str) -> list[int]:
    return by_holding(HEART_POINTS[scale])


def items(pot: int, scale: str, turned: bool) -> list[tuple[Message, int]]:
    """One seat's score, item by item. `turned` means that someone has taken every heart."""
    sign, found = -1 if turned else 1, []
    if pot & _FULL_SET == _FULL_SET:
        found.append((_FOR_FULL_SET, FULL_SET_POINTS))
    else:
        if pot & ALL_HEARTS == ALL_HEARTS:
            found.append((_FOR_ALL_HEARTS, ALL_HEARTS_POINTS))
        elif hearts := pot >> HEARTS_SHIFT:
            found.append((_FOR_HEARTS[COUNT[hearts]], _heart_points(scale)[hearts]))
        if pot & _PIG:
            found.append((_FOR_PIG, -sign * ANIMAL_POINTS))
        if pot & _GOAT:
            found.append((_FOR_GOAT, sign * ANIMAL_POINTS))
    if pot == _DOUBLER:
        found.append((_FOR_LONE_DOUBLER, sign * LONE_DOUBLER_POINTS))
    elif pot & _DOUBLER:
        found.append((_FOR_DOUBLING, sum([points for _, points in found])))
    return found


@cache
def score_of(pot: int, scale: str, turned: bool) -> int:
    return sum([points for _, points in items(pot, scale, turned)])


class GongZhuPosition(PenaltyPosition):
    sweep = ALL_HEARTS

    def __init__(self, layout: Layout, taken: list[int], scale: str) -> None:
        super().__init__(layout, hand_of(SCORING_CARDS), taken)
        self._scale = scale

    def copy(self) -> Self:
        twin = super().copy()
        twin._scale = self._scale
        return twin

    def returns(self) -> list[int]:
        # All the hearts are gone by the end, so one collector has them all.
        turned = self.collector >= 0
        return [score_of(pot, self._scale, turned) for pot in self.taken]
