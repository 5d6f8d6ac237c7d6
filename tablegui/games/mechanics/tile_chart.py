"""A chart of what beats what, which one key lays over the middle of the table."""

from dataclasses import dataclass
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import Tile
from tablegui.core.table import Action, Draft, Prop, Style, Zone

# The draft's value that says whether it is open.
CHART = "chart"


class Entry(NamedTuple):
    tiles: tuple[Tile, ...]
    name: Message


@dataclass(frozen=True)
class RankingChart(Prop):
    """Rows of entries, each from high to low, under one heading."""

    kind = "ranking_chart"
    held_up = True
    heading: Message
    rows: tuple[tuple[Entry, ...], ...]


def chart_open(draft: Draft) -> bool:
    return draft.value(CHART, False)


def chart_zone(chart: RankingChart) -> Zone:
    return Zone(CHART, Style.PROP, span=6.4, lines=3.3, prop=chart)


def chart_action(draft: Draft) -> Action:
    toggled = draft.set(**{CHART: not chart_open(draft)})
    return Action(draft=toggled, label=cmsg("tile", "Ranks"), key="R", chosen=chart_open(draft))
