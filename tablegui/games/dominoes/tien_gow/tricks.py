"""The rules of Tien Gow, on all that is public in a hand: what may be played, and who wins."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Self

from tablegui.core.state import EXACT, State
from tablegui.games.dominoes.tien_gow.payments import (
    HAND,
    PLAYERS,
    Finish,
    Prize,
    Stakes,
    bonus_of,
    prizes_for,
    settled,
)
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

# The tiles that are played, or the negative of those that are discarded.
Step = int


@lru_cache(maxsize=1 << 10)
def _discards(hand: TileSet, count: int) -> list[Step]:
    ways = combinations(sorted(tiles_of(hand)), count)
    return list(dict.fromkeys(-set_of(tiles) for tiles in ways))


class Tricks(State):
    def __init__(self, stakes: Stakes, civil_supreme: bool) -> None:
        self.stakes = stakes
        self.civil_supreme = civil_supreme
        self.turn = self.leader = self.holder = stakes.banker
        # The play to beat, which the holder made.
        self.top: Play | None = None
        # The play that opened this trick, or else the one before.
        self.led: Play | None = None
        # What each hand held as this trick began.
        self.left = HAND
        self.stacks = [0] * PLAYERS
        # The tiles that have been played face up.
        self.seen: TileSet = 0
        # Each bonus won before the last trick: its seat and its play.
        self.bonuses: tuple[tuple[int, Play], ...] = ()
        self.finish: Finish | None = None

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
        steps = [play.tiles for play in self.plays(hand)]
        return steps + _discards(hand, self.top.size) if self.top else steps

    def play_of(self, step: Step) -> Play | None:
        """Of a legal step; None for a discard."""
        if step < 0:
            return None
        return CAPTURE if self.top == CIVIL_SUPREME else leads(self.civil_supreme)[step]

    def advance(self, play: Play | None) -> None:
        """Makes a play, or discards."""
        if play:
            if self.top is None:
                self.led = play
            self.top, self.holder = play, self.turn
            self.seen += play.tiles
        self.turn = (self.turn + 1) % PLAYERS
        if self.turn == self.leader and (best := self.top):
            self.stacks[self.holder] += best.size
            self.left -= best.size
            if not self.left:
                self.finish = self._finish(best)
            elif self.stakes.bonuses and bonus(best):
                self.bonuses += ((self.holder, best),)
            self.turn = self.leader = self.holder
            self.top = None

    def _finish(self, best: Play) -> Finish:
        stakes, winner = self.stakes, self.holder
        led, stacks = self.led or best, self.stacks[winner]
        prizes = tuple(prizes_for(stakes, self.civil_supreme, led, best, stacks))
        caught = self.leader if Prize.LOW_CAUGHT in prizes else None
        return Finish(winner, (stakes.bonuses and bonus(best)) or 1, prizes, caught)

    def win_as_dealt(self, seat: int, prize: Prize) -> None:
        """It counts as taking every stack."""
        self.holder, self.stacks[seat], self.left = seat, HAND, 0
        self.finish = Finish(seat, prizes=(prize,))

    def scores(self) -> list[int]:
        assert self.finish, "the hand is still being played"
        scores = list(settled(self.stakes, tuple(self.stacks), self.finish))
        for taker, play in self.bonuses:
            for seat in range(PLAYERS):
                scores[seat] += bonus_of(self.stakes, seat, taker, play)
        return scores

    def copy(self, viewer: int = EXACT) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, stacks=self.stacks.copy())
        return twin
