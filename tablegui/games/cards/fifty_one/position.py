"""The rules of Fifty-One: what a hand is worth, who may stop, and what the hands then score."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tablegui.core.pieces import ACE, BIG_JOKER
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, OF_RANK, SUIT_AT, each_bit
from tablegui.games.mechanics.stock import StockPosition
from tablegui.search.position import OVER

HAND_SIZE = 5
PERFECT = 51
HIGH_ACE = 11
MOST_ROUNDS = 40
JOKER = BIT[BIG_JOKER]

# The card given, the card taken, and whether it calls stop. With no cards, it keeps the hand.
Turn = tuple[int, int, bool]


@lru_cache(maxsize=1 << 14)
def total_of(cards: int, ace: int) -> int:
    """The cards' values added up, whatever their suits."""
    beside_high_ace = ace == HIGH_ACE and cards & OF_RANK[ACE]
    special = {ACE: ace, BIG_JOKER.rank: 10 if beside_high_ace else 11}
    ranks = (CARD_OF[card].rank for card in each_bit(cards))
    return sum(special.get(rank, min(rank, 10)) for rank in ranks)


def worth_of(hand: int, ace: int) -> int:
    suited = hand & ~JOKER
    return 0 if suited & ~SUIT_AT[suited.bit_length()] else total_of(hand, ace)


class Terms(NamedTuple):
    """The options in force."""

    ace: int
    # A call ends the hand with the dealer's turn, rather than after one more for everyone.
    ends_with_dealer: bool
    only_winner_scores: bool

    def __str__(self) -> str:
        last_turns = "round" if self.ends_with_dealer else "everyone"
        return f"{self.ace}, {last_turns}, {'winner' if self.only_winner_scores else 'everyone'}"


@dataclass(slots=True)
class FiftyOnePosition(StockPosition[Turn]):
    market: int
    terms: Terms
    # Until somebody calls, they end with a turn of the dealer's.
    turns_left: int
    passes: int = 0
    caller: int | None = None

    def may_stop(self, hand: int) -> bool:
        return self.caller is None and worth_of(hand, self.terms.ace) > 0

    def turns_after_call(self) -> int:
        """Were the seat that is to act to call stop."""
        players = len(self.hands)
        return (self.turns_left - 1) % players if self.terms.ends_with_dealer else players - 1

    def legal(self) -> list[Turn]:
        hand = self.hands[self.to_act]
        swaps = [(given, taken) for given in each_bit(hand) for taken in each_bit(self.market)]
        return [
            (given, taken, stops)
            for given, taken in [(0, 0), *swaps]
            for stops in (False, True)
            if not stops or self.may_stop(hand - given + taken)
        ]

    def play(self, turn: Turn) -> None:
        if self.take_turn(turn):
            self.turn_new_cards()

    def take_turn(self, turn: Turn) -> bool:
        """Whether new cards are then due."""
        given, taken, stops = turn
        seat, players = self.to_act, len(self.hands)
        if given:
            self.hands[seat] += taken - given
            self.market += given - taken
            self.passes = 0
        else:
            self.passes += 1
        if stops:
            self.caller, self.turns_left = seat, self.turns_after_call()
        else:
            self.turns_left -= 1
        self.to_act = (seat + 1) % players if self.turns_left else OVER
        return self.passes == players and self.turns_left > 0

    def turn_new_cards(self) -> None:
        self.passes = 0
        self.stock.spent |= self.market
        self.market = sum([self.stock.draw() for _ in range(HAND_SIZE)])

    def rounds_played(self) -> int:
        """Until somebody calls."""
        return MOST_ROUNDS - self.turns_left // len(self.hands)

    def winners(self) -> list[int]:
        """The highest hands. A tie goes to a caller with 51, and then against the joker."""
        worths = self._standing_worths()
        best = [seat for seat, worth in enumerate(worths) if worth and worth == max(worths)]
        if self.caller is not None and self.caller in best:
            return [self.caller]
        return [seat for seat in best if not self.hands[seat] & JOKER] or best

    def returns(self) -> list[int]:
        worths = self._standing_worths()
        if not self.terms.only_winner_scores:
            return worths
        winners = self.winners()
        return [worth if seat in winners else 0 for seat, worth in enumerate(worths)]

    def _standing_worths(self) -> list[int]:
        """A caller short of 51 who is equalled or beaten has nothing."""
        scores, caller = [worth_of(hand, self.terms.ace) for hand in self.hands], self.caller
        if caller is not None and scores[caller] < PERFECT:
            others = scores[:caller] + scores[caller + 1 :]
            if max(others) >= scores[caller]:
                scores[caller] = 0
        return scores

    def copy(self) -> "FiftyOnePosition":
        cards = self.hands.copy(), self.stock.copy(), self.to_act, self.market
        return FiftyOnePosition(*cards, self.terms, self.turns_left, self.passes, self.caller)
