"""How a score stands beside the levels'."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Standing(Enum):
    ABOVE_ALL = auto()
    # Every level made the very same score as the player.
    ALL_ALIKE = auto()
    ABOVE = auto()
    EQUAL = auto()
    BELOW_ALL = auto()


class Verdict(NamedTuple):
    standing: Standing
    # The strongest level that the player was above, or equal to.
    level: str = ""


def merit(score: int, lowest_wins: bool) -> int:
    """More is better."""
    return -score if lowest_wins else score


def verdict(score: int, levels: Mapping[str, int], lowest_wins: bool) -> Verdict:
    """`levels` has the weakest first, though on one hand a weaker may well score better."""
    leads = {level: merit(score - other, lowest_wins) for level, other in levels.items()}
    if all(lead > 0 for lead in leads.values()):
        return Verdict(Standing.ABOVE_ALL)
    if not any(leads.values()):
        return Verdict(Standing.ALL_ALIKE)
    for level, lead in reversed(leads.items()):
        if lead >= 0:
            return Verdict(Standing.ABOVE if lead else Standing.EQUAL, level)
    return Verdict(Standing.BELOW_ALL)


def is_upset(levels: Mapping[str, int], lowest_wins: bool) -> bool:
    """Whether a weaker level scored better than a stronger."""
    merits = [merit(score, lowest_wins) for score in levels.values()]
    return merits != sorted(merits)
