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
from tablegui.games.mechanics.penalties.heuristics import JACK, LAST_RESORT, Dodging
from tablegui.games.mechanics.penalties.holdings import (
    CLUBS,
    COUNT,
    DIAMONDS,
    HEARTS,
    LOW,
    SPADES,
    TOP,
    Holdings,
    Pick,
)
from tablegui.games.mechanics.penalties.playout import ALL_HEARTS, HEARTS_SHIFT, QUEEN, pot_of
from tablegui.games.mechanics.penalties.weights import Alarms, Dangers, Risks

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
)
# The risk of leading the goat's suit while it is about.
_GOAT_SUIT_RISK = 1.24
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
        super().__init__(round, _RISKS, _THROWING, _ALARMS)
        self.goat = self.prize[DIAMONDS] = pot_of([GOAT])
        self.doubler = self.poison[CLUBS] = pot_of([DOUBLER])
        self.heart_points = _heart_points(str(round.rules["hearts"]))

    def safest_lead(self, seat: int, legal: Holdings) -> Pick:
        if self.goat & self.unplayed[DIAMONDS] and (card := self._lead_for_goat(legal[DIAMONDS])):
            return DIAMONDS, card
        return Dodging.safest_lead(self, seat, legal)

    def _lead_for_goat(self, mine: int) -> int:
        """The goat once nothing can beat it, or a top diamond that it may have to fall on."""
        theirs = self.unplayed[DIAMONDS] - mine
        if self.lacking[DIAMONDS] or mine < theirs:
            return 0
        if mine & self.goat:
            return self.goat if self.goat > theirs else 0
        return TOP[mine] if COUNT[mine & -self.goat] > 1 else 0

    def risk_of_suit(self, suit: int, mine: int, theirs: int) -> float:
        if suit == DIAMONDS:
            return LAST_RESORT if mine == self.goat else _GOAT_SUIT_RISK
        if suit == CLUBS and mine != self.doubler:
            catches = theirs & self.doubler and LOW[mine] > self.doubler
            return self.risks.spade_with_top if catches else 0.0
        return Dodging.risk_of_suit(self, suit, mine, theirs)

    def duck(self, seat: int, held: int, played: int, behind: int, pot: int) -> int:
        if card := self._follow_for_goat(held, played, behind, pot):
            return card
        if self.led == HEARTS and not held & TOP[played] - 1:
            # Hearts count by rank, so the dear ones wait to be thrown.
            return LOW[held] if behind else TOP[held & JACK - 1] or LOW[held]
        return Dodging.duck(self, seat, held, played, behind, pot)

    def _follow_for_goat(self, held: int, played: int, behind: int, pot: int) -> int:
        if pot & QUEEN:
            return 0
        if pot & self.goat:
            best = TOP[held & ~QUEEN] if self.led == SPADES else TOP[held]
            return best if best > played else 0
        if self.led == DIAMONDS and held & self.goat and self.goat > played:
            return 0 if behind and self.unplayed[DIAMONDS] - held > self.goat else self.goat
        return 0

    def throw_away(self, seat: int, legal: Holdings) -> Pick:
        hurts = self.thrown or self.taken[self.winner] & ~self.goat or self.taken[seat]
        if legal[CLUBS] & self.doubler and hurts:
            return CLUBS, self.doubler
        return Dodging.throw_away(self, seat, legal)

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
