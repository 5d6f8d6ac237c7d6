"""Where the bomb is likely to lie, by the dice alone."""

from collections import Counter
from functools import cache

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.games.dice.dice_bomb.rules import Fuse


@cache
def ways(dice: int) -> Counter[int]:
    """How many throws of so many dice make each sum."""
    if not dice:
        return Counter([0])
    sums: Counter[int] = Counter()
    for total, count in ways(dice - 1).items():
        for face in FACES:
            sums[total + face] += count
    return sums


@cache
def _ways_from(dice: int, lowest: int) -> int:
    return sum(count for total, count in ways(dice).items() if total >= lowest)


def risk(fuse: Fuse, move: Move) -> float:
    """The chance that the move says the bomb, given that no number so far was it."""
    beyond = _ways_from(fuse.players, fuse.numbers(move).stop)
    return 1 - beyond / _ways_from(fuse.players, fuse.next)
