"""The rules of thumb of Fifty-One on plain lists, and a hand played out quickly by them."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tablegui.core.pieces import BIG_JOKER, DECK, SUITS, Card, Suit
from tablegui.games.cards.fifty_one.rules import (
    HAND_SIZE,
    HIGH_ACE,
    MOST_ROUNDS,
    FiftyOne,
    scores_for,
    total_of,
    worth_of,
)

# What any card of the right suit is worth towards a hand, beyond its value.
SUITED = 12
# The worth at which to call stop. It falls as the hand drags on.
CALL_AT = 43
_PATIENT_ROUNDS = 8
_NO_SUIT = Suit.NONE

Swap = tuple[Card, Card]


@cache
def merits(ace: int) -> dict[Card, int]:
    return {card: total_of([card], ace) + SUITED for card in (*DECK, BIG_JOKER)}


def best_swap(hand: Sequence[Card], market: Sequence[Card], merit: dict[Card, int]) -> Swap | None:
    """The card to give and the card to take, for the suit that would then be strongest."""
    strength = [0] * 5
    for card in hand:
        strength[card.suit] += merit[card]
    best, taken, goal = max(strength[1:]), None, _NO_SUIT
    for card in market:
        suit = card.suit or max(SUITS, key=strength.__getitem__)
        if strength[suit] + merit[card] > best:
            best, taken, goal = strength[suit] + merit[card], card, suit
    if taken is None:
        return None
    strays = [card for card in hand if card.suit and card.suit != goal]
    if strays:
        return min(strays, key=lambda card: (strength[card.suit], merit[card])), taken
    given = min(hand, key=merit.__getitem__)
    return (given, taken) if merit[given] < merit[taken] else None


def worth_calling(ace: int, rounds_played: int) -> int:
    """The least worth with which a careful player calls stop."""
    usual = CALL_AT if ace == HIGH_ACE else CALL_AT - 3
    return max(1, usual - 2 * max(0, rounds_played - _PATIENT_ROUNDS))


class Playout:
    def __init__(
        self, round: FiftyOne, hands: Sequence[list[Card]], stock: list[Card], luck: int
    ) -> None:
        self.ace = round.ace
        self.hands = [hand.copy() for hand in hands]
        self.stock = stock.copy()
        self.market = list(round.market)
        self.discards = list(round.discards)
        self.luck = luck
        self.passes, self.turns_left, self.caller = round.passes, round.turns_left, round.caller

    def play_on(self, seat: int, swap: Swap | None, stop: bool | None) -> list[int]:
        """The scores, after the seat's turn. A `stop` of None is left to the rules of thumb."""
        merit, players = merits(self.ace), len(self.hands)
        while True:
            if swap:
                hand, (given, taken) = self.hands[seat], swap
                hand[hand.index(given)] = taken
                self.market[self.market.index(taken)] = given
            self.end_turn(seat, swap, self._calls(seat) if stop is None else stop)
            if not self.turns_left:
                return scores_for([worth_of(hand, self.ace) for hand in self.hands], self.caller)
            if self.passes == players:
                self.turn_new_cards()
            seat = (seat + 1) % players
            swap, stop = best_swap(self.hands[seat], self.market, merit), None

    def end_turn(self, seat: int, swap: Swap | None, stop: bool) -> None:
        self.passes = 0 if swap else self.passes + 1
        self.turns_left -= 1
        if stop:
            self.caller, self.turns_left = seat, len(self.hands) - 1

    def turn_new_cards(self) -> None:
        self.passes = 0
        self.discards += self.market
        if len(self.stock) < HAND_SIZE:
            Random(self.luck).shuffle(self.discards)
            self.stock, self.discards = self.discards + self.stock, []
        self.market = [self.stock.pop() for _ in range(HAND_SIZE)]

    def _calls(self, seat: int) -> bool:
        if self.caller is not None:
            return False
        worth = worth_of(self.hands[seat], self.ace)
        rounds_played = MOST_ROUNDS - self.turns_left // len(self.hands)
        return worth > 0 and worth >= worth_calling(self.ace, rounds_played)
