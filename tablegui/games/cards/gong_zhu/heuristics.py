"""The rules of thumb of Gong Zhu."""

from tablegui.games.cards.gong_zhu.position import DOUBLER, GOAT
from tablegui.games.mechanics.penalties.heuristics import JACK, LAST_RESORT, Dodging
from tablegui.games.mechanics.penalties.position import QUEEN, PenaltyPosition, pot_of
from tablegui.games.mechanics.penalties.weights import Alarms, Dangers, Risks
from tablegui.games.mechanics.tricks.holdings import (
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


class GongZhuPlayer(Dodging):
    def __init__(self, players: int) -> None:
        super().__init__(players, _RISKS, _THROWING, _ALARMS)
        self.odd_suits = (DIAMONDS, HEARTS)
        self.goat = self.prizes = self.prize[DIAMONDS] = pot_of([GOAT])
        self.doubler = self.poison[CLUBS] = pot_of([DOUBLER])

    def lead_for_prize(self, position: PenaltyPosition, legal: Holdings) -> Pick | None:
        """The goat once nothing can beat it, or a top diamond that it may have to fall on."""
        mine, unplayed = legal[DIAMONDS], position.unplayed[DIAMONDS]
        if not self.goat & unplayed or position.lacking[DIAMONDS] or mine < unplayed - mine:
            return None
        if mine & self.goat:
            return (DIAMONDS, self.goat) if self.goat > unplayed - mine else None
        return (DIAMONDS, TOP[mine]) if COUNT[mine & -self.goat] > 1 else None

    def risk_of_suit(self, suit: int, mine: int, theirs: int) -> float:
        if suit == DIAMONDS:
            return LAST_RESORT if mine == self.goat else _GOAT_SUIT_RISK
        if suit == CLUBS and mine != self.doubler:
            catches = theirs & self.doubler and LOW[mine] > self.doubler
            return self.risks.spade_with_top if catches else 0.0
        return Dodging.risk_of_suit(self, suit, mine, theirs)

    def follow_oddly(self, position: PenaltyPosition, held: int, pot: int) -> int:
        is_near = pot & self.goat or position.led == DIAMONDS
        if is_near and (card := self._follow_for_goat(position, held, pot)):
            return card
        if position.led == HEARTS and not held & TOP[position.played] - 1:
            # Hearts count by rank, so the dear ones wait to be thrown.
            return LOW[held] if position.behind else TOP[held & JACK - 1] or LOW[held]
        return 0

    def _follow_for_goat(self, position: PenaltyPosition, held: int, pot: int) -> int:
        if pot & QUEEN:
            return 0
        played = position.played
        if pot & self.goat:
            best = TOP[held & ~QUEEN] if position.led == SPADES else TOP[held]
            return best if best > played else 0
        if position.led == DIAMONDS and held & self.goat and self.goat > played:
            may_be_caught = position.behind and position.unplayed[DIAMONDS] - held > self.goat
            return 0 if may_be_caught else self.goat
        return 0

    def club_hurts(self, position: PenaltyPosition) -> bool:
        taken = position.taken
        return bool(
            position.thrown or taken[position.winner] & ~self.goat or taken[position.to_act]
        )
