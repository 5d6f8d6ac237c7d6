"""The rules of thumb of Gong Zhu."""

from tablegui.games.cards.gong_zhu.position import ANIMAL_POINTS, DOUBLER, GOAT, PIG, score_of
from tablegui.games.mechanics.penalties.merits import Merits, Scoring
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.penalties.position import QUEEN, PenaltyPosition, pot_of
from tablegui.games.mechanics.tricks.holdings import (
    CLUBS,
    COUNT,
    DIAMONDS,
    HEARTS,
    LOW,
    SPADES,
    TOP,
    hand_of,
)

_DOUBLER = pot_of([DOUBLER])


def _standing(pot: int) -> str:
    """What the doubler does to it, or would. The two scales of hearts differ little in that."""
    if pot & _DOUBLER:
        return "doubler" if pot == _DOUBLER else "doubled"
    score = score_of(pot, "taiwan", turned=False)
    if score >= 0:
        return "up" if score else "clean"
    return "down" if score > -ANIMAL_POINTS / 2 else "deep"


SCORING = Scoring(hand_of([PIG, GOAT, DOUBLER]), ANIMAL_POINTS, _standing)


class GongZhuPlayer(Dodging):
    # Hearts are dear here, both to stop a sweep with and to be left with when one fails.
    wary_at, stops_at, sweeping_edge = 6, 12, 3

    def __init__(self, players: int, merits: Merits) -> None:
        super().__init__(players, merits)
        self.odd_suits = (DIAMONDS, HEARTS)
        self.goat = self.prizes = self.prize[DIAMONDS] = pot_of([GOAT])
        self.poison[CLUBS] = _DOUBLER

    def follow_oddly(self, position: PenaltyPosition, held: int, pot: int) -> int:
        is_near = pot & self.goat or position.led == DIAMONDS
        if is_near and (card := self._follow_for_goat(position, held, pot)):
            return card
        if position.led == HEARTS and not held & TOP[position.played] - 1:
            # Hearts count by rank, so the dear ones wait to be thrown.
            return LOW[held]
        return 0

    def _follow_for_goat(self, position: PenaltyPosition, held: int, pot: int) -> int:
        if pot & QUEEN:
            return 0
        played = position.played
        if pot & self.goat:
            best = TOP[held & ~QUEEN] if position.led == SPADES else TOP[held]
            return best if best > played else 0
        if position.led == DIAMONDS and held & self.goat and self.goat > played:
            # One seat to come is a fair risk, since a goat that waits is often forced out.
            may_be_caught = (
                COUNT[position.behind] > 1 and position.unplayed[DIAMONDS] - held > self.goat
            )
            return 0 if may_be_caught else self.goat
        return 0
