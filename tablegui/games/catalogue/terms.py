"""The short words in which the catalogue's entries are written."""

from tablegui.core.game import Family, Learnt

POINTS, SHEDDING, DICE, DOMINOES = Family
AT_ONCE, IN_A_HAND, WITH_PRACTICE = Learnt


def seats(fewest: int, most: int) -> range:
    return range(fewest, most + 1)
