"""The rules of thumb of Fifty-One: swap toward the strongest suit, and stop on a good hand."""

from functools import cache, lru_cache

from tablegui.core.files import fitted
from tablegui.games.cards.fifty_one.position import (
    JOKER,
    FiftyOnePosition,
    Terms,
    Turn,
    total_of,
    worth_of,
)
from tablegui.games.mechanics.card_bits import OF_SUIT, each_bit

# After so many rounds, the worth at which to stop falls by so much in each, so that hands end.
_PATIENT_ROUNDS, _IMPATIENCE = 8, 2
_CACHED = 1 << 16
# Any card of the right suit counts as a ten more towards a hand.
_SUITED = 10


class Policy:
    def __init__(self, call_at: int, ace: int) -> None:
        self._call_at, self._ace = call_at, ace
        self.strength = cache(self._strength)
        self._suits = lru_cache(_CACHED)(self._strongest_first)
        self._ends = cache(self._worst_and_best)
        self._greatest_gain = self.strength(JOKER)

    def _strength(self, cards: int) -> int:
        """Of cards that count for one suit."""
        return total_of(cards, self._ace) + _SUITED * cards.bit_count()

    def _strongest_first(self, hand: int) -> list[tuple[int, int]]:
        return sorted([(self.strength(hand & suit), suit) for suit in OF_SUIT.values()])[::-1]

    def _worst_and_best(self, cards: int) -> tuple[int, int]:
        in_order = sorted(each_bit(cards), key=self.strength)
        return in_order[0], in_order[-1]

    def best_swap(self, hand: int, market: int) -> tuple[int, int]:
        """The card to give and the card to take, for the suit that would then be strongest."""
        strength, suits = self.strength, self._suits(hand)
        (most, _), taken, goal = suits[0], 0, 0
        for own, suit in suits:
            if own + self._greatest_gain <= most:
                break
            if offered := market & (suit | JOKER):
                _, card = self._ends(offered)
                if (grown := own + strength(card)) > most:
                    most, taken, goal = grown, card, suit
        if not taken:
            return 0, 0
        for own, suit in reversed(suits):
            if own and suit != goal:
                return self._ends(hand & suit)[0], taken
        given, _ = self._ends(hand)
        return (given, taken) if strength(given) < strength(taken) else (0, 0)

    def enough(self, position: FiftyOnePosition) -> int:
        """The least worth with which to stop."""
        return self._call_at - _IMPATIENCE * max(0, position.rounds_played() - _PATIENT_ROUNDS)

    def choose(self, position: FiftyOnePosition) -> Turn:
        hand = position.hands[position.to_act]
        given, taken = self.best_swap(hand, position.market)
        worth = worth_of(hand - given + taken, self._ace) if position.caller is None else 0
        return given, taken, worth > 0 and worth >= self.enough(position)


@cache
def policy_for(terms: Terms) -> Policy:
    return Policy(fitted("fifty-one")["call at"][str(terms)], terms.ace)
