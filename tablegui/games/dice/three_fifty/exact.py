"""Exact play: each player drinks as few cups as they can expect to, and knows the rest will too."""

from collections import defaultdict
from functools import cache
from math import comb
from typing import NamedTuple

from tablegui.core.moves import Move
from tablegui.games.dice.three_fifty.rules import (
    DICE,
    DOUBLES_ABOVE,
    GOAL,
    WORTH,
    ThreeFifty,
    keeps,
    worth,
)

_ABOVE_ALL = DICE * WORTH[1] + 1
# Sums that differ by less are equal but for rounding.
_DIGITS = 12


class Situation(NamedTuple):
    """What the player to throw faces."""

    # The lowest total that an earlier turn ended on.
    lowest: int
    # How many turns follow this one; -1 once the round is over.
    later: int
    # The cups that a loser drinks, and the most that the options can make it.
    cups: int
    most_cups: int

    @classmethod
    def of(cls, round: ThreeFifty) -> "Situation":
        lowest = _ABOVE_ALL if round.lowest is None else round.lowest
        return cls(lowest, round.later, 1 + round.doubled, 1 + round.rules.flag("double_forfeit"))

    def after_throw(self, total: int, perfect: bool) -> "Situation":
        """With `total` set aside. A forfeit that has doubled stays so, though the turn is lost."""
        return self._replace(cups=self.most_cups) if perfect or total > DOUBLES_ABOVE else self

    def after_turn(self, total: int) -> "Situation":
        cups = self.most_cups if total > DOUBLES_ABOVE else self.cups
        return Situation(min(self.lowest, total), self.later - 1, cups, self.most_cups)


class Throw(NamedTuple):
    chance: float
    # All seven dice scored.
    perfect: bool
    # For each way to set dice aside, the dice left and the points gained. None is a lost turn.
    ways: tuple[tuple[int, int], ...]


@cache
def _throws(count: int) -> list[Throw]:
    throws = []
    for ones in range(count + 1):
        for fives in range(count - ones + 1):
            orders = comb(count, ones) * comb(count - ones, fives) * 4 ** (count - ones - fives)
            ways = tuple((count - len(way.args), worth(way.numbers)) for way in keeps(ones, fives))
            throws.append(Throw(orders / 6**count, ones + fives == DICE, ways))
    return throws


@cache
def _cups_waiting(situation: Situation, total: int) -> float:
    """For a player who has ended on `total`, while the others take their turns."""
    if total > situation.lowest:
        return 0.0
    if situation.later < 0:
        return situation.cups
    endings = _endings(situation, DICE, 0).items()
    return sum(chance * _cups_waiting(following, total) for following, chance in endings)


def cups_stopping(situation: Situation, total: int) -> float:
    return round(_cups_waiting(situation.after_turn(total), total), _DIGITS)


@cache
def cups_throwing(situation: Situation, count: int, total: int) -> float:
    cups = 0.0
    for throw in _throws(count):
        now = situation.after_throw(total, throw.perfect)
        choices = [_cups_holding(now, left, total + gain) for left, gain in throw.ways]
        cups += throw.chance * (min(choices) if choices else cups_stopping(now, 0))
    return round(cups, _DIGITS)


def cups_keeping(situation: Situation, count: int, total: int, move: Move) -> float:
    return _cups_holding(situation, count - len(move.args), total + worth(move.numbers))


def _stops(situation: Situation, count: int, total: int) -> bool:
    if total < GOAL:
        return False
    return not count or cups_stopping(situation, total) <= cups_throwing(situation, count, total)


@cache
def _cups_holding(situation: Situation, count: int, total: int) -> float:
    """With `total` set aside and `count` dice in the bowl, free to throw or stop."""
    if _stops(situation, count, total):
        return cups_stopping(situation, total)
    return cups_throwing(situation, count, total)


@cache
def _endings(situation: Situation, count: int, total: int) -> dict[Situation, float]:
    """The chance of each situation that an exact player leaves to the next."""
    if _stops(situation, count, total):
        return {situation.after_turn(total): 1.0}
    endings: dict[Situation, float] = defaultdict(float)
    onward: dict[tuple[Situation, int, int], float] = defaultdict(float)
    for throw in _throws(count):
        now = situation.after_throw(total, throw.perfect)
        if choices := [(now, left, total + gain) for left, gain in throw.ways]:
            onward[min(choices, key=lambda choice: _cups_holding(*choice))] += throw.chance
        else:
            endings[now.after_turn(0)] += throw.chance
    for choice, reached in onward.items():
        for following, chance in _endings(*choice).items():
            endings[following] += reached * chance
    return endings
