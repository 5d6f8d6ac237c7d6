"""Finds the match that the history opens on. It is for the history's thread."""

from typing import NamedTuple

from tablegui.storage.history import History
from tablegui.storage.statistics import Scope

# As SQLite reads a limit.
_EVERY_ROW = -1


class Latest(NamedTuple):
    scope: Scope
    # None if there is no match at all.
    row: int | None


def find_latest(within: Scope, identity: str, history: History) -> Latest:
    """Its identity finds the match just played even if the clock has been put back."""
    sides = (history.entries(within._replace(aided=each), _EVERY_ROW) for each in (False, True))
    entries = [entry for side in sides for entry in side]
    if not entries:
        return Latest(within, None)
    latest = max(entries, key=lambda each: (each.identity == identity, each.saved, each.name))
    # An unfinished match is listed on both sides.
    scope = Scope(latest.game, aided=bool(latest.aided and latest.place))
    return Latest(scope, history.entries(scope, _EVERY_ROW).index(latest))
