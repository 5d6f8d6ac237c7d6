"""Guesses where the unseen cards of Sevens lie, from who was stuck and what was held back."""

from random import Random
from typing import NamedTuple

from tablegui.core.pieces import Card
from tablegui.games.cards.sevens.bits import BIT, SEVEN, bits_of
from tablegui.games.cards.sevens.rules import Sevens

# Not quite zero, so that swaps can lead out of a first guess that breaks the rules.
_IMPOSSIBLE = 1e-9
# A card that fits is less likely in a hand for each turn on which another was played instead.
_HELD_BACK = 0.6
# People put down low cards, and those at the ends of rows.
_DISCARDED_PER_POINT = 0.84
_DISCARDED_PER_STEP_OUT = 1.35
_FIRST_SWAPS = 2000
_SWAPS = 30


class _Slot(NamedTuple):
    """The place of one unseen card, and how well each card suits it."""

    seat: int
    down: bool
    odds: dict[int, float]


class Guesser:
    """Walks from one likely deal to the next by swapping two cards at a time."""

    def __init__(self, round: Sevens, seat: int, rng: Random) -> None:
        self._rng = rng
        self._hands = [bits_of(hand.known_to(seat)) for hand in round.hands]
        self._down = [bits_of(pile.known_to(seat)) for pile in round.face_down]
        unseen = round.unseen(seat)
        self._slots = [
            slot for other in round.others(seat) for slot in _slots(round, other, unseen)
        ]
        self._cards = [BIT[card] for card in rng.sample(unseen, len(unseen))]
        self._swap(_FIRST_SWAPS)

    def deal(self) -> tuple[list[int], list[int]]:
        """The hands and the face-down cards, by seat."""
        self._swap(_SWAPS)
        hands, down = self._hands.copy(), self._down.copy()
        for slot, bit in zip(self._slots, self._cards, strict=True):
            (down if slot.down else hands)[slot.seat] |= bit
        return hands, down

    def _swap(self, tries: int) -> None:
        cards, random, size = self._cards, self._rng.random, len(self._cards)
        odds = [slot.odds for slot in self._slots]
        for _ in range(tries if cards else 0):
            here, there = int(random() * size), int(random() * size)
            one, other = cards[here], cards[there]
            now = odds[here][one] * odds[there][other]
            if odds[here][other] * odds[there][one] > now * random():
                cards[here], cards[there] = other, one


def _slots(round: Sevens, seat: int, unseen: list[Card]) -> list[_Slot]:
    stuck = [turn.openings for turn in round.stuck_turns(seat)]
    chances = [turn.openings for turn in round.history if turn.seat == seat and turn.played]

    def in_hand(card: Card) -> float:
        if stuck and stuck[-1] & BIT[card]:
            return _IMPOSSIBLE
        return _HELD_BACK ** sum(bool(fitting & BIT[card]) for fitting in chances)

    def put_down(card: Card, fitting: int) -> float:
        if fitting & BIT[card]:
            return _IMPOSSIBLE
        steps_out = abs(card.number - SEVEN)
        return _DISCARDED_PER_POINT**card.number * _DISCARDED_PER_STEP_OUT**steps_out

    held = _Slot(seat, False, {BIT[card]: in_hand(card) for card in unseen})
    down = [
        _Slot(seat, True, {BIT[card]: put_down(card, fitting) for card in unseen})
        for fitting in stuck
    ]
    return [held] * len(round.hands[seat]) + down
