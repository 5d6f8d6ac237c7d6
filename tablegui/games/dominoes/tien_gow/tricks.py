"""All that is public in a hand of Tien Gow, and how it is paid."""

from typing import NamedTuple, Self

from tablegui.core.state import EXACT, State
from tablegui.games.dominoes.tien_gow.plays import Play, TileSet, bonus

PLAYERS = 4
HAND = 8
# The stacks that neither win nor lose.
PAR = 4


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
    """The round and the opponents' playouts both move by `advance`."""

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
