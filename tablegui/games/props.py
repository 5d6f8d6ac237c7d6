"""Props that games of any family may put on the table."""

from dataclasses import dataclass

from tablegui.core.table import Prop


@dataclass(frozen=True)
class Counter(Prop):
    """A running count, large, in a ring that fills as it nears its limit."""

    kind = "counter"
    value: int
    limit: int
