"""What the checks of a hint's facts share."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from tablegui.core.chance import RandomChance
from tablegui.core.moves import Move
from tablegui.core.round import Round


@dataclass
class Case:
    # As the seat sees it, and with every piece in sight.
    round: Round
    real: Round
    seat: int
    move: Move
    # Whether the search made the move with an aim of its own, as a sweep.
    is_planned: bool = False

    @cached_property
    def after(self):
        """The real round once the move is made."""
        following = self.real.copy()
        following.chance = RandomChance(Random(0))
        following.apply(self.seat, self.move)
        return following


class Truths(dict):
    """By a fact's English, whether it is true of a case with those arguments.

    A check works from the rules and the pieces. It uses nothing of the hints or the opponents.
    """

    def of(self, text):
        def keep(check):
            self[text] = check
            return check

        return keep


def reads_as(chance, percent):
    """Whether a chance would be written so. Only the impossible and the certain read 0 and 100."""
    if percent in ("<1%", ">99%"):
        return 0 < (chance if percent == "<1%" else 1 - chance) < 0.01
    within = 1e-9 if percent in ("0%", "100%") else 0.500001
    return abs(100 * chance - int(percent[:-1])) <= within
