"""The rules of Tien Gow, on all that is public in a hand: what may be played, and what is paid."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, Self

from tablegui.core.state import EXACT, State
from tablegui.games.dominoes.tien_gow.plays import (
    CAPTURE,
    CIVIL_SUPREME,
    Play,
    TileSet,
    answers_in,
    bonus,
    leads,
    leads_in,
    set_of,
    tiles_of,
)

PLAYERS = 4
HAND = 8
# The stacks that neither win nor lose.
PAR = 4

# The tiles that are played, or the negative of those that are discarded.
Step = int


class Stakes(NamedTuple):
    banker: int
    # Of every payment to or from the banker.
    multiplier: int
    bonuses: bool

    def between(self, one: int, other: int) -> int:
        return self.multiplier if self.banker in (one, other) else 1


def against_par(stacks: int) -> int:
    return stacks - PAR if stacks else -PAR - 1


class Tricks(State):
    def __init__(self, stakes: Stakes, civil_supreme: bool) -> None:
        self.stakes = stakes
        self.civil_supreme = civil_supreme
        self.turn = self.leader = self.holder = stakes.banker
        # The play to beat, which the holder made.
        self.top: Play | None = None
        # What each hand held as this trick began.
        self.left = HAND
        self.stacks = [0] * PLAYERS
        # The tiles that have been played face up.
        self.seen: TileSet = 0
        # Each bonus won before the last trick: its seat and its play.
        self.bonuses: tuple[tuple[int, Play], ...] = ()
        # What the last trick multiplies the hand by.
        self.finish = 1

    @property
    def must_discard(self) -> bool:
        """Whether the seat to play has no stack for a last trick of one tile."""
        return self.left == 1 and not self.stacks[self.turn]

    @property
    def last_to_play(self) -> bool:
        return (self.turn + 1) % PLAYERS == self.leader

    def plays(self, hand: TileSet) -> Sequence[Play]:
        """What the seat to play may lead from this hand, or beat the trick with."""
        if self.top is None:
            return leads_in(hand, self.civil_supreme)
        return () if self.must_discard else answers_in(hand, self.top)

    def steps(self, hand: TileSet) -> list[Step]:
        discards = combinations(sorted(tiles_of(hand)), self.top.size) if self.top else ()
        plays = [play.tiles for play in self.plays(hand)]
        return [*plays, *dict.fromkeys(-set_of(tiles) for tiles in discards)]

    def play_of(self, step: Step) -> Play | None:
        """Of a legal step; None for a discard."""
        if step < 0:
            return None
        return CAPTURE if self.top == CIVIL_SUPREME else leads(self.civil_supreme)[step]

    def advance(self, play: Play | None) -> None:
        """Makes a play, or discards."""
        if play:
            self.top, self.holder = play, self.turn
            self.seen += play.tiles
        self.turn = (self.turn + 1) % PLAYERS
        if self.turn == self.leader and (best := self.top):
            self.stacks[self.holder] += best.size
            self.left -= best.size
            self.turn = self.leader = self.holder
            self.top = None
            if self.stakes.bonuses and bonus(best):
                if self.left:
                    self.bonuses += ((self.holder, best),)
                else:
                    self.finish = bonus(best)

    def settlement(self, seat: int) -> int:
        """What a seat gets from the winner, or pays if negative, once the tiles are gone."""
        return against_par(self.stacks[seat]) * self.finish * self.stakes.between(seat, self.holder)

    def bonus_of(self, seat: int, taker: int, play: Play) -> int:
        """What a bonus brings the seat, or costs it."""
        if seat != taker:
            return -bonus(play) * self.stakes.between(seat, taker)
        return -sum(self.bonus_of(other, taker, play) for other in range(PLAYERS) if other != seat)

    def scores(self) -> list[int]:
        scores = [self.settlement(seat) for seat in range(PLAYERS)]
        scores[self.holder] -= sum(scores)
        for taker, play in self.bonuses:
            for seat in range(PLAYERS):
                scores[seat] += self.bonus_of(seat, taker, play)
        return scores

    def copy(self, viewer: int = EXACT) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, stacks=self.stacks.copy())
        return twin
