"""A way to play a match."""

from typing import TYPE_CHECKING, NamedTuple

from tablegui.core.messages import Message, msg
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session, Setup
from tablegui.ui.table.choice import Choice

if TYPE_CHECKING:
    from tablegui.core.guide import Cue


class Welcome(NamedTuple):
    # The id of a regular at the table.
    host: str
    words: Message


class Mode:
    """Owns where its match is saved, whether it counts, and what its result offers next.

    This one keeps nothing and leads nowhere.
    """

    # Whether it earns stamps.
    counts = False
    # As a lesson is: with no talk, undo or stand-in, and a sheet in place of the ceremony.
    guided = False
    # Whether the opponents make only the moves that it dictates, even while the player is free.
    scripted = False
    # Whether a finished hand gets its sum. If not, the table stays on the last move.
    sums_up = True
    # With one, the opponents answer the same moves in the same way on any machine.
    seed = ""
    # In the table's corner, in place of how far the match has come.
    occasion: Message | None = None
    # What a lesson that interrupted it calls the way back.
    resuming = msg("Play a real match")

    def __init__(self, session: Session) -> None:
        self.session = session
        # Whether the player has done anything since the match was opened.
        self.touched = False

    @property
    def title(self) -> Message:
        """In the window's bar."""
        return self.session.match.game.name

    @property
    def welcome(self) -> Welcome | None:
        """What is said on sitting down, in place of the usual greeting."""
        return None

    @property
    def way_back(self) -> Choice | None:
        """Where the bar's first button leads, if not to the lobby."""
        return None

    @property
    def verdict(self) -> Message | None:
        """The ceremony's last word, in place of the usual one."""
        return None

    def dress(self, chosen: Preferences) -> Preferences:
        """How its table looks."""
        return chosen

    def cue(self) -> "Cue | None":
        """What it dictates next, if anything."""
        return None

    def give_hint(self) -> bool:
        """Returns whether it has hints of its own, in place of the coach's."""
        return False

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
