"""The words beside a row. Under it, they would take the height that three stacked rows need."""

from dataclasses import dataclass

from tablegui.core.messages import Message
from tablegui.core.table import Prop, Style, Zone
from tablegui.core.zones import NO_LABEL


@dataclass(frozen=True)
class RowTag(Prop):
    kind = "row_tag"
    # With none, the tag only keeps its room.
    heading: Message | None = None
    detail: Message = NO_LABEL
    # The row lost, or is a foul.
    bad: bool = False


def tag_beside(row: Zone, tag: RowTag, width: float) -> Zone:
    return Zone(
        f"tag:{row.id}",
        Style.PROP,
        (),
        row.place,
        row.seat,
        row.row,
        span=width,
        lines=1.4,
        prop=tag,
    )
