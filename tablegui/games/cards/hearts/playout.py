"""The rules of thumb of Hearts, and its scoring and passing in a playout."""

from collections.abc import Sequence

from tablegui.games.cards.hearts.rules import ALL_POINTS, OPENING_CARD, QUEEN_POINTS, Hearts
from tablegui.games.mechanics.penalties.heuristics import Dodging
from tablegui.games.mechanics.penalties.holdings import (
    CLUBS,
    COUNT,
    DIAMONDS,
    EACH_SUIT,
    HEARTS,
    LOW,
    PACKED,
    SPADES,
    WHOLE_SUIT,
    Holdings,
    Pick,
    pick_of,
    unpacked,
)
from tablegui.games.mechanics.penalties.playout import (
    ALL_HEARTS,
    HEARTS_SHIFT,
    NOBODY_YET,
    QUEEN,
)
from tablegui.games.mechanics.penalties.weights import Alarms, Dangers, Risks

HAND_SIZE = 13
_, _OPENING = pick_of(OPENING_CARD)
_OPENING_PACKED = PACKED[OPENING_CARD]
_PACK = [WHOLE_SUIT] * 4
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


class HeartsPlayout(Dodging):
    sweep = ALL_HEARTS | QUEEN

    def __init__(self, round: Hearts) -> None:
        super().__init__(round, _RISKS, _THROWING, _ALARMS)
        self.must_break = round.rules.flag("break_hearts")
        self.moon_adds = round.rules["moon"] == "others"

    def restrict(self, hand: Holdings, leading: bool) -> Holdings:
        if self.tricks_left == HAND_SIZE:
            if leading:
                return [_OPENING, 0, 0, 0]
            plain = [hand[CLUBS], hand[DIAMONDS], 0, hand[SPADES] & ~QUEEN]
        else:
            self.restricted = self.must_break and self.unplayed[HEARTS] == WHOLE_SUIT
            if not (self.restricted and leading):
                return hand
            plain = [hand[CLUBS], hand[DIAMONDS], 0, hand[SPADES]]
        return plain if any(plain) else hand

    def scores(self) -> list[int]:
        if self.sweep in self.taken:
            shooter, others = (0, -ALL_POINTS) if self.moon_adds else (ALL_POINTS, 0)
            return [shooter if taken else others for taken in self.taken]
        return [
            -COUNT[taken >> HEARTS_SHIFT] - (QUEEN_POINTS if taken & QUEEN else 0)
            for taken in self.taken
        ]

    def riskiest(self, hand: Holdings, how_many: int) -> list[Pick]:
        """The cards to pass, the worst first."""
        left, chosen = hand.copy(), []
        if hand[SPADES] & QUEEN and COUNT[hand[SPADES]] < _SPADES_THAT_GUARD:
            chosen.append((SPADES, QUEEN))
            left[SPADES] -= QUEEN
        while len(chosen) < how_many:
            suit, card = self.worst(left, _PACK, left, _PASSING, 0)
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

    def deal_and_pass(
        self, hands: Sequence[int], gifts: Sequence[int], steps: int, sweeper: int = NOBODY_YET
    ) -> None:
        """Starts a playout from before the pass. The hands and the gifts are packed."""
        passed = []
        for seat, hand in enumerate(hands):
            hand += gifts[seat - steps] - gifts[seat]
            passed.append(unpacked(hand))
            if hand & _OPENING_PACKED:
                leader = seat
        self.deal(passed, sweeper)
        self.winner, self.tricks_left = leader, HAND_SIZE
