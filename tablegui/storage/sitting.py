"""A match together with who plays it."""

from dataclasses import dataclass

from tablegui.core.match import Match


@dataclass
class Sitting:
    match: Match
    # By seat. The player's own is not used.
    levels: tuple[str, ...]
    # The player's seat.
    seat: int = 0
    # Whether a hint or undo was used.
    aided: bool = False
