"""How the player did against each other seat of a match, hand by hand. Ranks are made from this."""

from collections.abc import Sequence
from typing import NamedTuple

# A letter says how the player did against one seat.
AHEAD, LEVEL, BEHIND, ABSENT = "+=-."


class Contest(NamedTuple):
    identity: str
    saved: int
    # The opponents', with spaces between.
    levels: str
    # A word for each hand, with a letter for each opponent.
    hands: str
    # One such word, for the match.
    whole: str
    # Played in release 1.0, which had no ranks.
    released: bool
    # Each hand's, with spaces between. Empty if its choices were never weighed.
    edges: str = ""


def compared(merits: Sequence[float | None], seat: int) -> str:
    """The higher merit is ahead. A seat with none took no part."""
    return "".join(_letter(merits[seat], other) for n, other in enumerate(merits) if n != seat)


def hand_by_hand(
    rounds: Sequence[Sequence[int]], seat: int, lowest_wins: bool, knocked_out: Sequence[int] = ()
) -> str:
    """A seat that was knocked out took no part after its last score. Its noughts beat nobody."""
    sign = -1 if lowest_wins else 1
    last_hand = {
        each: max((number for number, scores in enumerate(rounds) if scores[each]), default=0)
        for each in knocked_out
    }
    words = []
    for number, scores in enumerate(rounds):
        merits = [
            sign * score if number <= last_hand.get(each, number) else None
            for each, score in enumerate(scores)
        ]
        words.append(compared(merits, seat))
    return " ".join(words)


def _letter(own: float | None, other: float | None) -> str:
    if own is None or other is None:
        return ABSENT
    if own == other:
        return LEVEL
    return AHEAD if own > other else BEHIND
