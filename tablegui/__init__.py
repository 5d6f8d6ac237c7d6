"""The traditional card, dice and domino games of Taiwan. Only the names here are public."""

from tablegui.api import IllegalMove, Match, suggest

__all__ = ["IllegalMove", "Match", "suggest"]
