"""The rules of thumb of Hearts."""

from tablegui.games.mechanics.penalties.heuristics import Dodging
from tablegui.games.mechanics.penalties.position import QUEEN
from tablegui.games.mechanics.penalties.weights import Alarms, Dangers, Risks
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    EACH_SUIT,
    HEARTS,
    LOW,
    SPADES,
    WHOLE_SUIT,
    Holdings,
    Pick,
)

_PACK = [WHOLE_SUIT] * len(EACH_SUIT)
# With so many spades, the queen is safer kept than passed.
_SPADES_THAT_GUARD = 5

_RISKS = Risks(
    thrown_heart=1.61,
    thrown_queen=6.47,
    hearts_led=2.57,
    on_lead=0.14,
    high_card_led=0.46,
    high_card_followed=4.55,
    each_held=0.5,
    each_held_with_queen=1.82,
    each_out=-0.19,
    heart=-1.03,
    spade_with_queen=6.82,
    spade_with_top=2.98,
    spade_to_flush=-4.98,
)
_THROWING = Dangers(
    under_top=1.26,
    under_bottom=1.68,
    each_held=-0.35,
    last_card=-0.09,
    heart=0.25,
    high_heart=0.63,
    top_spade=3.44,
    low_spade=-1.39,
    guard=0.32,
)
_PASSING = Dangers(
    under_top=1.77,
    under_bottom=1.84,
    each_held=-0.27,
    last_card=-0.27,
    heart=0.16,
    high_heart=0.49,
    top_spade=1.32,
    low_spade=-1.64,
    guard=-0.66,
)
_ALARMS = Alarms(
    queen=5.72,
    keep_best_heart=2.07,
    keep_high_cards=6.01,
    take_a_heart=9.42,
    lead_best_heart=10.78,
    go_for_it=7.98,
)


class HeartsPlayer(Dodging):
    def __init__(self, players: int) -> None:
        super().__init__(players, _RISKS, _THROWING, _ALARMS)
        self._passer = Dodging(players, _RISKS, _PASSING, _ALARMS)

    def riskiest(self, hand: Holdings, how_many: int) -> list[Pick]:
        """The cards to pass, the worst first."""
        left, chosen = hand.copy(), []
        if hand[SPADES] & QUEEN and COUNT[hand[SPADES]] < _SPADES_THAT_GUARD:
            chosen.append((SPADES, QUEEN))
            left[SPADES] -= QUEEN
        while len(chosen) < how_many:
            suit, card = self._passer.worst(left, _PACK, left, 0)
            chosen.append((suit, card))
            left[suit] -= card
        return chosen

    def weakest(self, hand: Holdings, how_many: int, heart_bias: int) -> list[Pick]:
        """The cards to pass for a moon: low ones of short suits, and by the bias, hearts."""
        left, chosen = hand.copy(), []

        def strength(suit: int) -> int:
            low = LOW[left[suit]].bit_length()
            return low + 2 * COUNT[left[suit]] - (heart_bias if suit == HEARTS else 0)

        for _ in range(how_many):
            suit = min((each for each in EACH_SUIT if left[each]), key=strength)
            chosen.append((suit, LOW[left[suit]]))
            left[suit] -= LOW[left[suit]]
        return chosen
