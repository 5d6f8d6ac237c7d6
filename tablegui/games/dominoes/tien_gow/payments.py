"""What a finished hand of Tien Gow pays, and all that multiplies it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from math import prod
from typing import NamedTuple

from tablegui.core.pieces import tile
from tablegui.games.dominoes.tien_gow.plays import (
    MILITARY_TILES,
    ONE,
    Play,
    TileSet,
    bonus,
    set_of,
    spread,
)
from tablegui.games.mechanics.tiles import LONG_LEG, LOWEST_CIVIL

PLAYERS = 4
HAND = 8
# The stacks that neither win nor lose.
PAR = 4

# The places of the tiles whose low end is red, and of those whose high end is.
_LOW_RED = 3 * set_of(each for each in ONE if each.low in (1, 4))
_HIGH_RED = 3 * set_of(each for each in ONE if each.high in (1, 4))
_MILITARY_LOW = {ONE[tile("1-2")]: ONE[tile("2-4")]}
_BOTH_LOWS = _MILITARY_LOW | {ONE[LOWEST_CIVIL]: ONE[LONG_LEG]}


class Prize(Enum):
    """A way to win that multiplies only what the seats under par pay."""

    LOW_FINISH = auto()
    LOW_CAUGHT = auto()
    # Every stack, with a last trick of one tile, or of several.
    SEVEN = auto()
    EIGHT = auto()
    ONE_RED = auto()
    SEVEN_MILITARY = auto()
    ALL_WHITE = auto()
    EIGHT_MILITARY = auto()

    @property
    def factor(self) -> int:
        doubles = Prize.LOW_FINISH, Prize.SEVEN, Prize.ONE_RED, Prize.SEVEN_MILITARY
        return 2 if self in doubles else 4


class Stakes(NamedTuple):
    banker: int
    # Of every payment to or from the banker.
    multiplier: int
    bonuses: bool = False
    plain_surplus: bool = False
    low_finish: bool = False
    all_stacks: bool = False

    def between(self, one: int, other: int) -> int:
        return self.multiplier if self.banker in (one, other) else 1


class Finish(NamedTuple):
    """How a hand was won."""

    winner: int
    # What the last play multiplies the hand by, where bonuses are played.
    bonus: int = 1
    prizes: tuple[Prize, ...] = ()
    # The seat that pays for all, if one does.
    caught: int | None = None


class Payment(NamedTuple):
    """What passes between the winner and the payer for one seat's stacks."""

    seat: int
    payer: int
    stacks: int
    bank: int = 1
    bonus: int = 1
    prizes: tuple[Prize, ...] = ()

    @property
    def points(self) -> int:
        """To the payer, and so mostly negative."""
        against_par = self.stacks - PAR if self.stacks else -PAR - 1
        return against_par * self.bank * self.bonus * prod(each.factor for each in self.prizes)


def catchers(civil_supreme: bool) -> dict[TileSet, TileSet]:
    """Each tile that makes a low finish, and the tile that catches it."""
    return _BOTH_LOWS if civil_supreme else _MILITARY_LOW


def prizes_for(
    stakes: Stakes, civil_supreme: bool, led: Play, best: Play, stacks: int
) -> Iterator[Prize]:
    """Of the last trick's winner, who then has so many stacks."""
    if stakes.low_finish and (catcher := catchers(civil_supreme).get(led.tiles)):
        if best == led:
            yield Prize.LOW_FINISH
        elif best.tiles == catcher:
            yield Prize.LOW_CAUGHT
    if stakes.all_stacks and stacks == HAND:
        yield Prize.EIGHT if best.size > 1 else Prize.SEVEN


def dealt_prize(hand: TileSet) -> Prize | None:
    """What eight tiles win as they are dealt. With seven military, at least two ends are red."""
    bits = spread(hand)
    reds = (bits & _LOW_RED).bit_count() + (bits & _HIGH_RED).bit_count()
    military = (hand & MILITARY_TILES).bit_count()
    if reds <= 1:
        return Prize.ONE_RED if reds else Prize.ALL_WHITE
    if military >= HAND - 1:
        return Prize.EIGHT_MILITARY if military == HAND else Prize.SEVEN_MILITARY
    return None


def payments(stakes: Stakes, stacks: Sequence[int], finish: Finish) -> Iterator[Payment]:
    """One for each loser, from the seat after the winner."""
    for step in range(1, PLAYERS):
        seat = (finish.winner + step) % PLAYERS
        own, bank = stacks[seat], stakes.between(seat, finish.winner)
        if own < PAR:
            payer = seat if finish.caught is None else finish.caught
            yield Payment(seat, payer, own, bank, finish.bonus, finish.prizes)
        elif own > PAR and seat == stakes.banker and stakes.plain_surplus:
            yield Payment(seat, seat, own)
        else:
            yield Payment(seat, seat, own, bank, finish.bonus)


@lru_cache(maxsize=1 << 12)
def settled(stakes: Stakes, stacks: tuple[int, ...], finish: Finish) -> tuple[int, ...]:
    """By seat, the sum of the payments."""
    scores = [0] * PLAYERS
    for payment in payments(stakes, stacks, finish):
        scores[payment.payer] += payment.points
        scores[finish.winner] -= payment.points
    return tuple(scores)


def bonus_of(stakes: Stakes, seat: int, taker: int, play: Play) -> int:
    """What a bonus brings the seat, or costs it."""
    if seat != taker:
        return -bonus(play) * stakes.between(seat, taker)
    return -sum(bonus_of(stakes, other, taker, play) for other in range(PLAYERS) if other != seat)
