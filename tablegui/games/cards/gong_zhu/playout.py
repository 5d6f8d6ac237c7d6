"""The rules of thumb of Gong Zhu, and its scoring in a playout."""

from functools import cache

from tablegui.core.pieces import RANKS
from tablegui.games.cards.gong_zhu.rules import (
    ALL_HEARTS_POINTS,
    ANIMAL_POINTS,
    DOUBLER,
    FULL_SET_POINTS,
    GOAT,
    HEART_POINTS,
    LONE_DOUBLER_POINTS,
    GongZhu,
)
from tablegui.games.cards.tricks.dodging import Dodging
from tablegui.games.cards.tricks.dodging_weights import Alarms, Dangers, Risks
from tablegui.games.cards.tricks.penalty_playout import ALL_HEARTS, HEARTS_SHIFT, QUEEN, pot_of

_RISKS = Risks(
    thrown_heart=4.0,
    thrown_queen=4.87,
    hearts_led=3.95,
    on_lead=0.95,
    high_card_led=2.77,
    high_card_followed=3.74,
    each_held=0.49,
    each_held_with_queen=1.07,
    each_out=-0.01,
    heart=-2.0,
    spade_with_queen=4.32,
    spade_with_top=2.9,
    spade_to_flush=-3.42,
    goat_suit=1.24,
)
_THROWING = Dangers(
    under_top=1.3,
    under_bottom=1.19,
    each_held=-0.2,
    last_card=0.28,
    heart=0.09,
    high_heart=1.22,
    top_spade=2.64,
    low_spade=-0.64,
    guard=0.03,
)
_ALARMS = Alarms(
    queen=5.72,
    keep_best_heart=4.61,
    keep_high_cards=8.14,
    take_a_heart=14.88,
    lead_best_heart=15.19,
    go_for_it=6.08,
)


@cache
def _heart_points(scale: str) -> list[int]:
    """By holding."""
    points = [0]
    for rank in RANKS:
        points += [each + HEART_POINTS[scale][rank] for each in points]
    return points


class GongZhuPlayout(Dodging):
    sweep = ALL_HEARTS

    def __init__(self, round: GongZhu) -> None:
        super().__init__(round, _RISKS, _THROWING, _ALARMS, pot_of([GOAT]), pot_of([DOUBLER]))
        self.heart_points = _heart_points(str(round.rules["hearts"]))

    def scores(self) -> list[int]:
        sign = -1 if self.collector >= 0 else 1
        return [self._score(taken, sign) if taken else 0 for taken in self.taken]

    def _score(self, taken: int, sign: int) -> int:
        if taken == self.doubler:
            return sign * LONE_DOUBLER_POINTS
        pig, goat = bool(taken & QUEEN), bool(taken & self.goat)
        points = sign * ANIMAL_POINTS * (goat - pig)
        if taken & ALL_HEARTS != ALL_HEARTS:
            points += self.heart_points[taken >> HEARTS_SHIFT]
        else:
            points = FULL_SET_POINTS if pig and goat else points + ALL_HEARTS_POINTS
        return 2 * points if taken & self.doubler else points
