"""Whose turn it is and what they must beat: all that is public in a climbing game."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from tablegui.core.state import EXACT, State
from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.plays import BOMBS, Play


@cache
def _in_turn(players: int, after: int, barred: int) -> tuple[int, ...]:
    seats = (*range(after + 1, players), *range(after))
    return tuple(seat for seat in seats if not barred >> seat & 1)


class Contest(State):
    """The round and the opponents' playouts both move by `advance`."""

    def __init__(self, sizes: Sequence[int], in_play: CardSet, leader: int, locks: bool) -> None:
        self.sizes = list(sizes)
        # The cards yet to be played, with any that were never dealt.
        self.in_play = in_play
        self.turn = self.holder = leader
        self.locks = locks
        # The play to beat, which the holder made.
        self.top: Play | None = None
        # A bit for each seat.
        self.passed = 0
        # Who played each bomb that nobody has beaten.
        self.bombers: tuple[int, ...] = ()

    def has_passed(self, seat: int) -> bool:
        return bool(self.passed >> seat & 1)

    def next_in(self, seat: int) -> int:
        """The next seat that hasn't passed."""
        players = len(self.sizes)
        seat = (seat + 1) % players
        while self.passed >> seat & 1:
            seat = (seat + 1) % players
        return seat

    def next_seat(self) -> int:
        """After the one whose turn it is, even if it has passed."""
        return (self.turn + 1) % len(self.sizes)

    def other_sizes(self) -> list[int]:
        """Of every hand but the one whose turn it is."""
        sizes = self.sizes.copy()
        del sizes[self.turn]
        return sizes

    def answering(self) -> tuple[int, ...]:
        """The seats that could answer a play made now, in turn."""
        return _in_turn(len(self.sizes), self.turn, self.passed if self.locks else 0)

    def advance(self, play: Play | None) -> None:
        """Makes a play, or passes."""
        seat = self.turn
        if play:
            if play.line == BOMBS:
                outdoes = self.top and self.top.line == BOMBS
                self.bombers = (*(self.bombers[:-1] if outdoes else self.bombers), seat)
            self.top, self.holder = play, seat
            self.sizes[seat] -= play.size
            self.in_play ^= play.cards
            if not self.locks:
                self.passed = 0
        else:
            self.passed |= 1 << seat
        self.turn = self.next_in(seat)
        if self.turn == self.holder:
            self.top, self.passed = None, 0

    def copy(self, viewer: int = EXACT) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, sizes=self.sizes.copy())
        return twin
