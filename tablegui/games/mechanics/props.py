"""Props that games of any family may put on the table."""

from dataclasses import dataclass

from tablegui.core.messages import Message
from tablegui.core.pieces import Suit
from tablegui.core.table import Prop


@dataclass(frozen=True)
class Counter(Prop):
    """A running count, large, on a dial that fills as it nears its limit."""

    kind = "counter"
    value: int
    limit: int


@dataclass(frozen=True)
class SuitSign(Prop):
    """A suit that matters now, over a few words on why."""

    kind = "suit_sign"
    suit: Suit
    caption: Message
    # With no suit it shows all four, where it would otherwise be blank.
    any_suit: bool = False
