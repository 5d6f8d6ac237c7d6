"""The last numbers before the bomb, solved against everything that the others could do."""

from functools import lru_cache

from tablegui.core.moves import Move
from tablegui.games.dice.dice_bomb.rules import Fuse

# The ending is solved from so many numbers before the highest on which the bomb could lie.
SOLVED_NUMBERS = 12


def gets_clear(fuse: Fuse, move: Move, bombs: range) -> bool:
    """Whether the mover can then make sure of never saying one of `bombs`."""
    return bombs[-1] - fuse.next <= SOLVED_NUMBERS and _clear_after(fuse, move, fuse.turn, bombs)


def _clear_after(fuse: Fuse, move: Move, seat: int, bombs: range) -> bool:
    if fuse.turn == seat and any(number in bombs for number in fuse.numbers(move)):
        return False
    return _clear_at(fuse.after(move), seat, bombs)


@lru_cache(maxsize=20_000)
def _clear_at(fuse: Fuse, seat: int, bombs: range) -> bool:
    if fuse.next > bombs[-1]:
        return True
    outcomes = (_clear_after(fuse, move, seat, bombs) for move in fuse.moves())
    return any(outcomes) if fuse.turn == seat else all(outcomes)
