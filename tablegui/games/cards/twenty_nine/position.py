"""The rules of Twenty-Nine, on tallies: a hand lists how many cards it holds of each value."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from tablegui.core.pieces import TEN, Card
from tablegui.search.position import OVER

GOAL = 29
VALUES = range(1, TEN + 1)
NO_CARD = 0


def value(card: Card) -> int:
    """0 for a card that is face down."""
    return card.rank if card.rank <= TEN else 1


def tally(values: Iterable[int]) -> list[int]:
    counts = [0] * (TEN + 1)
    for each in values:
        counts[each] += 1
    return counts


@dataclass(slots=True)
class TwentyNinePosition:
    """A step is the value of a card, or `NO_CARD` to pass."""

    hands: list[list[int]]
    sizes: list[int]
    # All the hands together.
    unplayed: list[int]
    tricks: list[int]
    # What the count lacks of 29.
    room: int
    to_act: int
    last_to_play: int
    passes: int = 0

    def fitting(self, hand: list[int]) -> list[int]:
        return [each for each in VALUES[: self.room] if hand[each]]

    def legal(self) -> list[int]:
        return self.fitting(self.hands[self.to_act]) or [NO_CARD]

    def play(self, played: int) -> None:
        seat, sizes = self.to_act, self.sizes
        if played:
            self.hands[seat][played] -= 1
            self.unplayed[played] -= 1
            sizes[seat] -= 1
            self.room -= played
            self.last_to_play, self.passes = seat, 0
            if not self.room:
                self.tricks[seat] += 1
                self.room = GOAL
            if not any(sizes):
                self.room, self.to_act = GOAL, OVER
                return
        else:
            self.passes += 1
            if self.passes == len(sizes) - sizes.count(0):
                self.room, self.passes, seat = GOAL, 0, self.last_to_play
        seat = (seat + 1) % len(sizes)
        while not sizes[seat]:
            seat = (seat + 1) % len(sizes)
        self.to_act = seat

    def returns(self) -> list[int]:
        return self.tricks

    def copy(self) -> "TwentyNinePosition":
        lists = [*map(list, self.hands)], self.sizes[:], self.unplayed[:], self.tricks[:]
        return TwentyNinePosition(*lists, self.room, self.to_act, self.last_to_play, self.passes)

    def key(self) -> Hashable:
        turn = self.room, self.to_act, self.last_to_play, self.passes
        return *map(tuple, self.hands), *self.tricks, *turn
