"""A way to play a match."""

from collections.abc import Sequence

from tablegui.core.match import Turn
from tablegui.storage.session import Session, Setup
from tablegui.ui.table.choice import Choice


class Mode:
    """Owns where its match is saved, whether it counts, and what its result offers next.

    This one keeps nothing and leads nowhere.
    """

    # Whether it earns stamps.
    counts = False
    # Dictates the match's first moves, as in a lesson.
    script: Sequence[Turn] = ()

    def __init__(self, session: Session) -> None:
        self.session = session
        # Whether the player has done anything since the match was opened.
        self.touched = False

    def save(self) -> None:
        """Called as the match moves."""

    def after_hand(self, go_on: Choice) -> list[Choice]:
        return [go_on]

    def after_match(self) -> list[Choice]:
        """The main choice comes last."""
        return []

    def rematch(self) -> Setup | None:
        """What New match starts, if it is to take this match's place."""
        return None

    def come_back(self) -> None:
        """After a guided hand that interrupted it."""
